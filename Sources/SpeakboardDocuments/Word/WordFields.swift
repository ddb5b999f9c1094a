import SpeakboardCore

/// Follows Word's fields, such as the entries of a table of contents. Each is an instruction, and then its result.
struct WordFields {
  /// The instructions of the fields that are open, innermost last.
  private var instructions: [String] = []

  /// Where the text that comes now leads.
  var target: LinkTarget? { instructions.reversed().lazy.compactMap(Self.target).first }

  static func target(of instruction: String) -> LinkTarget? {
    let words = instruction.split(separator: " ")
    let quoted = instruction.split(separator: "\"").dropFirst().first.map(String.init)
    switch words.first?.uppercased() {
    case "HYPERLINK": return quoted.map { words.dropFirst().first == "\\l" ? .anchor($0) : .address($0) }
    case "REF", "PAGEREF", "NOTEREF": return words.dropFirst().first.map { .anchor(String($0)) }
    default: return nil
    }
  }

  mutating func pass(_ node: XMLNode) {
    switch node["fldCharType"] {
    case "begin": instructions.append("")
    case "end": _ = instructions.popLast()
    case nil where !instructions.isEmpty: instructions[instructions.count - 1] += node.allText
    default: break
    }
  }
}
