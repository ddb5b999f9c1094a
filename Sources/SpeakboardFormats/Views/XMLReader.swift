/// Reads XML into a tree. It stands in for Foundation's parser, which crashes on some damaged files.
///
/// It knows only XML's own entities and those that a file declares as short, plain text, so a file cannot make it read
/// another or grow without bound.
package struct XMLReader {
  private static let entities: [Substring: String] = ["lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'"]
  /// The most text that a file's own entities may add, in UTF-16 units.
  private static let expansionLimit = 1 << 20

  private let bytes: [UInt8]
  private let keepsAllText: Bool
  private let lineEnd: UInt8
  private var declaredEntities: [Substring: String] = [:]
  private var expansion = 0
  private var index = 0
  /// Lines are counted only on demand. They have been counted up to this index.
  private var countedIndex = 0
  private var countedLine = 1

  /// With `keepsAllText`, an element's text runs on through its children, as that of a styled string does.
  package static func tree(of text: String, keepsAllText: Bool = false) throws(InputError) -> XMLTree {
    var reader = XMLReader(bytes: Array(text.utf8), keepsAllText: keepsAllText)
    try reader.skipToElement()
    guard reader.take("<") else {
      if text.allSatisfy(\.isWhitespace) { throw InputError("the file is empty") }
      throw reader.broken("it has no root element")
    }
    let root = try reader.element(depth: 1)
    try reader.skipToElement()
    // `uiautomator dump /dev/tty` prints a line of its own after the XML.
    guard reader.index == reader.bytes.count || root.name == "hierarchy" else {
      throw reader.broken("there is more after </\(root.name)>")
    }
    return root
  }

  private init(bytes: [UInt8], keepsAllText: Bool) {
    self.bytes = bytes
    self.keepsAllText = keepsAllText
    lineEnd = bytes.contains(UInt8(ascii: "\n")) ? UInt8(ascii: "\n") : UInt8(ascii: "\r")
  }

  private mutating func element(depth: Int) throws(InputError) -> XMLTree {
    var element = XMLTree(name: name(), line: line())
    try Limits.check(depth, "levels of nesting", atMost: Limits.nesting, line: element.line)
    guard !element.name.isEmpty else { throw broken("a tag has no name") }
    while !take(">") {
      if take("/>") { return element }
      try readAttribute(into: &element)
    }
    try readContent(into: &element, depth: depth)
    guard name() == element.name, take(">") else { throw broken("the closing tag does not match", inside: element) }
    return element
  }

  private mutating func readAttribute(into element: inout XMLTree) throws(InputError) {
    let name = name()
    guard !name.isEmpty, take("="), let quote = takeQuote() else {
      throw broken("expected an attribute or the tag's end", inside: element)
    }
    let value = try read(until: quote)
    guard !value.contains(UInt8(ascii: "<")) else { throw broken("\(name) has no closing quote", inside: element) }
    element.attributes.append((name, try unescaped(value)))
  }

  /// Reads up to the name in the closing tag.
  private mutating func readContent(into element: inout XMLTree, depth: Int) throws(InputError) {
    while true {
      let end = bytes[index...].firstIndex(of: UInt8(ascii: "<")) ?? bytes.count
      if element.children.isEmpty || keepsAllText { element.text += try unescaped(bytes[index..<end]) }
      index = end
      if take("</") { return }
      if take("<![CDATA[") {
        element.text += String(decoding: try read(until: "]]>"), as: UTF8.self)
      } else if try !skipRemark() {
        guard take("<") else { throw broken("the file ends", inside: element) }
        let child = try self.element(depth: depth + 1)
        if keepsAllText { element.text += child.text }
        element.children.append(child)
      }
    }
  }

  private mutating func skipToElement() throws(InputError) {
    while try skipRemark() {}
    guard take("<!DOCTYPE") else { return }
    let hasSubset = bytes[index...].first { "[>".utf8.contains($0) } == UInt8(ascii: "[")
    if hasSubset {
      repeat { declareEntities(in: try read(until: "]")) } while !take(">")
    } else {
      _ = try read(until: ">")
    }
    while try skipRemark() {}
  }

  /// Android's strings often declare the app's name this way.
  private mutating func declareEntities(in subset: ArraySlice<UInt8>) {
    let declaration = #/<!ENTITY\s+([\w.-]+)\s+(?:"([^"&<]*)"|'([^'&<]*)')/#
    for match in String(decoding: subset, as: UTF8.self).matches(of: declaration) {
      declaredEntities[match.1] = String(match.2 ?? match.3 ?? "")
    }
  }

  /// Skips a comment or a processing instruction, if one is next.
  private mutating func skipRemark() throws(InputError) -> Bool {
    if take("<!--") {
      _ = try read(until: "-->")
      return true
    }
    if take("<?") {
      _ = try read(until: "?>")
      return true
    }
    return false
  }

  private mutating func unescaped(_ raw: ArraySlice<UInt8>) throws(InputError) -> String {
    guard raw.contains(where: { $0 == UInt8(ascii: "&") || $0 == UInt8(ascii: "\r") }) else {
      return String(decoding: raw, as: UTF8.self)
    }
    let withoutReturns = raw.filter { $0 != UInt8(ascii: "\r") }
    let parts = withoutReturns.split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)
    // UTF-16, because Android writes an emoji as two references, one for each surrogate.
    var units = Array(String(decoding: parts[0], as: UTF8.self).utf16)
    for part in parts.dropFirst() {
      guard let end = part.firstIndex(of: UInt8(ascii: ";")) else { throw broken("write an ampersand as &amp;") }
      let name = Substring(decoding: part[..<end], as: UTF8.self)
      guard let meaning = Self.units(forEntity: name) ?? declaredEntities[name].map({ Array($0.utf16) }) else {
        throw broken("unknown entity &\(name.prefix(20));")
      }
      if declaredEntities[name] != nil { expansion += meaning.count }
      try Limits.check(expansion, "characters from entities", atMost: Self.expansionLimit)
      units += meaning
      units += String(decoding: part[(end + 1)...], as: UTF8.self).utf16
    }
    return String(decoding: units, as: UTF16.self)
  }

  private static func units(forEntity name: Substring) -> [UInt16]? {
    if let text = entities[name] { return Array(text.utf16) }
    guard let code = code(inReference: name) else { return nil }
    if let scalar = Unicode.Scalar(code) { return Array(scalar.utf16) }
    guard let surrogate = UInt16(exactly: code) else { return nil }
    return [surrogate]
  }

  private static func code(inReference name: Substring) -> UInt32? {
    if name.hasPrefix("#x") { return UInt32(name.dropFirst(2), radix: 16) }
    if name.hasPrefix("#") { return UInt32(name.dropFirst()) }
    return nil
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
    while index < bytes.count, bytes[index] <= UInt8(ascii: " ") { index += 1 }
    guard has(mark, at: index) else { return false }
    index += mark.utf8CodeUnitCount
    return true
  }

  private mutating func takeQuote() -> StaticString? {
    if take("\"") { return "\"" }
    if take("'") { return "'" }
    return nil
  }

  private mutating func read(until mark: StaticString) throws(InputError) -> ArraySlice<UInt8> {
    guard let end = (index..<bytes.count).first(where: { has(mark, at: $0) }) else {
      throw broken("the file ends before \(mark)")
    }
    defer { index = end + mark.utf8CodeUnitCount }
    return bytes[index..<end]
  }

  private func has(_ mark: StaticString, at offset: Int) -> Bool {
    guard offset + mark.utf8CodeUnitCount <= bytes.count else { return false }
    return (0..<mark.utf8CodeUnitCount).allSatisfy { bytes[offset + $0] == mark.utf8Start[$0] }
  }

  private mutating func line() -> Int {
    countedLine += bytes[countedIndex..<index].count { $0 == lineEnd }
    countedIndex = index
    return countedLine
  }

  private mutating func broken(_ reason: String, inside element: XMLTree? = nil) -> InputError {
    var message = "broken XML: \(reason)"
    if let element { message += " in <\(element.name.prefix(40))>, which starts on line \(element.line)" }
    return InputError(message, line: line())
  }
}
