/// A node of a semantics tree, as it is printed.
struct PrintedNode {
  let line: Int
  /// Each property's text by its name. A property that is only a name has an empty text.
  var properties: [String: String] = [:]
  var children: [PrintedNode] = []

  subscript(name: String) -> String? { properties[name] }

  func has(_ names: String...) -> Bool { names.contains { properties[$0] != nil } }
}

/// These compare scalars, since a label may start with an accent, which makes one character with the quote before it.
extension StringProtocol {
  func after(_ opening: String) -> String? {
    guard unicodeScalars.starts(with: opening.unicodeScalars) else { return nil }
    return String(String(self).unicodeScalars.dropFirst(opening.unicodeScalars.count))
  }

  func before(_ closing: String) -> String? {
    guard unicodeScalars.reversed().starts(with: closing.unicodeScalars.reversed()) else { return nil }
    return String(String(self).unicodeScalars.dropLast(closing.unicodeScalars.count))
  }
}
