import SpeakboardNarration
import SpeakboardText

/// Finds the lines that have only moved in or out between two versions of a text.
struct IndentationChange {
  private typealias Line = (blanks: String, rest: String)

  /// The old text with the new indentation, so that what still differs is its words.
  private(set) var old: String = ""
  private var indented = 0
  private var outdented = 0

  var contents: [Content] {
    [(Phrase.indented, indented), (.outdented, outdented)].filter { $1 > 0 }.map { phrase, count in
      count == 1 ? .phrase(phrase) : .list([.phrase(phrase), .counted(.lines, count)])
    }
  }

  init(from old: String, to new: String) {
    var oldLines = Self.lines(of: old)
    let newLines = Self.lines(of: new)
    for (oldIndex, newIndex) in Self.pairs(from: oldLines, to: newLines) {
      let (before, after) = (oldLines[oldIndex], newLines[newIndex])
      let growth = after.blanks.count - before.blanks.count
      // Tabs that have become spaces, and blanks on an empty line, have not moved any words.
      let isRespelt = !before.blanks.hasPrefix(after.blanks) && !after.blanks.hasPrefix(before.blanks)
      guard growth != 0, !isRespelt, !before.rest.allSatisfy(\.isBlank), !after.rest.allSatisfy(\.isBlank) else {
        continue
      }
      if growth > 0 { indented += 1 } else { outdented += 1 }
      oldLines[oldIndex].blanks = after.blanks
    }
    self.old = oldLines.map { $0.blanks + $0.rest }.joined(separator: "\n")
  }

  private static func lines(of text: String) -> [Line] {
    text.utf8.split(separator: .lineFeed, omittingEmptySubsequences: false).map { line in
      let blanks = line.prefix { $0 == .space || $0 == .tab }
      return (String(decoding: blanks, as: UTF8.self), String(decoding: line[blanks.endIndex...], as: UTF8.self))
    }
  }

  /// The lines that stand for each other: those with the same words, and changed ones that replace each other in turn.
  private static func pairs(from old: [Line], to new: [Line])
    -> [(Int, Int)]
  {
    let unequal = Difference.all(from: old.map(\.rest), to: new.map(\.rest)).filter { $0.old.count != $0.new.count }
    let (lost, gained) = (Set(unequal.flatMap(\.old)), Set(unequal.flatMap(\.new)))
    return Array(zip(old.indices.filter { !lost.contains($0) }, new.indices.filter { !gained.contains($0) }))
  }
}
