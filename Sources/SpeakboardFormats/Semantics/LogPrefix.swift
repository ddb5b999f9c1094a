/// What a log puts before each line of a dump, as the dump's first line shows it.
///
/// Numbers and what is in square brackets may differ from line to line, since they hold the time.
struct LogPrefix {
  private enum Part: Equatable {
    case number, brackets
    case scalar(Unicode.Scalar)
  }

  private typealias Scalars = Substring.UnicodeScalarView

  /// Bounds the search for the end of a part, which keeps the time linear.
  private static let longestPart = 80

  private var parts: [Part] = []

  init(_ prefix: Substring) {
    var rest = prefix.unicodeScalars
    while let part = Self.takePart(from: &rest) { parts.append(part) }
  }

  /// What follows the prefix. Nil for a line that something else has logged.
  func removed(from line: String) -> Substring? {
    var rest = line[...].unicodeScalars
    for part in parts {
      if case .scalar(let scalar) = part {
        guard rest.popFirst() == scalar else { return nil }
      } else if Self.takePart(from: &rest) != part {
        return nil
      }
    }
    return Substring(rest)
  }

  private static func takePart(from rest: inout Scalars) -> Part? {
    let near = rest.prefix(longestPart)
    if near.first == "[", let closing = near.firstIndex(of: "]") {
      rest = rest[closing...].dropFirst()
      return .brackets
    }
    // The spaces before a number are its padding, which shrinks as it grows.
    if let start = near.firstIndex(where: { $0 != " " }), isDigit(near[start]) {
      rest = rest[start...].drop(while: isDigit)
      return .number
    }
    return rest.popFirst().map(Part.scalar)
  }

  private static func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }
}
