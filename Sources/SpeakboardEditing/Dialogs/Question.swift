import SpeakboardNarration
import SpeakboardText

/// Asks for yes or no. An answer is given only by its own letter or by choosing it with the arrows.
///
/// A stray Enter is no answer, nor is a letter in the middle of typing by someone who has not noticed the question.
package struct Question: Dialog {
  struct Choice: Sendable {
    var answer: Answer
    var outcome: [Event]

    /// The English letter, which works in every language, beside the letter from the language's own table.
    var letter: String { Language.english.text(answer.letter) }
  }

  /// Seconds. The `typingGap` for a question whose wrong answer cannot be undone.
  /// It is long enough for a user who waits to hear each letter.
  package static let longTypingGap: Double = 1.5

  private let question: Content
  package let givesWayToQuit: Bool = false
  var choices: [Choice]
  /// The phrase that adds the answers' keys to the question. Nil for someone with a switch.
  package var keysPhrase: Phrase? = .yesOrNo
  package var cancellation: [Event] = [.say(.cancelled)]
  /// Said before the question, each by itself.
  package var subjects: [Content] = []
  package var passage: Range<Int>?
  /// The user has just heard the question, so only the subjects are said.
  var isBrief: Bool = false
  /// Seconds. Letters that come closer together than this are taken to be one text.
  package var typingGap: Double = 0.6
  /// Answering no would end the program or lose a text, so the letter for no counts only once `typingGap` has passed
  /// with no further key.
  package var delaysAnswerNo: Bool = false
  /// Cancelling would give something up, and yes would not.
  package var isYesSafest: Bool = false
  package private(set) var pause: Double?
  private var chosen: Int?
  private var strayText = ""
  private var strayTime = -Double.infinity

  package var title: Content { keysPhrase.map { .phrase($0, ["question": question]) } ?? question }

  package var opening: [Event] {
    var events = subjects.map { Event.say($0) }
    if !isBrief { events.append(.say(title)) }
    return events
  }

  package var choice: Content? { chosen.map { .term(choices[$0].answer) } }

  /// The safe row comes first, since a switch that is pressed once too often takes it.
  package var switchRows: [SwitchRow] {
    let answers = choices.map { SwitchRow(choices: [(.term($0.answer), .text($0.letter, .typed))]) }
    return isYesSafest ? answers + [.cancel] : [.cancel] + answers
  }

  package init(_ question: Content, yes: [Event], no: [Event]) {
    self.question = question
    choices = [Choice(answer: .yes, outcome: yes), Choice(answer: .no, outcome: no)]
  }

  package mutating func prepareForSwitches() { keysPhrase = nil }

  package mutating func handle(_ input: Input, typed: String, in environment: Environment) -> DialogStep {
    if pause.take() != nil, input != .command(.enter) { chosen = nil }
    switch input {
    case .text(let letter, let source) where source != .pasted:
      if let step = handle(letter.lowercased(), isTyped: source == .typed && !environment.isScanning, in: environment) {
        return step
      }
    case .command(.enter, _):
      if let chosen { return .close(choices[chosen].outcome) }
    case .command(let command, _):
      if let motion = command.motion { return .stay([step(isBackward: motion.isBackward)]) }
    default: break
    }
    return .stay([.say(title, cue: .refusal)])
  }

  /// Nil for a letter that is no answer. An answer that is typed in full waits for Enter.
  private mutating func handle(_ letter: String, isTyped: Bool, in environment: Environment) -> DialogStep? {
    let isInText = isTyped && environment.time - strayTime < typingGap
    strayText = (isInText ? strayText : "") + letter
    strayTime = environment.time
    chosen = choices.firstIndex { choice in
      let language = environment.language
      let names = isInText ? [language.text(choice.answer)] : [choice.letter, language.text(choice.answer.letter)]
      return names.contains(strayText)
    }
    guard let chosen else { return nil }
    if isInText { return .stay([.say(.term(choices[chosen].answer))]) }
    guard delaysAnswerNo, choices[chosen].answer == .no, isTyped else {
      return .close(choices[chosen].outcome)
    }
    pause = typingGap
    return .stay([])
  }

  private mutating func step(isBackward: Bool) -> Event {
    var index = 0
    if let chosen { index = (chosen + choices.count + (isBackward ? -1 : 1)) % choices.count }
    chosen = index
    return .say(.term(choices[index].answer))
  }
}
