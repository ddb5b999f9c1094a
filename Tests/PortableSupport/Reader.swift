import SpeakboardCore

@testable import SpeakboardTesting

extension Reader {
  var document: Document { session.presentation.page.focusedText.document }

  /// The text, with ^ at the caret.
  var marked: String {
    document.buffer.string(in: 0..<document.caret) + "^"
      + document.buffer.string(in: document.caret..<document.buffer.count)
  }

  /// An editor on `text`, with the caret at its ^.
  init(
    _ text: String, named name: String = "notes.txt", isForReading: Bool = false, locale: String = "en_US",
    settings: [String: String] = [:]
  ) {
    let environment = PortableSupport.environment(locale, settings: settings)
    self.init(marked: text, named: name, isForReading: isForReading, in: environment)
  }

  init(marked text: String, named name: String, isForReading: Bool, in environment: Environment) {
    let caret = Array(text.utf8).firstIndex(of: UInt8(ascii: "^")) ?? 0
    let plain = String(decoding: text.utf8.filter { $0 != UInt8(ascii: "^") }, as: UTF8.self)
    var document = Document(TextBuffer(bytes: ArraySlice(plain.utf8)))
    document.move(to: caret)
    var opening = DocumentOpening(document, name: name)
    opening.isForReading = isForReading
    self.init(opening, in: environment)
  }

  /// Presses keys whose names have spaces between them, and returns what the last one says.
  @discardableResult
  mutating func keys(_ names: String) throws -> [String] {
    try names.split(separator: " ").map { try press(String($0)) }.last ?? []
  }

  /// Runs a command that asks for a line, and returns what the answer brings.
  @discardableResult
  mutating func answer(_ key: String, with text: String) throws -> [String] {
    try press(key)
    type(text)
    return activate()
  }

  /// Runs a command from the palette.
  @discardableResult
  mutating func perform(_ command: Command) throws -> [String] { try answer("ctrl+p", with: command.rawValue) }

  /// The text, with a bar wherever the key stops.
  func stops(of key: String) throws -> String {
    var copy = self
    let offsets = try (0..<20).map { _ in
      try copy.keys(key)
      return copy.document.caret
    }
    var bytes = Array(text.utf8)
    for offset in Set(offsets).sorted(by: >) where offset < text.utf8.count {
      bytes.insert(UInt8(ascii: "|"), at: offset)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// What reading on to the end says, without changing this reader.
  func readingOn() -> [String] {
    var copy = self
    return (try? copy.keys("ctrl+r")) ?? []
  }

  /// What `speakScreen` says, without changing this reader.
  func speaking() -> [String] {
    var copy = self
    return copy.speakScreen()
  }
}
