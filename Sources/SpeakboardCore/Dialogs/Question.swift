/// Asks for yes or no. Only an answer's own letter, or choosing it with the arrows, gives it: a stray Enter does not.
struct Question: Dialog {
  struct Choice: Sendable {
    /// Works in every language, beside the letter that the language's table gives.
    var letter: Character
    var answer: Answer
    var intent: Intent

    var title: Content { .term(answer) }
  }

  /// Escape counts as no. Either way the edits are kept, in a file of their own.
  static let recover: Question = {
    var question = Question(
      .phrase(.recoverQuestion), yes: .report([.request(.recover(true))]), no: .report([.request(.recover(false))]))
    question.cancellation = .report([.request(.recover(false))])
    return question
  }()

  let title: Content
  var answers: [Choice]
  var cancellation: Intent?
  /// Said before the question.
  var subject: Content?
  /// The user has just heard the question, so only the subject is said.
  var isBrief: Bool = false
  private var chosen: Int?

  var opening: [Event] { (subject.map { [.say($0)] } ?? []) + (isBrief ? [] : [.say(title)]) }

  init(_ title: Content, yes: Intent, no: Intent) {
    self.title = title
    answers = [Choice(letter: "y", answer: .yes, intent: yes), Choice(letter: "n", answer: .no, intent: no)]
  }

  mutating func handle(_ input: Input, text: inout TextEditor, in environment: Environment) -> DialogStep {
    switch input {
    case .text(let typed, let source) where source != .pasted:
      let answer = answers.first {
        [String($0.letter), environment.language.text($0.answer.letter)].contains(typed.lowercased())
      }
      if let answer { return .close(answer.intent) }
    case .command(.enter, _):
      if let chosen { return .close(answers[chosen].intent) }
    case .command(let command, _):
      guard let motion = command.motion else { break }
      let index = chosen.map { ($0 + (motion.isBackward ? answers.count - 1 : 1)) % answers.count } ?? 0
      chosen = index
      return .stay([.say(answers[index].title)])
    default: break
    }
    return .stay([.say(title, cue: .refusal)])
  }
}
