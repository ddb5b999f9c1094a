import Foundation

/// Writes the JSON that Speakboard prints, with its properties in a fixed order.
package enum JSONText {
  /// Even a character that JSON allows is escaped if a terminal would act on it.
  package static func string(_ text: String) -> String {
    let escaped = text.unicodeScalars.map { scalar -> String in
      switch scalar {
      case "\"", "\\": "\\\(scalar)"
      case "\n": "\\n"
      default: Character(scalar).isUnprintable ? String(format: "\\u%04x", scalar.value) : String(scalar)
      }
    }
    return "\"\(escaped.joined())\""
  }

  /// The values are JSON already. One that is nil is left out.
  package static func object(_ members: [(String, String?)]) -> String {
    "{" + members.compactMap { name, value in value.map { "\(string(name)): \($0)" } }.joined(separator: ", ") + "}"
  }

  package static func strings(_ texts: [String]) -> String { "[" + texts.map(string).joined(separator: ", ") + "]" }

  /// An array with one item on each line.
  package static func lines(_ items: [String], indentation: String = "") -> String {
    items.isEmpty ? "[]" : "[\n" + items.map { indentation + "  " + $0 }.joined(separator: ",\n") + "\n\(indentation)]"
  }
}
