import SpeakboardCore

/// A line of a PDF page, with its place in points.
struct PDFLine: Sendable {
  /// Lines whose bottoms are closer than this many points are in the same row.
  static let sameRow: Double = 2
  /// A word that is this much smaller than its line, and stands higher, is raised.
  private static let raisedScale = 0.85

  var words: [String] = []
  /// The indices of the words that are raised, as a note's number is.
  var raised: [Int] = []
  /// The line is known to be a cell of a table, however long it is.
  var isCell: Bool = false
  /// The number of the block in which the line was found.
  var block: Int
  var left: Double = 0
  var bottom: Double = 0
  /// The height of the line's first word, to half a point.
  var height: Double = 0

  var text: String { words.joined(separator: " ") }

  /// Reads what `pdftotext -bbox-layout` prints, which has each element on a line of its own.
  ///
  /// It is no well-formed XML where a font has control characters, so an XML parser would give up.
  static func pages(in printed: [UInt8]) -> [[PDFLine]] {
    var pages: [[PDFLine]] = []
    var block = 0
    var rest = printed[...]
    while let length = rest.firstOffset(of: .lineFeed) {
      let element = rest.prefix(length).drop { $0 == .space }
      rest = rest.dropFirst(length + 1)
      if element.starts(with: "<page ".utf8) { pages.append([]) }
      if element.starts(with: "<block ".utf8) { block += 1 }
      guard let page = pages.indices.last else { continue }
      if element.starts(with: "<line ".utf8) { pages[page].append(PDFLine(block: block)) }
      if element.starts(with: "<word ".utf8), let line = pages[page].indices.last { pages[page][line].add(element) }
    }
    return pages.map { $0.filter { !$0.words.isEmpty } }
  }

  /// The indices of the lines that stand side by side, from the top and from the left.
  static func rows(of lines: [PDFLine]) -> [[Int]] {
    var rows: [[Int]] = []
    for index in lines.indices.sorted(by: { lines[$0].bottom < lines[$1].bottom }) {
      if let first = rows.last?.first, lines[index].bottom - lines[first].bottom < sameRow {
        rows[rows.count - 1].append(index)
      } else {
        rows.append([index])
      }
    }
    return rows.map { $0.sorted { lines[$0].left < lines[$1].left } }
  }

  private mutating func add(_ element: ArraySlice<UInt8>) {
    let word = Self.word(in: element.drop { $0 != UInt8(ascii: ">") }.dropFirst().prefix { $0 != UInt8(ascii: "<") })
    guard !word.isEmpty else { return }
    if words.isEmpty || word.unicodeScalars.allSatisfy("0123456789+-−".unicodeScalars.contains) {
      // The values of xMin, yMin, xMax and yMax stand between the quotes.
      let box = element.split(separator: UInt8(ascii: "\"")).compactMap { Double(String(keeping: $0)) }
      guard box.count >= 4, box.allSatisfy(\.isFinite) else { return }
      place(wordAtLeft: box[0], top: box[1], bottom: box[3])
    }
    words.append(word)
  }

  private mutating func place(wordAtLeft wordLeft: Double, top: Double, bottom wordBottom: Double) {
    guard words.isEmpty else {
      let isSmall = wordBottom - top < height * Self.raisedScale
      if isSmall, bottom - wordBottom > Self.sameRow { raised.append(words.count) }
      return
    }
    left = wordLeft
    bottom = wordBottom
    height = ((wordBottom - top) * 2).rounded() / 2
  }

  private static func word(in escaped: ArraySlice<UInt8>) -> String {
    var word = String(keeping: escaped.filter { $0 >= .space })
    guard escaped.contains(UInt8(ascii: "&")) else { return word }
    let entities: KeyValuePairs = ["&lt;": "<", "&gt;": ">", "&quot;": "\"", "&apos;": "'", "&amp;": "&"]
    for (entity, character) in entities { word.replace(entity, with: character) }
    return word
  }
}
