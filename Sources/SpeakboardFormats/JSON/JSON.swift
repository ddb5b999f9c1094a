import SpeakboardText

/// A JSON value that knows its line, and says what it should have been when it is of the wrong kind.
package struct JSON: Sendable {
  typealias Member = (name: String, value: JSON)

  enum Value: Sendable {
    case null
    case flag(Bool)
    case number(Double, spelled: String)
    case string(String)
    case array([JSON])
    case object([Member])
  }

  let value: Value
  package let line: Int

  /// Nil unless the value is an object.
  var members: [Member]? { if case .object(let members) = value { members } else { nil } }
  /// Nil unless the value is an array.
  package var items: [JSON]? { if case .array(let items) = value { items } else { nil } }
  var isNull: Bool { if case .null = value { true } else { false } }

  init(_ value: Value, line: Int) {
    self.value = value
    self.line = line
  }

  package init(path: String) throws {
    self = try JSONParser.parse(TextFile.read(path))
  }

  /// Names match in any letter case. A null counts as absent.
  package subscript(name: String) -> JSON? {
    members?.first { $0.name.lowercased() == name.lowercased() && !$0.value.isNull }?.value
  }

  /// Refuses anything but an object with only these properties, so that a misspelt one is never ignored.
  package func allow(_ names: [String], in kind: String) throws(InputError) {
    guard let members else { throw mistake("a \(kind) must be an object in { }") }
    var seen: Set<String> = []
    for (name, value) in members where name != "comment" && name != "$schema" {
      guard names.contains(where: { $0.lowercased() == name.lowercased() }) else {
        throw .unknown("\(kind) property", name, known: names, line: value.line)
      }
      guard seen.insert(name.lowercased()).inserted else { throw value.mistake("\"\(name)\" is given twice.") }
    }
    if let format = self["format"], try format.integer(in: 1...1000) != 1 {
      throw format.mistake("this format needs a newer Speakboard")
    }
  }

  /// A number counts as the text that it is written with.
  package func text() throws(InputError) -> String {
    switch value {
    case .string(let text), .number(_, let text): return text
    default: throw mistake("expected text in double quotes")
    }
  }

  package func flag() throws(InputError) -> Bool {
    guard case .flag(let flag) = value else { throw mistake("expected true or false, without quotes") }
    return flag
  }

  func number(in range: ClosedRange<Double>) throws(InputError) -> Double {
    guard case .number(let number, _) = value, range.contains(number) else {
      throw mistake("expected a number from \(range.lowerBound) to \(range.upperBound), without quotes")
    }
    return number
  }

  func integer(in range: ClosedRange<Int>) throws(InputError) -> Int {
    guard case .number(let number, _) = value, let whole = Int(exactly: number), range.contains(whole) else {
      throw mistake("expected a whole number from \(range.lowerBound) to \(range.upperBound), without quotes")
    }
    return whole
  }

  package func list() throws(InputError) -> [JSON] {
    guard let items else { throw mistake("expected a list in [ ]") }
    return items
  }

  func texts() throws(InputError) -> [String] {
    try list().map { item throws(InputError) in try item.text() }
  }

  /// The one of `options` that this text names, in any letter case.
  func choice<Option>(_ kind: String, among options: [(name: String, value: Option)]) throws(InputError) -> Option {
    let name = try text().trimmed
    guard let option = options.first(where: { $0.name.lowercased() == name.lowercased() }) else {
      throw .unknown(kind, name, known: options.map(\.name), line: line)
    }
    return option.value
  }

  /// Text, or an object of texts by language. It falls back to English, then to the first.
  func text(for locale: UserLocale) throws(InputError) -> (text: String, isTranslated: Bool) {
    guard let members else { return (try text(), true) }
    var texts: [(locale: UserLocale, text: String)] = []
    for (name, value) in members {
      guard UserLocale.isKnown(name) else { throw value.mistake("\"\(name)\" is not a language code, such as \"en\"") }
      texts.append((UserLocale(name), try value.text()))
    }
    let sameLanguage = texts.filter { $0.locale.languageCode == locale.languageCode }
    if let exact = sameLanguage.first(where: { $0.locale.identifier == locale.identifier }) {
      return (exact.text, true)
    }
    if let general = sameLanguage.first(where: { $0.locale.region == nil }) { return (general.text, true) }
    if let otherRegion = sameLanguage.first { return (otherRegion.text, true) }
    if let english = texts.first(where: { $0.locale.languageCode == "en" }) { return (english.text, false) }
    if let first = texts.first { return (first.text, false) }
    throw mistake("give the text in at least one language")
  }

  package func mistake(_ message: String) -> InputError { InputError(message, line: line) }
}
