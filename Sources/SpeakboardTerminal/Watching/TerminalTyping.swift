import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// The keys that a program has yet to answer. A typed character is said when the program shows it, and not before.
struct TerminalTyping: Sendable {
  enum Echo: Sendable {
    case typed, onScreen
    /// The key is part of something that has been said already.
    case none
  }

  private struct Sent {
    var key: Keystroke
    var echo: Echo

    func isShown(on screen: TerminalScreen, _ heard: HeardScreen) -> Bool {
      key.typed.map { heard.shows($0, on: screen) } == true
    }
  }

  /// Seconds for which a change of the screen may be a key's answer.
  private static let patience = 2.0
  private static let mostKeys = 256

  private var sent: [Sent] = []
  private var lastTime = -Double.infinity
  /// Unlike `sent`, this stays once something has been said, since a program may answer in several frames.
  private var lastKey: Keystroke?
  /// Since the screen last settled, a typed character has been said, or one has been typed into a secret.
  private var hasEchoed = false

  /// Whether the last key was not Enter. A move or an erasure is drawn at once, but a command's output comes in pieces.
  var expectsBriefAnswer: Bool { sent.last.map { !$0.key.isEnter } == true }

  var hasUnechoedText: Bool { sent.last?.key.typed != nil }

  func awaitsAnswer(at time: Double) -> Bool { !sent.isEmpty && time < lastTime + Self.patience }

  /// Whether the last key may be changing the cursor's line.
  func isEditing(at time: Double) -> Bool { recentKey(at: time)?.isEnter == false }

  func recentKey(at time: Double) -> Keystroke? { time < lastTime + Self.patience ? lastKey : nil }

  /// The output is taken to answer the last Enter, and not any key that was typed ahead after it.
  func unansweredKey(at time: Double) -> Keystroke? {
    awaitsAnswer(at: time) ? (sent.last(where: \.key.isEnter) ?? sent.last)?.key : nil
  }

  mutating func note(_ key: Keystroke, echo: Echo, at time: Double) {
    if !awaitsAnswer(at: time) { sent = [] }
    sent = sent.suffix(Self.mostKeys) + [Sent(key: key, echo: echo)]
    lastKey = key
    lastTime = time
    hasEchoed = false
  }

  /// Notes that a key of a secret was sent. The key itself is kept nowhere.
  mutating func noteSecret(at time: Double) {
    sent = []
    lastKey = nil
    lastTime = time
    hasEchoed = true
  }

  /// Forgets the sent keys once something is said. Until then they may still be on their way over a slow line.
  mutating func noteAnswer() {
    sent = []
    hasEchoed = false
  }

  /// The last key has moved the focus, so a later change of colour is not its doing.
  mutating func noteMove() { lastKey = nil }

  /// Of characters that come back together, all are printed and only the last is spoken.
  mutating func echoes(on screen: TerminalScreen, after heard: inout HeardScreen, in environment: Environment)
    -> [Event]
  {
    var events: [Event] = []
    // Keys sent before the one that is shown were commands, which show nothing.
    while let index = sent.prefix(while: { $0.key.typed != nil }).firstIndex(where: { $0.isShown(on: screen, heard) }) {
      events = events.changingAnnouncements { $0.isPrintedOnly = true }
      events += echo(sent[index], after: heard.caret.before, in: environment)
      if let typed = sent[index].key.typed { heard.type(typed) }
      sent.removeFirst(index + 1)
      hasEchoed = sent.allSatisfy { $0.key.typed != nil }
    }
    return events
  }

  func news(of change: ScreenChange, prompt: String, in environment: Environment)
    -> ScreenChange.News
  {
    if hasEchoed, environment.time < lastTime + Self.patience { return change.newsAfterEcho }
    guard awaitsAnswer(at: environment.time), let last = sent.last else {
      return change.news(after: nil, prompt: prompt)
    }
    if last.echo == .none { return change.newsAfterEcho }
    if let typed = last.key.typed, change.showsElsewhere(typed) {
      return ScreenChange.News(answer: echo(last, after: "", in: environment) + change.newsAfterEcho.answer)
    }
    return change.news(after: unansweredKey(at: environment.time), prompt: prompt)
  }

  private func echo(_ sent: Sent, after before: String, in environment: Environment) -> [Event] {
    guard let typed = sent.key.typed, sent.echo != .none else { return [] }
    if sent.echo == .onScreen { return [.say(.character(typed), cue: .entry, isEdit: true)] }
    let echo = TypingEcho(mode: environment.settings.echo, speller: nil, environment: environment)
    return echo.events(for: typed, typedAt: before.utf8.count, in: TextBuffer(before + String(typed)))
  }
}
