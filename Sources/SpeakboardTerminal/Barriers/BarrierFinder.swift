import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Something that a program shows, and that an ordinary screen reader misses or says too often.
package struct Barrier: Equatable, Sendable {
  package enum Kind: Sendable {
    case cursorOffFocus, stateByColour, animation, repaint, picture
  }

  package let kind: Kind
  /// The text on the screen that has the barrier.
  package let line: String

  init?(_ kind: Kind, in line: String?) {
    guard let line else { return nil }
    self.kind = kind
    self.line = line.split(separator: " ").joined(separator: " ")
  }
}

/// Follows a program as an ordinary screen reader does, which knows only the terminal's text and its cursor, and
/// compares that with what the screen means.
package struct BarrierFinder: Sendable {
  /// One message beside an edit may make a reader repeat the text between them. Only a habit of that is a barrier.
  private static let fewestRepaints = 2

  private var watcher: ScreenWatcher
  /// The last screen that showed something new. One that has only lost text may be half drawn.
  private var lastFrame: TerminalScreen
  private var lastRest: ScreenAtRest
  /// The key that the program is answering.
  private var key: Keystroke?
  private var animations = Animations()
  private var repaintCount = 0
  private var showsColouredState = false

  package init(_ screen: TerminalScreen) {
    watcher = ScreenWatcher(screen)
    lastFrame = screen
    lastRest = ScreenAtRest(drawn: screen, understood: screen, focus: nil)
  }

  package mutating func note(_ key: Keystroke, in environment: Environment) {
    _ = watcher.note(key, echo: .typed, in: environment)
    self.key = key
    animations.forgetTurns()
  }

  /// Takes a screen that has stood long enough for a terminal to show it.
  package mutating func see(_ frame: TerminalScreen, in environment: Environment) -> [Barrier] {
    _ = watcher.see(frame, in: environment)
    let coloured = ColouredStates.first(on: frame)
    // A state that stays on the screen is reported when it comes, and not at every key.
    let state = Barrier(.stateByColour, in: exchange(&showsColouredState, with: coloured != nil) ? nil : coloured)
    let insertion = Insertion(on: frame, since: lastFrame)
    guard !insertion.isEmpty else { return [state].compactMap(\.self) }
    lastFrame = frame
    return [
      state, Barrier(.animation, in: animations.animatedLine(in: insertion)),
      Barrier(.repaint, in: repaint(in: insertion)), Barrier(.picture, in: Pictures.first(among: insertion.inserted)),
    ].compactMap(\.self)
  }

  /// Takes the screen that the program has come to rest on, which `see` has had.
  package mutating func settle(on drawn: TerminalScreen, in environment: Environment) -> [Barrier] {
    _ = watcher.settle(isFinal: true, in: environment)
    let rest = ScreenAtRest(drawn: drawn, understood: watcher.screen, focus: watcher.focus)
    let before = exchange(&lastRest, with: rest)
    let answer = key.take().map { KeyAnswer(to: $0, from: before, ending: rest) }
    return [
      Barrier(.cursorOffFocus, in: answer?.focusWithoutCursor),
      Barrier(.stateByColour, in: answer?.recolouredItem),
    ].compactMap(\.self)
  }

  private mutating func repaint(in insertion: Insertion) -> String? {
    guard key != Keystroke(.character("l"), .control), let line = insertion.repeatedLine(after: key) else { return nil }
    repaintCount += 1
    return insertion.followsWipe || repaintCount >= Self.fewestRepaints ? line : nil
  }
}
