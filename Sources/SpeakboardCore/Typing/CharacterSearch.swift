/// Finds emoji and symbols by name, with the recent ones first.
package struct CharacterSearch: Sendable {
  private static let recentCount = 20
  private static let symbolBlocks: [ClosedRange<UInt32>] = [0xA1...0x17F, 0x391...0x3C9, 0x2010...0x2BFF]

  package var recent: [String] = []

  mutating func remember(_ character: String) -> Event {
    recent = [character] + recent.filter { $0 != character }.prefix(Self.recentCount - 1)
    return .request(.storeRecentCharacters(recent))
  }

  func menu(in environment: Environment) -> Menu {
    let language = environment.language
    var names: [String: [String]] = [:]
    for table in [language.characters, language.cldr] + (language.code == "en" ? [] : [Language.english.cldr]) {
      for (character, entry) in table where character.count == 1 {
        names[character, default: []] += [entry.text] + (entry.reading.map { [$0] } ?? [])
      }
    }
    for scalar in Self.symbolBlocks.joined().compactMap({ Unicode.Scalar($0) }) where names[String(scalar)] == nil {
      names[String(scalar)] = scalar.properties.name.map { [$0] }
    }
    for scalar in Self.symbolBlocks[0].compactMap({ Unicode.Scalar($0) }) where !scalar.properties.isUppercase {
      names[String(scalar)]?.append(environment.narrator.text(.character(Character(scalar))))
    }
    let rest = names.keys.filter { !recent.contains($0) }.map { ($0, names[$0]?.first?.utf8.count ?? 0) }
      .sorted { ($0.1, $0.0) < ($1.1, $1.0) }.map(\.0)
    let items = (recent + rest).compactMap { text -> Menu.Item? in
      guard let character = text.only, !character.isUnprintable else { return nil }
      var item = Menu.Item(.label(text), .insertCharacter(Self.presented(character)))
      item.names = names[text] ?? names[String(text.unicodeScalars.filter { $0 != "\u{FE0F}" })] ?? []
      item.isFavourite = recent.contains(text)
      return item
    }
    return Menu(.phrase(.characterPrompt), items: items)
  }

  /// CLDR lists emoji without the selector that a joined sequence needs in order to be drawn as one picture.
  private static func presented(_ character: Character) -> String {
    let scalars = character.unicodeScalars
    guard scalars.count > 1, !scalars.contains("\u{FE0F}") else { return String(character) }
    return scalars.map { $0.properties.isEmoji && !$0.properties.isEmojiPresentation ? "\($0)\u{FE0F}" : "\($0)" }
      .joined()
  }
}
