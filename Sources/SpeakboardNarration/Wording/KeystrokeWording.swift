import SpeakboardText

extension Keystroke {
  private static let spokenOrder: [Modifier] = [.control, .alt, .shift]

  /// What to say for this keystroke, such as "Control" and "S".
  func parts(marksCapital: Bool) -> [Content] {
    let held = Self.spokenOrder.filter { modifiers.contains($0.bit) }.map { Content.term($0) }
    switch code {
    case .character(let character) where character.isLetter && !held.isEmpty:
      return held + [.character(Character(character.lowercased()))]
    // Shift is named, since pitch alone would not tell a command's capital from its small letter.
    case .character(let letter) where letter.isUppercase && marksCapital:
      return [.term(Modifier.shift), .character(Character(letter.lowercased()))]
    case .character(let character), .release(let character?): return held + [.character(character)]
    case .named(let name): return held + [.term(name)]
    case .function(let number): return held + [.phrase(.functionKey, ["number": .number(number)])]
    case .dots(0): return held + [.character(" ")]
    case .dots(let dots): return held + [BrailleCell(dots: dots).content()]
    case .route: return [.phrase(.routingKey)]
    case .paste, .release(nil), .focus, .report, .unknown: return [.phrase(.unknownKey)]
    }
  }
}
