import SpeakboardCore

/// The stretch of the caret's line that one row of the screen shows, after any label.
///
/// While the user types or erases, nothing else enters the row, since a screen reader would read that too.
struct CaretRow {
  enum Change {
    case none
    /// The caret has moved within the row.
    case caret
    case edit(Edit)
    /// The row no longer shows the caret's place.
    case elsewhere
  }

  struct Edit {
    /// The row as it was, less the words that make room for the new text.
    var trimmed: CaretRow?
    /// The row was full, so the new text starts another.
    var overflows: Bool = false
    var inserted: String
  }

  /// Columns that a label leaves for typing. With fewer, the text starts under the label.
  private static let leastRoom = 10
  /// In bytes. No row could hold a longer edit, so it is not looked at.
  private static let longestEdit = 4000

  /// The rows of a label that is too long to share this row.
  private(set) var heading: [[Cell]] = []
  /// Typing has changed the row, so it may differ from what the layout would give.
  var isEdited: Bool = false
  let label: String
  private let layout: RowLayout
  private var lead: [Cell] = []
  private var body: [Cell] = []
  private var range: Range<Int>
  private var caret: Int
  private var textSize: Int

  var cells: [Cell] { lead + body }
  var caretColumn: Int { lead.columns + body.filter { $0.source?.lowerBound ?? 0 < caret }.columns }
  /// The row's text with its label, and without.
  var text: String { (heading.joined() + cells).text }
  var bodyText: String { body.text }

  /// The row of the layout that holds the caret, or else just `passage`.
  init(_ text: ShownText, layout: RowLayout, passage: Range<Int>? = nil) {
    let document = text.document
    self.layout = layout
    label = text.label
    caret = document.caret
    textSize = document.buffer.count
    (range, lead) = passage.map { ($0, []) } ?? layout.place(of: caret, in: document.buffer)
    body = cells(of: text, in: range)
    guard range.lowerBound == 0 || !text.isMultiLine else { return }
    heading = [Cell](text.lead, narrator: layout.narrator).wrapped(width: layout.width)
    if let last = heading.last, last.columns + max(body.columns, Self.leastRoom) <= layout.width {
      lead = heading.removeLast()
    }
  }

  /// With `mayBeEdit` false, as after a key for moving, changed text counts as another place.
  mutating func follow(_ text: ShownText, mayBeEdit: Bool) -> Change {
    let buffer = text.document.buffer
    let growth = buffer.count - exchange(&textSize, with: buffer.count)
    let oldCaret = exchange(&caret, with: text.document.caret)
    guard text.label == label else { return .elsewhere }
    // Text that a pipe adds changes the size, and not the row.
    if growth == 0 || (growth > 0 && caret == oldCaret), let same = cells(ifWithinLine: text, end: range.upperBound),
      same.text == body.text, !body.isEmpty || buffer.endsLine(at: caret)
    {
      body = same
      if caret == oldCaret { return .none }
      return range.contains(caret) || (caret == range.upperBound && buffer.endsLine(at: caret)) ? .caret : .elsewhere
    }
    let isAtCaret = caret - oldCaret == growth || (caret == oldCaret && growth < 0)
    guard mayBeEdit, growth != 0, abs(growth) <= Self.longestEdit, isAtCaret, min(caret, oldCaret) >= range.lowerBound,
      caret <= range.upperBound + growth, let new = cells(ifWithinLine: text, end: range.upperBound + growth)
    else { return .elsewhere }
    return edit(to: new, of: text, typedAt: min(caret, oldCaret))
  }

  private mutating func edit(to new: [Cell], of text: ShownText, typedAt start: Int) -> Change {
    let room = layout.width - lead.columns
    let typed = new.filter { $0.source?.overlaps(start..<caret) == true }
    let upToCaret = new.count { $0.source?.lowerBound ?? 0 < caret }
    var edit = Edit(inserted: typed.text)
    var kept = new
    if Array(new[..<upToCaret]).columns > room {
      guard typed.columns <= layout.width else { return .elsewhere }
      edit.overflows = true
      lead = []
      heading = []
      kept = typed
    } else if new.columns > room {
      let fitting = new.prefix(columns: room)
      let lastBlank = fitting[upToCaret...].lastIndex { $0.text == " " }
      kept = Array(fitting[..<(lastBlank ?? upToCaret)])
      var trimmed = self
      trimmed.body = Array(body.dropLast(new.count - kept.count))
      trimmed.caret = start
      trimmed.isEdited = true
      edit.trimmed = trimmed
    }
    let first = kept.first?.source?.lowerBound ?? caret
    range = first..<(kept.last?.source?.upperBound ?? first)
    body = kept
    isEdited = true
    return .edit(edit)
  }

  /// The cells from the row's start to `end`. Nil unless those are whole characters of one line.
  private func cells(ifWithinLine text: ShownText, end: Int) -> [Cell]? {
    let buffer = text.document.buffer
    let start = range.lowerBound
    guard start <= end, end <= buffer.count, buffer.lineEnd(at: start, reach: end - start + 2) >= end else {
      return nil
    }
    guard buffer.boundary(atOrAfter: start) == start, buffer.boundary(atOrAfter: end) == end else { return nil }
    return cells(of: text, in: start..<end)
  }

  private func cells(of text: ShownText, in stretch: Range<Int>) -> [Cell] {
    EditedLine(text, in: stretch, narrator: layout.narrator).cells.filter { $0.source != nil }
  }
}
