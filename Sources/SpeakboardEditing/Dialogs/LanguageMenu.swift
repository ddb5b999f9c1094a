import Foundation
import SpeakboardNarration
import SpeakboardText

/// The languages that a text can be read in, by their names in the language of the messages.
package enum LanguageMenu {
  package static func menu(in vocabulary: Vocabulary) -> Menu {
    let named = TextLanguages.identifiers.map { (identifier: $0, name: name(of: $0, in: vocabulary.language.code)) }
    let items = named.sorted { $0.name.folded < $1.name.folded }.map { identifier, name in
      var item = Menu.Item(.label(name), .then(.changeSetting(.textLanguage, identifier)))
      item.names = [name, identifier, Self.name(of: identifier, in: identifier)]
      return item
    }
    let own = Menu.Item(.phrase(.ownLanguage), .then(.changeSetting(.textLanguage, "")))
    return Menu(.term(Setting.textLanguage), items: [own] + items)
  }

  /// The setting and its value.
  package static func content(in vocabulary: Vocabulary) -> Content {
    let identifier = vocabulary.settings.textLanguage
    let language = Content.label(name(of: identifier, in: vocabulary.language.code))
    let value = identifier.isEmpty ? .phrase(.ownLanguage) : language
    return .phrase(.setting, ["name": .term(Setting.textLanguage), "value": value])
  }

  private static func name(of identifier: String, in language: String) -> String {
    Locale(identifier: language).localizedString(forIdentifier: identifier) ?? identifier
  }
}
