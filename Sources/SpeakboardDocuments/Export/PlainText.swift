import Foundation
import SpeakboardCore

/// Makes paragraphs of plain text. No character in it means anything but itself.
enum PlainText {
  private static let tabWidth = 4

  static func blocks(of text: String) -> [PandocNode] {
    text.lines.split { $0.allSatisfy(\.isWhitespace) }.map { block(of: Array($0)) }
  }

  private static func block(of lines: [String]) -> PandocNode {
    // Columns line up only in type of one width.
    if lines.count(where: hasColumns) > 1 { return .codeBlock(lines.joined(separator: "\n")) }
    var joined: [String] = []
    for (line, goesOn) in zip(lines, [false] + LineEnds.wraps(inPlainText: lines)) {
      if goesOn {
        joined[joined.count - 1] += " " + line.trimmed
      } else {
        joined.append(indentation(of: line) + line.trimmed)
      }
    }
    return PandocNode("Para", PandocNode.literal(lines: joined))
  }

  /// The tab after a bullet or an item's number makes no column.
  private static func hasColumns(_ line: String) -> Bool {
    let words = line.trimmed
    let rest = LineEnds.startsItem(words) ? words.drop { !$0.isWhitespace }.trimmed : words
    return rest.contains("\t") || rest.contains("   ")
  }

  /// A web page would drop ordinary spaces.
  private static func indentation(of line: String) -> String {
    line.prefix(while: \.isWhitespace).map { blank in
      blank.isASCII ? String(repeating: "\u{A0}", count: blank == "\t" ? tabWidth : 1) : String(blank)
    }.joined()
  }
}
