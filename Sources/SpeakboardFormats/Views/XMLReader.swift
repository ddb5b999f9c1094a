/// Reads XML into a tree. It stands in for Foundation's parser, which crashes on some damaged files.
///
/// It knows only XML's own entities, so a file cannot make it read another or grow without bound.
package struct XMLReader {
  private static let entities: [Substring: String] = ["lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'"]

  private let bytes: [UInt8]
  private var index = 0
  /// The line of an offset at or before `index`.
  private var counted = (offset: 0, line: 1)

  package static func tree(of text: String) throws(InputError) -> XMLTree {
    var reader = XMLReader(bytes: Array(text.utf8))
    try reader.skipToElement()
    guard reader.take("<") else {
      throw text.allSatisfy(\.isWhitespace) ? InputError("the file is empty") : reader.broken("it has no root element")
    }
    let root = try reader.element(depth: 1)
    try reader.skipToElement()
    // `uiautomator dump /dev/tty` prints a line of its own after the XML.
    guard reader.index == reader.bytes.count || root.name == "hierarchy" else {
      throw reader.broken("there is more after </\(root.name)>")
    }
    return root
  }

  private init(bytes: [UInt8]) { self.bytes = bytes }

  private mutating func element(depth: Int) throws(InputError) -> XMLTree {
    var element = XMLTree(name: name(), line: line())
    try Limits.check(depth, "levels of nesting", atMost: Limits.nesting, line: element.line)
    guard !element.name.isEmpty else { throw broken("a tag has no name") }
    while !take(">") {
      if take("/>") { return element }
      let name = name()
      guard !name.isEmpty, take("="), let quote: StaticString = take("\"") ? "\"" : take("'") ? "'" : nil else {
        throw broken("expected an attribute or the tag's end", inside: element)
      }
      let value = try read(until: quote)
      guard !value.contains(UInt8(ascii: "<")) else { throw broken("\(name) has no closing quote", inside: element) }
      element.attributes.append((name, try unescaped(value)))
    }
    while true {
      let end = bytes[index...].firstIndex(of: UInt8(ascii: "<")) ?? bytes.count
      if element.children.isEmpty { element.text += try unescaped(bytes[index..<end]) }
      index = end
      if take("</") { break }
      if take("<![CDATA[") {
        element.text += String(decoding: try read(until: "]]>"), as: UTF8.self)
      } else if try !skipRemark() {
        guard take("<") else { throw broken("the file ends", inside: element) }
        element.children.append(try self.element(depth: depth + 1))
      }
    }
    guard name() == element.name, take(">") else { throw broken("the closing tag does not match", inside: element) }
    return element
  }

  private mutating func skipToElement() throws(InputError) {
    while try skipRemark() {}
    guard take("<!DOCTYPE") else { return }
    let hasSubset = bytes[index...].first { "[>".utf8.contains($0) } == UInt8(ascii: "[")
    _ = try read(until: hasSubset ? "]>" : ">")
    while try skipRemark() {}
  }

  /// Skips a comment or a processing instruction, if one is next.
  private mutating func skipRemark() throws(InputError) -> Bool {
    guard let end: StaticString = take("<!--") ? "-->" : take("<?") ? "?>" : nil else { return false }
    _ = try read(until: end)
    return true
  }

  private mutating func unescaped(_ raw: ArraySlice<UInt8>) throws(InputError) -> String {
    guard raw.contains(where: { $0 == UInt8(ascii: "&") || $0 == 0x0D }) else {
      return String(decoding: raw, as: UTF8.self)
    }
    let parts = raw.filter { $0 != 0x0D }.split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)
    // UTF-16, because Android writes an emoji as two references, one for each surrogate.
    var units = Array(String(decoding: parts[0], as: UTF8.self).utf16)
    for part in parts.dropFirst() {
      guard let end = part.firstIndex(of: UInt8(ascii: ";")) else { throw broken("write an ampersand as &amp;") }
      let name = Substring(decoding: part[..<end], as: UTF8.self)
      let code =
        name.hasPrefix("#x")
        ? UInt32(name.dropFirst(2), radix: 16) : name.hasPrefix("#") ? UInt32(name.dropFirst()) : nil
      let text = Self.entities[name] ?? code.flatMap(Unicode.Scalar.init).map(String.init)
      guard let meaning = text.map({ Array($0.utf16) }) ?? code.flatMap(UInt16.init(exactly:)).map({ [$0] }) else {
        throw broken("unknown entity &\(name.prefix(20));")
      }
      units += meaning + String(decoding: part[(end + 1)...], as: UTF8.self).utf16
    }
    return String(decoding: units, as: UTF16.self)
  }

  private mutating func name() -> String {
    let start = index
    while index < bytes.count, Self.isInName(bytes[index]) { index += 1 }
    return String(decoding: bytes[start..<index], as: UTF8.self)
  }

  private static func isInName(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "\0"..." ", "\"", "'", "/", "<", "=", ">": false
    default: true
    }
  }

  /// Skips white space, and then `mark` if it is next.
  private mutating func take(_ mark: StaticString) -> Bool {
    while index < bytes.count, bytes[index] <= 0x20 { index += 1 }
    guard has(mark, at: index) else { return false }
    index += mark.utf8CodeUnitCount
    return true
  }

  private mutating func read(until mark: StaticString) throws(InputError) -> ArraySlice<UInt8> {
    guard let end = (index..<bytes.count).first(where: { has(mark, at: $0) }) else {
      throw broken("the file ends before \(mark)")
    }
    defer { index = end + mark.utf8CodeUnitCount }
    return bytes[index..<end]
  }

  private func has(_ mark: StaticString, at offset: Int) -> Bool {
    offset + mark.utf8CodeUnitCount <= bytes.count
      && (0..<mark.utf8CodeUnitCount).allSatisfy { bytes[offset + $0] == mark.utf8Start[$0] }
  }

  private mutating func line() -> Int {
    counted = (index, counted.line + bytes[counted.offset..<index].count { $0 == 0x0A })
    return counted.line
  }

  private mutating func broken(_ reason: String, inside element: XMLTree? = nil) -> InputError {
    InputError(
      "broken XML: \(reason)" + (element.map { " in <\($0.name.prefix(40))>, which starts on line \($0.line)" } ?? ""),
      line: line())
  }
}
