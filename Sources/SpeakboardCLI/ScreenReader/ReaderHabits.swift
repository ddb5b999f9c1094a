import SpeakboardCore

/// What a screen reader says by itself after a key, and what it takes to make it say more.
///
/// Orca says a line, a word or a character when the cursor moves after a key for moving. It says new text after Enter,
/// Tab, a character, or a key with Control or Alt, and after any other key only if the cursor is at that text's end.
/// Speakup says all that is written, except just after an arrow. Fenrir says the rows that are new, or else the
/// cursor's move.
struct ReaderHabits {
  /// Seconds after an arrow before Speakup hears what is written again. Its `cursor_time` is 120 milliseconds.
  private static let arrowDeafness = 0.15

  /// Nil if none was found. One may still be listening, as at the other end of ssh.
  let reader: ScreenReader?
  /// The habits are those of Speakup and Fenrir, and not Orca's.
  let isConsole: Bool
  /// The latest key. A reader judges all that it sees by this, until the next.
  var key: Keystroke = Keystroke(.unknown)

  var isVertical: Bool { isAmong(.up, .down, .pageup, .pagedown) || isJumpToEdge }
  var isJumpToEdge: Bool { isAmong(.home, .end) && hasControl }
  var isMoving: Bool { isVertical || isAmong(.left, .right, .home, .end) }
  var rowStep: Int { key.modifiers.isSubset(of: .shift) ? (isAmong(.down) ? 1 : isAmong(.up) ? -1 : 0) : 0 }
  var isSelecting: Bool { isMoving && key.modifiers.contains(.shift) }
  var isErasing: Bool { isAmong(.backspace, .delete) }
  var isTyping: Bool { key.typed != nil || isAmong(.enter, .tab) }

  /// Any move of the cursor is heard as the line, the word or the character that it comes to.
  var speaksAtCursor: Bool {
    if reader == .speakup { return isArrow }
    return isMoving && !(isAmong(.up, .down) && hasControl)
  }

  /// The reader says by itself what the key has moved the caret to.
  /// With Control, Orca would say a new row twice, and only the first letter of a word.
  var tellsMove: Bool { speaksAtCursor && key.modifiers.isEmpty }

  /// Seconds that the cursor stays at a message's end, for a busy Orca to find it there. A key brings it back sooner.
  var visitTime: Double { reader == .orca ? 0.8 : 0.2 }

  /// Seconds by which a message has to wait to be heard.
  var messageDelay: Double { isConsole && isArrow ? Self.arrowDeafness : 0 }

  private var hasControl: Bool { key.modifiers.contains(.control) }
  private var isArrow: Bool { isAmong(.up, .down, .left, .right) }

  init(reader: ScreenReader?, terminalType: String?) {
    self.reader = reader
    isConsole = reader.map { $0 != .orca } ?? (terminalType == "linux")
  }

  /// Whether new text is heard only with the cursor at its end. Orca cuts text of several rows at the cursor's row.
  func needsCursorAtEnd(ofRows count: Int) -> Bool {
    !isConsole && (count > 1 || speaksAtCursor || !(isTyping || hasControl || key.modifiers.contains(.alt)))
  }

  /// After Enter, Tab or Space, Orca ignores new text that has only digits.
  func ignores(_ text: String) -> Bool {
    !isConsole && (isAmong(.enter, .tab) || key.typed == " ") && text.allSatisfy { $0.isNumber || $0.isWhitespace }
  }

  private func isAmong(_ names: Keystroke.Named...) -> Bool { names.contains { key.code == .named($0) } }
}
