import SpeakboardCore

/// Takes the running heads and the page numbers off a PDF's pages.
///
/// A row counts only if it is the first or the last of its page, stands apart from the text, and is borne out by a page
/// nearby. That page has the same words at the same height, or a number that is in step.
struct PageMargins {
  private struct Number: Equatable {
    /// The printed number, less the page's place in the file.
    var offset: Int
    var style: ListCounter.Style
  }

  private struct Row {
    var lines: [Int]
    var isHead: Bool
    var bottom: Double
    var words: [String]
    /// What the page's number would be, by each word that could be it.
    var numbers: [(word: Int, number: Number)]
  }

  /// Left and right pages may differ, and a chapter's first page may have no head.
  private static let neighbours = [-1, 1, -2, 2, -3, 3]
  /// How many line heights stand between the bottoms of a margin's row and of the text's nearest row, at least.
  private static let leastGap = 1.7
  /// A larger Roman numeral is more likely a word or a letter, such as "c" or "mix".
  private static let lastRomanPage = 80

  /// The pages without their margins.
  private(set) var pages: [[PDFLine]]
  /// The words that were taken off, without the page numbers.
  private(set) var texts: [(text: String, isHead: Bool)] = []
  private var numbers: [Number?]

  /// The number of each page, as it is printed or would be. Nil for a cover or the like, before the numbers start.
  var labels: [String?] {
    guard var current = numbers.compactMap(\.self).first else { return pages.indices.map { String($0 + 1) } }
    return numbers.enumerated().map { index, number in
      current = number ?? current
      return index + current.offset > 0 ? current.style.text(of: index + current.offset) : nil
    }
  }

  init(of original: [[PDFLine]], bodyHeight: Double) {
    pages = original
    numbers = original.map { _ in nil }
    let rows = original.enumerated().map { Self.edgeRows(of: $1, at: $0, bodyHeight: bodyHeight) }
    for (index, own) in rows.enumerated() {
      let near = Self.neighbours.map { index + $0 }.filter(rows.indices.contains).flatMap { rows[$0] }
      var taken: Set<Int> = []
      for row in own where take(row, onPage: index, near: near) { taken.formUnion(row.lines) }
      pages[index] = original[index].enumerated().filter { !taken.contains($0.offset) }.map(\.element)
    }
  }

  /// Returns whether the row belongs to the margin.
  private mutating func take(_ row: Row, onPage index: Int, near: [Row]) -> Bool {
    let found = row.numbers.first { own in near.contains { $0.numbers.contains { $0.number == own.number } } }
    let isRepeated = near.contains { $0.words == row.words && abs($0.bottom - row.bottom) < PDFLine.sameRow }
    guard found != nil || isRepeated else { return false }
    numbers[index] = numbers[index] ?? found?.number
    texts.append(
      (row.words.enumerated().filter { $0.offset != found?.word }.map(\.element).joined(separator: " "), row.isHead))
    return true
  }

  private static func edgeRows(of page: [PDFLine], at index: Int, bodyHeight: Double) -> [Row] {
    let rows = PDFLine.rows(of: page)
    let edges = rows.count > 1 ? [(0, 1), (rows.count - 1, rows.count - 2)] : rows.indices.map { ($0, $0) }
    return edges.compactMap { edge, inner in
      let lines = rows[edge].map { page[$0] }
      let gap = abs(lines[0].bottom - page[rows[inner][0]].bottom)
      guard edge == inner || gap >= lines[0].height * leastGap,
        lines.allSatisfy({ $0.height < bodyHeight * PDFLayout.headingScale })
      else { return nil }
      return Row(
        lines: rows[edge], isHead: edge == 0, bottom: lines[0].bottom, words: lines.flatMap(\.words),
        numbers: numbers(in: lines, onPage: index))
    }
  }

  /// A number among words, as in "Invoice 101", is a page's only if it is the page's place in the file.
  private static func numbers(in lines: [PDFLine], onPage index: Int) -> [(word: Int, number: Number)] {
    let words = lines.flatMap { line in
      line.words.map { (text: $0, isAlone: line.words.count { $0.contains(where: \.isWordPart) } == 1) }
    }
    return words.enumerated().compactMap { place, word in
      let bare = word.text.filter { !Marks.dashes.contains($0) && $0 != "-" }
      if let value = Int32(bare).map(Int.init), word.isAlone || value == index + 1 {
        return (place, Number(offset: value - index, style: .decimal))
      }
      guard word.isAlone, let value = RomanNumeral.value(of: bare), value <= lastRomanPage else { return nil }
      return (place, Number(offset: value - index, style: .lowerRoman))
    }
  }
}
