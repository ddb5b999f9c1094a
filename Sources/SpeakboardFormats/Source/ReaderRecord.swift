/// A question to `speakboard-swift`, or its answer. That program compiles this same file, through a link.
///
/// On the wire, a record is its name, a count of fields, each field's name and value, a count of children, and each
/// child. A number is its digits and a colon. A text is its length in bytes, as a number, and then those bytes.
package struct ReaderRecord: Equatable, Sendable {
  /// The arguments that start `speakboard-swift`. It refuses to run if the protocol version in them is not its own.
  package static let arguments: [String] = ["--answer", "4"]

  package let name: String
  package var children: [ReaderRecord]
  private var fields: [String: String] = [:]

  package var bytes: [UInt8] {
    var bytes: [UInt8] = []
    write(to: &bytes)
    return bytes
  }

  /// A field that is nil or empty is left out.
  package init(_ name: String, _ fields: KeyValuePairs<String, String?> = [:], children: [ReaderRecord] = []) {
    self.name = name
    self.children = children
    for (field, value) in fields where value?.isEmpty == false { self.fields[field] = value }
  }

  /// Nil if the bytes end too soon, or are no record.
  package init?(reading next: () -> UInt8?) {
    guard let name = Self.text(from: next), let fieldCount = Self.number(from: next) else { return nil }
    self.init(name)
    for _ in 0..<fieldCount {
      guard let field = Self.text(from: next), let value = Self.text(from: next) else { return nil }
      fields[field] = value
    }
    guard let childCount = Self.number(from: next) else { return nil }
    for _ in 0..<childCount {
      guard let child = ReaderRecord(reading: next) else { return nil }
      children.append(child)
    }
  }

  package subscript(field: String) -> String? { fields[field] }

  package func children(named name: String) -> [ReaderRecord] { children.filter { $0.name == name } }

  private func write(to bytes: inout [UInt8]) {
    func write(_ number: Int) { bytes += "\(number):".utf8 }
    func write(_ text: String) {
      write(text.utf8.count)
      bytes += text.utf8
    }
    write(name)
    write(fields.count)
    for (field, value) in fields {
      write(field)
      write(value)
    }
    write(children.count)
    for child in children { child.write(to: &bytes) }
  }

  private static func number(from next: () -> UInt8?) -> Int? {
    var digits: [UInt8] = []
    while let byte = next() {
      if byte == UInt8(ascii: ":") { return UInt32(String(decoding: digits, as: UTF8.self)).map(Int.init) }
      guard (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) else { return nil }
      digits.append(byte)
    }
    return nil
  }

  private static func text(from next: () -> UInt8?) -> String? {
    guard let length = number(from: next) else { return nil }
    var bytes: [UInt8] = []
    while bytes.count < length {
      guard let byte = next() else { return nil }
      bytes.append(byte)
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
