import SpeakboardNarration
import SpeakboardText

/// The likeliest completions of the word being typed, or the likeliest next words.
/// Nothing is written until one is chosen.
package struct Completion: Composition {
  private static let steps: [Command: Int] = [
    .down: 1, .right: 1, .tab: 1, .complete: 1, .up: -1, .left: -1, .backTab: -1,
  ]
  private static let reviews: [Command] = [.spell, .spellWithWords, .readCharacter, .readWord, .readLine]

  package private(set) var isOver: Bool = false
  /// The user has asked for the list. Until then, only a digit, Escape and the Complete key are taken.
  private var isBrowsed = false
  private var list: Candidates
  private let typed: String

  /// Announces each word after its digit.
  package var offer: [Event] {
    let items = list.texts.enumerated().flatMap { [Content.number($0 + 1), .candidate($1)] }
    return [.announce(Announcement(content: .list(items), isPassing: true))]
  }

  private var current: CompositionResult { .saying(.candidate(list.current), list.position) }

  /// Nil if there is nothing to offer.
  package init?(at target: TypingTarget) {
    guard let list = Candidates(target.predictions()) else { return nil }
    self.list = list
    typed = target.word.typed
  }

  package func markedText(in environment: Environment) -> String {
    isBrowsed ? String(list.current.dropFirst(typed.count)) : ""
  }

  package func uses(_ command: Command) -> Bool {
    guard isBrowsed else { return command == .complete }
    return Self.steps[command] != nil || (Self.reviews + [.enter, .escape, .delete]).contains(command)
  }

  package func takesFromKeyboard(_ input: Input) -> Bool {
    switch input {
    case .command(let command, _): uses(command)
    case .text(let text, .typed): isBrowsed && list.text(numbered: text) != nil
    default: false
    }
  }

  package mutating func handle(_ resolvedKey: ResolvedKey, at target: TypingTarget) -> CompositionResult? {
    if let text = resolvedKey.text, let numbered = list.text(numbered: text) {
      return accept(numbered, isSpaced: true, at: target)
    }
    if resolvedKey.command == .escape { return run(.escape, at: target) }
    guard isBrowsed else {
      isBrowsed = resolvedKey.command == .complete
      return isBrowsed ? current : nil
    }
    if resolvedKey.input == .action(.return) { return accept(list.current, isSpaced: false, at: target) }
    if let command = resolvedKey.command, uses(command) { return run(command, at: target) }
    // A letter narrows the list, except in a program, whose line does not show the letter yet.
    guard let input = resolvedKey.input, resolvedKey.text?.only?.isLetter == true, !target.isProgram else { return nil }
    isOver = true
    return CompositionResult(inputs: [input, .command(.complete)])
  }

  private mutating func run(_ command: Command, at target: TypingTarget) -> CompositionResult {
    switch command {
    case .enter: return accept(list.current, isSpaced: false, at: target)
    case .escape:
      isOver = true
      return .cancelled
    case .delete: return forgetCurrent(at: target)
    case .spell, .readCharacter: return .saying(.spelled(list.current))
    case .spellWithWords: return .saying(.spelled(list.current, withWords: true))
    default:
      list.step(by: Self.steps[command] ?? 0)
      return current
    }
  }

  private mutating func forgetCurrent(at target: TypingTarget) -> CompositionResult {
    let forgetting = Forgetting(offered: list.current, at: target)
    guard forgetting.endsOffers else { return CompositionResult(events: forgetting.events) }
    guard let rest = list.withoutCurrent() else {
      isOver = true
      return CompositionResult(events: forgetting.events + [.say(.noSuggestions)])
    }
    list = rest
    return CompositionResult(events: forgetting.events + current.events)
  }

  private mutating func accept(_ word: String, isSpaced: Bool, at target: TypingTarget) -> CompositionResult {
    isOver = true
    return CompositionResult(inputs: [.rewrite(target.completion(word, isSpaced: isSpaced))])
  }
}
