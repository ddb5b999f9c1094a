/// One press of a physical key, or one paste.
public struct Keystroke: Hashable, Sendable {
  package enum Named: String, CaseIterable, Sendable {
    case up, down, left, right, home, end, pageup, pagedown, backspace, delete, insert, enter, tab, escape
  }

  package enum Code: Hashable, Sendable {
    case character(Character)
    case named(Named)
    case function(Int)
    case paste(String)
    /// A key came up again. Few terminals report this.
    case release(Character)
    /// A sequence or byte that means nothing to us.
    case unknown
  }

  /// The bits that xterm sends.
  package struct Modifiers: OptionSet, Hashable, Sendable {
    package static let shift: Modifiers = Modifiers(rawValue: 1)
    package static let alt: Modifiers = Modifiers(rawValue: 2)
    package static let control: Modifiers = Modifiers(rawValue: 4)
    fileprivate static let names: [(String, Modifiers)] = [("ctrl", .control), ("alt", .alt), ("shift", .shift)]

    package let rawValue: Int

    package init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  private static let aliases = [
    "control": "ctrl", "meta": "alt", "return": "enter", "esc": "escape", "del": "delete", "space": " ", "plus": "+",
    "equals": "=", "hash": "#", "pgup": "pageup", "pgdn": "pagedown",
  ]

  package var code: Code
  package var modifiers: Modifiers

  /// The character that this key types, if it types one.
  package var typed: Character? {
    if case .character(let character) = code, modifiers.isEmpty { character } else { nil }
  }

  /// What to say for it, such as "Control" and "S".
  var parts: [Content] {
    let held = Modifiers.names.filter { modifiers.contains($0.1) }.map { Content.entry("keystroke.\($0.0)") }
    switch code {
    case .character(let character) where character.isLetter && !held.isEmpty:
      return held + [.character(Character(character.lowercased()))]
    case .character(let character), .release(let character): return held + [.character(character)]
    case .named(let name): return held + [.entry("keystroke.\(name.rawValue)")]
    case .function(let number): return held + [.phrase(.functionKey, ["number": .number(number)])]
    case .paste, .unknown: return [.phrase(.unknownKey)]
    }
  }

  package init(_ code: Code, _ modifiers: Modifiers = []) {
    self.code = code
    self.modifiers = modifiers
    // A terminal sends Alt+Shift+H as Alt and a capital.
    if case .character(let letter) = code, !modifiers.isEmpty, letter.isUppercase,
      let lower = letter.lowercased().only
    {
      self.code = .character(lower)
      self.modifiers.insert(.shift)
    }
  }

  /// The key that types `character`. A line end is Enter and a tab is Tab.
  public init(character: Character) {
    self.init(character.isLineEnd ? .named(.enter) : character == "\t" ? .named(.tab) : .character(character))
  }

  /// Text pasted into the terminal all at once.
  public init(paste text: String) {
    self.init(.paste(text))
  }

  /// Reads a name such as `backspace`, `ctrl+s`, `shift+left` or `f1`, in any letter case.
  public init?(named name: String) {
    if let only = name.only {
      self.init(character: only)
      return
    }
    let spelled = name.lowercased().filter { $0 != " " }
    var words = spelled.split(separator: "+").map { Self.aliases[String($0)] ?? String($0) }
    guard let key = spelled.hasSuffix("++") ? "+" : words.popLast() else { return nil }
    var modifiers: Modifiers = []
    for word in words {
      guard let modifier = Modifiers.names.first(where: { $0.0 == word }) else { return nil }
      modifiers.insert(modifier.1)
    }
    if let named = Named(rawValue: key) {
      self.init(.named(named), modifiers)
    } else if let only = key.only {
      let isCapital = modifiers == .shift
      self.init(.character(isCapital ? only.uppercased().first ?? only : only), isCapital ? [] : modifiers)
    } else if key.first == "f", let number = Int(key.dropFirst()), (1...20).contains(number) {
      self.init(.function(number), modifiers)
    } else {
      return nil
    }
  }
}
