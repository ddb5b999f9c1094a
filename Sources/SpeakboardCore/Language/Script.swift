/// A writing system that the engine has a voice for.
package struct Script: Equatable, Sendable {
  /// The first word of its letters' Unicode names, in lower case.
  package let name: String
  private let ranges: [ClosedRange<UInt32>]
  /// The languages written in it. The first reads it for everyone else.
  private let languages: [String]

  package static let latin: Script = Script("latin", [0x41...0x24F, 0x1E00...0x1EFF], "en")
  package static let kana: Script = Script("kana", [0x3041...0x30FE, 0xFF66...0xFF9F], "ja")
  package static let han: Script = Script("han", [0x3005...0x3007, 0x3400...0x9FFF, 0xF900...0xFAFF], "cmn zh yue ja")

  private static let all: [Script] = [
    latin, kana, han,
    Script("greek", [0x386...0x3CE], "el"),
    Script("cyrillic", [0x400...0x4FF], "ru uk be bg mk sr kk ky tt ba cv"),
    Script("armenian", [0x531...0x587], "hy"),
    Script("hebrew", [0x5D0...0x5EA], "he"),
    Script("arabic", [0x620...0x6D5], "ar fa ur ug sd"),
    Script("devanagari", [0x900...0x97F], "hi mr ne kok"),
    Script("bengali", [0x980...0x9FF], "bn as"),
    Script("gurmukhi", [0xA00...0xA7F], "pa"),
    Script("gujarati", [0xA80...0xAFF], "gu"),
    Script("oriya", [0xB00...0xB7F], "or"),
    Script("tamil", [0xB80...0xBFF], "ta"),
    Script("telugu", [0xC00...0xC7F], "te"),
    Script("kannada", [0xC80...0xCFF], "kn"),
    Script("malayalam", [0xD00...0xD7F], "ml"),
    Script("sinhala", [0xD80...0xDFF], "si"),
    Script("thai", [0xE01...0xE4E], "th"),
    Script("myanmar", [0x1000...0x109F], "my shn"),
    Script("georgian", [0x10D0...0x10F0], "ka"),
    Script("ethiopic", [0x1200...0x135A], "am"),
    Script("hangul", [0xAC00...0xD7A3], "ko"),
  ]

  private init(_ name: String, _ ranges: [ClosedRange<UInt32>], _ languages: String) {
    self.name = name
    self.ranges = ranges
    self.languages = languages.split(separator: " ").map(String.init)
  }

  /// Nil for anything but a letter that some voice can read.
  package static func of(_ character: Character) -> Script? {
    guard character.isLetter, let value = character.unicodeScalars.first?.value else { return nil }
    return all.first { script in script.ranges.contains { $0.contains(value) } }
  }

  package static func == (left: Script, right: Script) -> Bool { left.name == right.name }

  /// Whether the locale's language is written in this script.
  package func isNative(to locale: UserLocale) -> Bool {
    guard self == .latin else { return languages.contains(locale.languageCode) }
    return !Self.all.dropFirst().contains { $0.languages.contains(locale.languageCode) }
  }

  func voice(for locale: UserLocale) -> String {
    isNative(to: locale) ? locale.voice : self == .latin ? Language.english.voice : languages[0]
  }
}
