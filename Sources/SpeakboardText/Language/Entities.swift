/// The characters that HTML and Markdown write by name or by number, such as `&eacute;` and `&#233;`.
package enum Entities {
  /// In bytes, with the ampersand and the semicolon.
  private static let longest = 33
  private static let table = Table.sharedByKey("entities.txt")

  /// The entity that `bytes` start with, if any, and how many bytes it takes.
  package static func first(in bytes: ArraySlice<UInt8>) -> (text: String, length: Int)? {
    guard bytes.first == UInt8(ascii: "&"), let end = bytes.prefix(longest).firstIndex(of: UInt8(ascii: ";")) else {
      return nil
    }
    let name = String(decoding: bytes[bytes.startIndex + 1..<end], as: UTF8.self)
    return text(named: name).map { ($0, end + 1 - bytes.startIndex) }
  }

  package static func text(named name: String) -> String? {
    guard name.hasPrefix("#") else {
      return table[name].map { Table.words(listedIn: $0.text).map(Table.character).joined() }
    }
    let isHexadecimal = name.lowercased().hasPrefix("#x")
    let code = isHexadecimal ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
    return code.flatMap(Unicode.Scalar.init).map(String.init)
  }
}
