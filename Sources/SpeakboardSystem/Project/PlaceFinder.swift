import SpeakboardCore

/// Walks forward through a text, turning offsets into places. It passes each byte once, however long the lines are.
struct PlaceFinder {
  /// A line with more characters is cut.
  private static let longestText = 200
  /// How many characters of a cut line come before the column.
  private static let lead = 40
  /// So many bytes on either side of the column are enough for the text.
  private static let reach = 4 * longestText

  private let text: ProjectText
  private var lineNumber = 1
  /// The current line, without its LF.
  private var line: Range<Int>
  /// The start of a character in that line, up to which the columns have been counted.
  private var counted = (offset: 0, column: 1)

  /// Whether the line of the last place is.
  var isIndented: Bool { text.bytes[line].first?.isBlank == true }

  init(in text: ProjectText) {
    self.text = text
    line = text.content.line(at: 0)
  }

  /// Nil if the text has no such line. No earlier line can be asked for afterwards.
  mutating func range(ofLine number: Int) -> Range<Int>? {
    while lineNumber < number, line.upperBound < text.content.count { goToNextLine() }
    return lineNumber == number ? line : nil
  }

  /// No earlier offset can be asked for afterwards.
  mutating func place(at offset: Int) -> ProjectPlace {
    while line.upperBound < offset { goToNextLine() }
    countColumns(to: offset)
    return ProjectPlace(path: text.path, line: lineNumber, column: counted.column, text: excerpt(at: counted.offset))
  }

  private mutating func goToNextLine() {
    let start = line.upperBound + 1
    line = start..<text.content.lineEnd(from: start)
    lineNumber += 1
    counted = (line.lowerBound, 1)
  }

  /// The scalar at `offset` is taken in, since it may be a later part of a character, such as an accent.
  private mutating func countColumns(to offset: Int) {
    guard offset < line.upperBound else { return }
    if text.bytes[counted.offset...offset].allSatisfy({ $0 < 0x80 }) {
      counted = (offset, counted.column + offset - counted.offset)
      return
    }
    let scalar = String(keeping: text.bytes[offset..<line.upperBound].prefix(4)).unicodeScalars.prefix(1)
    let end = offset + String(scalar).originalBytes.count
    let passed = String(keeping: text.bytes[counted.offset..<end])
    counted = (end - String(passed.suffix(1)).originalBytes.count, counted.column + passed.count - 1)
  }

  private func excerpt(at offset: Int) -> String {
    let head = text.bytes[line.lowerBound..<offset].suffix(Self.reach).drop(while: \.isBlank)
    var tail = text.bytes[offset..<line.upperBound].prefix(Self.reach + 4)
    if tail.last == .carriageReturn { tail.removeLast() }
    if head.count + tail.count <= Self.longestText { return String(keeping: (head + tail).drop(while: \.isBlank)) }
    let before = String(keeping: head)
    let after = String(keeping: head.isEmpty ? tail.drop(while: \.isBlank) : tail)
    if before.count + after.count <= Self.longestText { return before + after }
    return String(before.suffix(Self.lead)) + after.prefix(Self.longestText - Self.lead)
  }
}
