/// Finds the columns of lines that a program has lined up with spaces, as df, ps and ls do.
struct AlignedColumns {
  /// A word, by its bytes in the line and by the screen's columns.
  private struct Word {
    var bytes: Range<Int>
    var columns: Range<Int>
  }

  /// For each line, the bytes of each of its cells.
  private(set) var cells: [[Range<Int>]] = []

  /// Nil unless the lines have two columns or more, and spaces that were put in to line them up.
  init?(_ lines: [String], hasHeader: Bool) {
    let rows = lines.map(Self.words)
    guard rows.count > 1, let header = rows.first else { return nil }
    let isPadded = rows.contains {
      zip($0, $0.dropFirst()).contains { $1.columns.lowerBound - $0.columns.upperBound > 1 }
    }
    if hasHeader, isPadded, Self.haveAWordForEach(name: header, in: rows.dropFirst()) {
      cells = rows.map { row in
        row.prefix(header.count - 1).map(\.bytes) + [
          row[header.count - 1].bytes.lowerBound..<row[row.count - 1].bytes.upperBound
        ]
      }
      return
    }
    let columns = Self.columns(of: rows, hasHeader: hasHeader)
    // Lines of prose can have a space in the same place by chance, but not in many.
    guard columns.count > (isPadded ? 1 : 3) else { return nil }
    cells = rows.map { Self.cells(of: $0, in: columns) }
  }

  /// A value that is too wide pushes the rest of its row along, so such rows can be cut only by counting words.
  private static func haveAWordForEach(name header: [Word], in rows: ArraySlice<[Word]>) -> Bool {
    guard header.count > 1, rows.allSatisfy({ $0.count >= header.count }) else { return false }
    let linedUp = rows.count { row in
      zip(header, row).allSatisfy { $0.columns.overlaps($1.columns) }
    }
    // A cell of two words puts its row out of line too, but pushes nothing: each name still has a word under it.
    let isPushed = { (row: [Word]) in
      zip(header, row).allSatisfy { $1.columns.upperBound > $0.columns.lowerBound }
    }
    return linedUp > 0 && rows.allSatisfy(isPushed)
  }

  /// The stretches between the screen's columns that are blank in every line.
  private static func columns(of rows: [[Word]], hasHeader: Bool) -> [Range<Int>] {
    var inked = RangeSet<Int>()
    for word in rows.joined() { inked.insert(contentsOf: word.columns) }
    var columns: [Range<Int>] = []
    for stretch in inked.ranges {
      let isFilled = rows.map { row in row.contains { $0.columns.overlaps(stretch) } }
      let isClose = columns.last?.upperBound == stretch.lowerBound - 1
      // The further words of a cell have no name over them, and those of a name have no value under them.
      let isRest =
        hasHeader
        ? !isFilled[0] || (isClose && !isFilled.dropFirst().contains(true)) : isClose && isFilled.contains(false)
      if isRest, let last = columns.popLast() {
        columns.append(last.lowerBound..<stretch.upperBound)
      } else {
        columns.append(stretch)
      }
    }
    return columns
  }

  /// A blank cell is an empty range just before the next cell's text, or at the line's end.
  private static func cells(of row: [Word], in columns: [Range<Int>]) -> [Range<Int>] {
    var end = -1
    return columns.map { column in
      let own = row.filter { $0.columns.overlaps(column) }
      let blank = min(end + 1, row.last?.bytes.upperBound ?? 0)
      let cell = (own.first?.bytes.lowerBound ?? blank)..<(own.last?.bytes.upperBound ?? blank)
      end = cell.upperBound
      return cell
    }
  }

  private static func words(in line: String) -> [Word] {
    var words: [Word] = []
    var offset = 0
    var column = 0
    for text in line.split(separator: " ", omittingEmptySubsequences: false) {
      let width = text.utf8.allSatisfy { $0 < 0x80 } ? text.utf8.count : text.count + text.count(where: isWide)
      if !text.isEmpty {
        words.append(Word(bytes: offset..<offset + text.utf8.count, columns: column..<column + width))
      }
      offset += text.utf8.count + 1
      column += width + 1
    }
    return words
  }

  private static func isWide(_ character: Character) -> Bool {
    guard let scalar = character.unicodeScalars.first else { return false }
    let isFullWidthForm = (0x3000...0x303F).contains(scalar.value) || (0xFF01...0xFF60).contains(scalar.value)
    return isFullWidthForm || scalar.properties.isEmojiPresentation
      || [Script.han, .kana, .hangul].contains { $0.holds(scalar) }
  }
}
