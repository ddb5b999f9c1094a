/// Asks for yes or no. Only an answer's own letter, or choosing it with the arrows, gives it: a stray Enter does not.
struct Question: Dialog {
  struct Choice: Sendable {
    var answer: Answer
    var outcome: [Event]

    /// Works in every language, beside the letter that the language's own table gives.
    var letter: String { Language.english.text(answer.letter) }
  }

  let title: Content
  let givesWayToQuit: Bool = false
  var choices: [Choice]
  var cancellation: [Event] = [.say(.cancelled)]
  /// Said before the question.
  var subject: Content?
  var passage: Range<Int>?
  /// The user has just heard the question, so only the subject is said.
  var isBrief: Bool = false
  private var chosen: Int?

  var opening: [Event] {
    var events: [Event] = []
    if let subject { events.append(.say(subject)) }
    if !isBrief { events.append(.say(title)) }
    return events
  }

  var choice: Content? { chosen.map { .term(choices[$0].answer) } }

  var switchChoices: [(title: Content, input: Input)] {
    choices.map { (.term($0.answer), .text($0.letter, .typed)) } + [(.term(KeyLabel.cancel), .command(.escape))]
  }

  init(_ title: Content, yes: [Event], no: [Event]) {
    self.title = title
    choices = [Choice(answer: .yes, outcome: yes), Choice(answer: .no, outcome: no)]
  }

  mutating func handle(_ input: Input, typed: String, in environment: Environment) -> DialogStep {
    switch input {
    case .text(let letter, let source) where source != .pasted:
      let choice = choices.first {
        [$0.letter, environment.language.text($0.answer.letter)].contains(letter.lowercased())
      }
      if let choice { return .close(choice.outcome) }
    case .command(.enter, _):
      if let chosen { return .close(choices[chosen].outcome) }
    case .command(let command, _):
      if let motion = command.motion { return .stay([step(isBackward: motion.isBackward)]) }
    default: break
    }
    return .stay([.say(title, cue: .refusal)])
  }

  private mutating func step(isBackward: Bool) -> Event {
    var index = 0
    if let chosen { index = (chosen + choices.count + (isBackward ? -1 : 1)) % choices.count }
    chosen = index
    return .say(.term(choices[index].answer))
  }
}
