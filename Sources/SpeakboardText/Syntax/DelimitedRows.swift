/// The rows of CSV or TSV bytes that start at a line. Blank lines are no rows.
struct DelimitedRows: Sequence, IteratorProtocol {
  private static let quote = UInt8(ascii: "\"")

  private let bytes: ArraySlice<UInt8>
  private let separator: UInt8
  /// What to add to an index of `bytes` to get an offset in the text.
  private let shift: Int
  private var index: Int

  var header: TableRow? {
    let top = Array(prefix(HeaderRow.sampleSize))
    return top[HeaderRow.index(in: top.map(values))...].first
  }

  init(_ bytes: ArraySlice<UInt8>, at offset: Int, separator: UInt8) {
    self.bytes = bytes
    self.separator = separator
    shift = offset - bytes.startIndex
    index = bytes.startIndex
  }

  /// A cell's text without its quotes.
  static func value(of cell: String) -> String {
    let cell = cell.trimmed
    guard cell.count > 1, cell.hasPrefix("\""), cell.hasSuffix("\"") else { return cell }
    return cell.dropFirst().dropLast().replacing("\"\"", with: "\"").trimmed
  }

  func values(of row: TableRow) -> [String] {
    row.cells.map { Self.value(of: String(decoding: bytes[$0.shifted(by: -shift)], as: UTF8.self)) }
  }

  mutating func next() -> TableRow? {
    guard let written = bytes[index...].firstIndex(where: { $0 != .space && !isLineEnd($0) }) else { return nil }
    if let lineEnd = bytes[index..<written].lastIndex(where: isLineEnd) { index = lineEnd + 1 }
    var cells = [nextCell()]
    while index < bytes.endIndex, bytes[index] == separator {
      index += 1
      cells.append(nextCell())
    }
    return TableRow(cells: cells, range: cells[0].lowerBound..<index + shift)
  }

  private mutating func nextCell() -> Range<Int> {
    let start = index
    while index < bytes.endIndex, bytes[index] == .space { index += 1 }
    if let end = endOfQuotes() { index = end }
    while index < bytes.endIndex, !endsCell(bytes[index]) { index += 1 }
    return start + shift..<index + shift
  }

  /// The index after the closing quote.
  /// Nil unless a quote opens here and closes at a cell's end, since any other quote is an ordinary character.
  private func endOfQuotes() -> Int? {
    guard index < bytes.endIndex, bytes[index] == Self.quote else { return nil }
    var rest = bytes[(index + 1)...]
    while let distance = rest.firstOffset(of: Self.quote) {
      rest = rest.dropFirst(distance + 1)
      guard rest.first == Self.quote else {
        guard let following = rest.first(where: { $0 != .space }) else { return rest.startIndex }
        return endsCell(following) ? rest.startIndex : nil
      }
      rest.removeFirst()
    }
    return nil
  }

  private func endsCell(_ byte: UInt8) -> Bool { byte == separator || isLineEnd(byte) }

  private func isLineEnd(_ byte: UInt8) -> Bool { byte == .lineFeed || byte == .carriageReturn }
}
