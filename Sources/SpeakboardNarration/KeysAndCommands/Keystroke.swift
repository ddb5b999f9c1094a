import SpeakboardText

/// One press of a physical key, or one paste.
public struct Keystroke: Hashable, Sendable {
  package enum Named: String, PhraseFamily {
    case up, down, left, right, home, end, pageup, pagedown, backspace, delete, insert, enter, tab, escape

    package static let prefix: String = "keystroke."
  }

  package enum Modifier: String, PhraseFamily {
    case control = "ctrl"
    case alt, shift

    package static let prefix: String = "keystroke."

    var bit: Modifiers {
      switch self {
      case .control: .control
      case .alt: .alt
      case .shift: .shift
      }
    }
  }

  package enum Code: Hashable, Sendable {
    case character(Character)
    case named(Named)
    case function(Int)
    case paste(String)
    /// A key came up again, with its character if it has one. Few terminals report this.
    case release(Character?)
    /// The terminal's window has gained or lost the keys.
    case focus(isGained: Bool)
    /// A cell that was typed on a braille display, with a bit for each dot. No dots means the space bar.
    case dots(UInt8)
    case route(Routing)
    /// The terminal's answer to a program's query, or its report of the mouse.
    case report
    /// A sequence or byte that means nothing to us.
    case unknown
  }

  /// Shift, Alt and Control, with the bit values that xterm sends for them.
  package struct Modifiers: OptionSet, Hashable, Sendable {
    package static let shift: Modifiers = Modifiers(rawValue: 1)
    package static let alt: Modifiers = Modifiers(rawValue: 2)
    package static let control: Modifiers = Modifiers(rawValue: 4)

    package let rawValue: Int

    package init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  /// The bytes that a terminal sent for a key. All spellings compare equal, so they never make two keystrokes differ.
  package struct Spelling: Hashable, Sendable {
    package var bytes: [UInt8] = []

    package static func == (left: Spelling, right: Spelling) -> Bool { true }

    package func hash(into hasher: inout Hasher) {}
  }

  package var code: Code
  /// The bytes that the terminal sent, kept only to pass this key on unchanged to a program.
  package var spelling: Spelling = Spelling()
  package var modifiers: Modifiers

  /// The character that this key types, if it types one.
  package var typed: Character? {
    guard case .character(let character) = code, modifiers.isEmpty else { return nil }
    return character
  }

  /// A braille cell counts as a letter.
  package var isLetter: Bool {
    if case .dots = code { return true }
    return typed?.isLetter == true
  }

  /// Nil unless this is news of the window's focus.
  package var gainsFocus: Bool? {
    guard case .focus(let isGained) = code else { return nil }
    return isGained
  }

  package var isRelease: Bool {
    guard case .release = code else { return false }
    return true
  }

  package init(_ code: Code, _ modifiers: Modifiers = []) {
    self.code = code
    self.modifiers = modifiers
    // A terminal sends Alt+Shift+H as Alt and a capital, so the capital is stored as Shift and a small letter.
    if case .character(let letter) = code, !modifiers.isEmpty, letter.isUppercase,
      let lower = letter.lowercased().only
    {
      self.code = .character(lower)
      self.modifiers.insert(.shift)
    }
  }

  /// The key that types `character`. A line end is Enter and a tab is Tab.
  public init(character: Character) {
    if character.isLineEnd {
      self.init(.named(.enter))
    } else if character == "\t" {
      self.init(.named(.tab))
    } else {
      self.init(.character(character))
    }
  }

  /// Text pasted into the terminal all at once.
  public init(paste text: String) {
    self.init(.paste(text))
  }
}
