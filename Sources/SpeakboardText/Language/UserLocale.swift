import Foundation

/// The user's language, and how they write numbers and dates.
///
/// It is always passed in, so that nothing depends on the machine's locale.
public struct UserLocale: Sendable {
  package struct Numbers: Sendable {
    package var decimalSeparator: Character = "."
    package var groupingSeparator: Character = ","
    package var digits: [Character] = Array("0123456789")

    package init() {}
  }

  /// American English.
  public static let english: UserLocale = UserLocale("en_US")

  /// A four-letter part of an identifier names a script, as in `zh_Hant_TW`. A region is shorter.
  private static let scriptCodeLength = 4

  /// The identifier in its usual form, such as `pt_BR`.
  public let identifier: String
  package let languageCode: String
  package let region: String?
  /// The table that phrases come from: the locale's own, else English.
  package var language: Language
  /// Names of symbols in a language that Speakboard does not ship, from elsewhere on the machine.
  package var installedNames: Lazy<[String: String]>?
  private let numberFormat: Lazy<Numbers>

  package var numbers: Numbers { numberFormat.value }
  package var foundation: Locale { Locale(identifier: identifier) }
  package var isRightToLeft: Bool { Locale.Language(identifier: identifier).characterDirection == .rightToLeft }

  /// The table for the locale's own language. Nil where the English table stands in for that language.
  package var ownLanguage: Language? { language.code == languageCode ? language : nil }
  package var isJapanese: Bool { languageCode == "ja" }

  /// The espeak-ng language that reads the user's own text.
  package var voice: String {
    if let region { return "\(languageCode)-\(region.lowercased())" }
    return language.code == languageCode ? language.voice : languageCode
  }

  /// Takes an identifier such as `de_DE`, `pt-BR` or `fr_FR.UTF-8`.
  public init(_ identifier: String) {
    self.init(identifier, numbers: identifier)
  }

  /// Takes the language, script and region of Foundation's locale. Its variant and keywords, such as a currency, are
  /// left out.
  public init(_ locale: Locale) {
    let parts = Self.parts(of: locale.identifier)
    let scriptAndRegion = parts.dropFirst().prefix { $0.count > 1 && $0.count <= Self.scriptCodeLength }
    self.init(([parts[0]] + scriptAndRegion).joined(separator: "_"))
  }

  package init(_ identifier: String, numbers: String) {
    let parts = Self.parts(of: identifier)
    self.identifier = parts.joined(separator: "_")
    languageCode = parts[0]
    region = parts.dropFirst().first { $0.count < Self.scriptCodeLength }
    language = Language.shipped(languageCode) ?? .english
    let numeric = Self.parts(of: numbers).joined(separator: "_")
    numberFormat = Lazy { Self.numbers(for: Locale(identifier: numeric)) }
  }

  /// Whether `identifier` starts with a language that exists, to catch a mistyped locale.
  package static func isKnown(_ identifier: String) -> Bool {
    let code = parts(of: identifier)[0]
    return Language.shipped(code) != nil || Locale.LanguageCode(code).isISOLanguage
  }

  /// The language code, which is always there, and then any script and region.
  private static func parts(of identifier: String) -> [String] {
    let withoutEncoding = identifier.prefix { $0 != "." && $0 != "@" }
    let parts = withoutEncoding.split { $0 == "_" || $0 == "-" }
    guard let code = parts.first?.lowercased(), code != "c", code != "posix" else { return ["en", "US"] }
    let qualifiers = parts.dropFirst().map { $0.count == scriptCodeLength ? $0.capitalized : $0.uppercased() }
    return [code] + qualifiers
  }

  private static func numbers(for locale: Locale) -> Numbers {
    var numbers = Numbers()
    numbers.decimalSeparator = locale.decimalSeparator?.first ?? "."
    numbers.groupingSeparator = locale.groupingSeparator?.first ?? ","
    let nineToZero = 9_876_543_210.formatted(.number.grouping(.never).locale(locale))
    let digits = Array(nineToZero.reversed())
    if digits.count == 10 { numbers.digits = digits }
    return numbers
  }
}
