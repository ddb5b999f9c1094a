import Foundation

/// Finds the structure of JSON with the line of every value, which Foundation does not report.
struct JSONParser {
  private let bytes: [UInt8]
  private var index = 0
  private var line = 1
  private let decoder = JSONDecoder()

  static func parse(_ text: String) throws(InputError) -> JSON {
    var parser = JSONParser(bytes: Array(text.utf8))
    guard parser.peek() != nil else { throw InputError("the file is empty") }
    let value = try parser.value(depth: 1)
    guard parser.peek() == nil else { throw parser.broken("the end of the file") }
    return value
  }

  private init(bytes: [UInt8]) {
    self.bytes = bytes
  }

  private mutating func value(depth: Int) throws(InputError) -> JSON {
    try Limits.check(depth, "levels of nesting", atMost: Limits.nesting, line: line)
    let first = peek()
    let start = line
    if take("[") {
      var items: [JSON] = []
      while try hasMore(before: "]", isFirst: items.isEmpty) { items.append(try value(depth: depth + 1)) }
      return JSON(.array(items), line: start)
    }
    guard take("{") else { return JSON(first == "\"" ? .string(try string()) : try word(), line: start) }
    var (members, names): ([(name: String, value: JSON)], Set<String>) = ([], [])
    while try hasMore(before: "}", isFirst: members.isEmpty) {
      guard peek() == "\"" else { throw broken("a property name in straight double quotes") }
      let name = try string()
      guard names.insert(name).inserted else { throw InputError("\"\(name)\" is given twice. Remove one.", line: line) }
      guard take(":") else { throw broken("a colon") }
      members.append((name, try value(depth: depth + 1)))
    }
    return JSON(.object(members), line: start)
  }

  private mutating func hasMore(before closer: Unicode.Scalar, isFirst: Bool) throws(InputError) -> Bool {
    if take(closer) { return false }
    if isFirst { return true }
    guard take(",") else { throw broken("a comma or \(closer)") }
    let commaLine = line
    guard peek() != closer else { throw InputError("broken JSON: remove the comma before \(closer)", line: commaLine) }
    return true
  }

  private mutating func string() throws(InputError) -> String {
    var (end, isPlain) = (index + 1, true)
    while end < bytes.count, bytes[end] != UInt8(ascii: "\""), bytes[end] != 0x0A {
      isPlain = isPlain && bytes[end] != UInt8(ascii: "\\")
      end += bytes[end] == UInt8(ascii: "\\") ? 2 : 1
    }
    guard end < bytes.count, bytes[end] != 0x0A else {
      throw InputError("broken JSON: a string has no closing quote", line: line)
    }
    defer { index = end + 1 }
    if isPlain { return String(decoding: bytes[(index + 1)..<end], as: UTF8.self) }
    guard let text = try? decoder.decode(String.self, from: Data(bytes[index...end])) else {
      throw InputError("broken JSON: a string has a bad escape. Write a backslash as \\\\", line: line)
    }
    return text
  }

  private mutating func word() throws(InputError) -> JSON.Value {
    let spelled = bytes[index...].prefix(40).prefix { $0 > 0x20 && !",]}".utf8.contains($0) }
    let text = String(decoding: spelled, as: UTF8.self)
    let number = try? decoder.decode(Double.self, from: Data(spelled))
    let words: [String: JSON.Value] = ["true": .flag(true), "false": .flag(false), "null": .null]
    guard let value = words[text] ?? number.map({ .number($0, spelled: text) }) else {
      throw broken("a value, such as text in straight double quotes")
    }
    index += spelled.count
    return value
  }

  /// The next byte that is not white space.
  private mutating func peek() -> Unicode.Scalar? {
    while index < bytes.count, [0x20, 0x09, 0x0A, 0x0D].contains(bytes[index]) {
      if bytes[index] == 0x0A { line += 1 }
      index += 1
    }
    return index < bytes.count ? Unicode.Scalar(bytes[index]) : nil
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard peek() == mark else { return false }
    index += 1
    return true
  }

  private func broken(_ expected: String) -> InputError {
    let rest = String(decoding: bytes[index...].prefix(48), as: UTF8.self).prefix(12).prefix { !$0.isNewline }
    if rest.hasPrefix("//") || rest.hasPrefix("/*") {
      return InputError("broken JSON: it cannot hold comments. Use a \"comment\" property.", line: line)
    }
    return InputError(
      "broken JSON: expected \(expected), but \(rest.isEmpty ? "the file ends" : "found \(rest)")", line: line)
  }
}
