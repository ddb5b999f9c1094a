/// A line as a program wrote it, however many rows it takes.
package struct ScreenLine: Equatable, Sendable {
  /// The low bits of an id are those of its row, and the high bits tell the regions of one row apart.
  private static let rowBits = 40

  /// The id of the line's first row, or one from `id(row:region:)`.
  package var id: Int
  package var text: String

  var rowID: Int { id & (1 << Self.rowBits - 1) }

  static func id(row: Int, region: Int) -> Int { row + region << rowBits }
}

/// The lines that have left the top of the screen.
package struct Scrollback: Sendable {
  /// At least this many lines are kept.
  package static let capacity: Int = 10_000
  /// In bytes. A longer line is kept as several, so that memory is bounded.
  private static let longestLine = 4096
  private static let pageLength = 250

  /// How many lines have ever been added, including those that were dropped.
  private(set) var total: Int = 0
  /// The start of a line whose end is still on the screen.
  private(set) var unfinished: ScreenLine?
  /// Lines are kept in pages, so that adding a line does not copy all that a snapshot shares.
  private var fullPages: [[ScreenLine]] = []
  private var lastPage: [ScreenLine] = []

  package init() {}

  package mutating func append(_ row: ScreenRow) {
    var line = unfinished.take() ?? ScreenLine(id: row.id, text: "")
    line.text += row.text
    if row.wraps, line.text.utf8.count < Self.longestLine {
      unfinished = line
      return
    }
    total += 1
    lastPage.append(line)
    guard lastPage.count == Self.pageLength else { return }
    fullPages.append(exchange(&lastPage, with: []))
    if fullPages.count > Self.capacity / Self.pageLength { fullPages.removeFirst() }
  }

  /// The newest `count` lines, or as many as are kept.
  func last(_ count: Int) -> [ScreenLine] {
    let pages = fullPages.suffix(count / Self.pageLength + 1) + [lastPage]
    return Array(pages.joined().suffix(count))
  }
}
