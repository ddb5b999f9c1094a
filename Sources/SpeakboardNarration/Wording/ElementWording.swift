import SpeakboardText

extension Element {
  private static let traitWords: [(Traits, Phrase)] = [
    (.secureTextField, .secureTextField), (.textField, .textField), (.textView, .textView),
  ]
  private static let toggleWords: [(Traits, Phrase)] = [(.checkBox, .checkBox), (.radioButton, .radioButton)]
  private static let laterTraitWords: [(Traits, Phrase)] = [
    (.header, .heading), (.link, .link), (.adjustable, .adjustable), (.image, .image), (.searchField, .searchField),
  ]

  /// The parts in the order modelled on VoiceOver: selected, label, value, trait words, position.
  var content: Content {
    var parts: [Content] = traits.contains(.selected) ? [.phrase(.isSelected)] : []
    if !label.isEmpty { parts.append(.label(label)) }
    if let value, !traits.contains(.toggle) { parts.append(value) }
    if traits.contains(.notEnabled) { parts.append(.phrase(traits.contains(.disabled) ? .isDisabled : .dimmed)) }
    if traits.contains(.button), traits.isDisjoint(with: [.keyboardKey, .toggle]) { parts.append(.phrase(.button)) }
    if traits.contains(.toggle) {
      parts.append(words(Self.toggleWords).first ?? .phrase(.toggle))
      if let value { parts.append(value) }
    }
    parts += words(Self.traitWords).prefix(1)
    if isEditing { parts.append(.phrase(.isEditing)) }
    parts += words(Self.laterTraitWords)
    if parts.isEmpty { parts = [.phrase(.unlabelled)] }
    if let position { parts.append(position) }
    return .list(parts)
  }

  private func words(_ table: [(Traits, Phrase)]) -> [Content] {
    table.compactMap { trait, word in traits.contains(trait) ? .phrase(word) : nil }
  }
}
