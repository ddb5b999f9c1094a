import SpeakboardCore

/// Combines dead keys by the locale's compose table.
package struct XKBComposer: Composer {
  private let locale: String

  package init(locale: UserLocale) {
    // The tables go by full names, so "pt" has to become "pt_BR".
    self.locale = "\(locale.languageCode)_\(Self.region(of: locale))"
  }

  package func compose(deadKeys: [String], then text: String?) -> String? {
    var symbols = deadKeys.map(XKBLibrary.Symbol.dead)
    if let text { symbols.append(.text(text)) }
    return try? XKBLibrary.shared.get().compose(symbols, locale: locale)
  }

  private static func region(of locale: UserLocale) -> String {
    if let region = locale.region { return region }
    let voiceParts = locale.voice.split(separator: "-")
    if voiceParts.count > 1 { return voiceParts[1].uppercased() }
    return locale.languageCode.uppercased()
  }
}
