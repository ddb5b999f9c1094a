import SpeakboardKeyboards
import SpeakboardNarration

struct GlyphLabel: Rule {
  let id: String = "glyph-label"
  let severity: Finding.Severity = .error
  let summary: String = "A key is named only by a picture character."
  let remedy: Remedy? = .label
  let appliesToScreens: Bool = true

  /// Arrows, keyboard symbols, triangles, and the private use areas in which icon fonts put their glyphs.
  private static let pictures: [ClosedRange<UInt32>] = [
    0x2190...0x21FF, 0x2300...0x2319, 0x231C...0x23EF, 0x2423...0x2423, 0x25B2...0x25C5, 0x2794...0x27BF,
    0x27F0...0x27FF, 0x2900...0x297F, 0x2B00...0x2B11, 0x2B60...0x2BBF, 0xE000...0xF8FF, 0xF0000...0x10FFFF,
  ]

  func faults(in subject: AuditedKeyboard) -> [Fault] {
    // On a system layout, an arrow that the key types is an ordinary character, and so is no fault.
    let isSystemLayout = !subject.keyboard.physicalKeys.isEmpty
    return subject.keys.compactMap { key in
      guard Self.isNamedByGlyph(key, isOnScreen: subject.isScreen) else { return nil }
      if isSystemLayout, key.typesItsLabel { return nil }
      let message = """
        The \(subject.noun)'s only name is \(key.label), which is heard as \(subject.heard(key)). \
        Give it a label in words.
        """
      return Fault(key: key, message: message)
    }
  }

  private static func isNamedByGlyph(_ key: Key, isOnScreen: Bool) -> Bool {
    let label = key.label.filter { !$0.isWhitespace }
    guard !label.isEmpty else { return false }
    // What a screen's control does is only a guess, so a number or an emoji may be its right name.
    if isOnScreen { return label.allSatisfy(isPicture) }
    switch key.action {
    case .insert, .none, .deadKey, .brailleDot: return label.allSatisfy(isPicture)
    default: return !label.contains(where: \.isLetter)
    }
  }

  private static func isPicture(_ character: Character) -> Bool {
    guard let scalar = character.unicodeScalars.first else { return false }
    return pictures.contains { $0.contains(scalar.value) }
  }
}
