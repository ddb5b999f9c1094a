/// A replacement of bytes, as the recovery journal stores it.
package struct Change: Equatable, Sendable {
  package var range: Range<Int>
  package var text: String

  package init(range: Range<Int>, text: String) {
    self.range = range
    self.text = text
  }

  /// Removes the text that this put in.
  var retraction: Change { Change(range: range.lowerBound..<range.lowerBound + text.utf8.count, text: "") }

  /// The one replacement that turns `old` into `new`, or nil when they are the same.
  package init?(from old: TextBuffer, to new: TextBuffer) {
    let (before, after) = (old.bytes(in: old.whole), new.bytes(in: new.whole))
    guard before != after else { return nil }
    let start = old.scalarStart(zip(before, after).lazy.prefix { $0 == $1 }.reduce(0) { count, _ in count + 1 })
    var shared = 0
    while shared < min(old.count, new.count) - start,
      before[before.endIndex - shared - 1] == after[after.endIndex - shared - 1]
    {
      shared += 1
    }
    while shared > 0, UTF8.isContinuation(before[before.endIndex - shared]) { shared -= 1 }
    self.init(range: start..<old.count - shared, text: new.string(in: start..<new.count - shared))
  }
}

/// Text being edited, with its selection and undo history.
package struct Document: Sendable {
  package private(set) var buffer: TextBuffer
  package private(set) var selection: Selection = Selection(caret: 0)
  /// While set, plain movement extends the selection.
  var isMarking: Bool = false
  /// The column that Up and Down aim for across short lines.
  var goalColumn: Int?
  private var history = UndoHistory()
  private var savedState = 0
  private var changes: [Change] = []

  package var caret: Int { selection.caret }
  package var text: String { buffer.string(in: buffer.whole) }
  package var selectedText: String { buffer.string(in: selection.range) }
  package var isModified: Bool { history.state != savedState }

  package init(_ buffer: TextBuffer = TextBuffer()) {
    self.buffer = buffer
  }

  package mutating func select(_ new: Selection) {
    selection = Selection(anchor: buffer.boundary(atOrAfter: new.anchor), caret: buffer.boundary(atOrAfter: new.caret))
    goalColumn = nil
    history.closeStep()
  }

  package mutating func move(to offset: Int) {
    isMarking = false
    select(Selection(caret: offset))
  }

  /// Returns the text that was removed.
  @discardableResult
  package mutating func replace(_ range: Range<Int>, with text: String, as kind: Edit.Kind = .single) -> String {
    let removed = buffer.string(in: range)
    history.record(
      Edit(offset: range.lowerBound, removed: removed, inserted: text, selectionBefore: selection, kind: kind))
    apply(Change(range: range, text: text))
    return removed
  }

  /// The step that undo or redo would take.
  func nextStep(isRedo: Bool) -> Edit? { history.next(isRedo: isRedo) }

  package mutating func undo() -> Edit? {
    guard let edit = history.undo() else { return nil }
    apply(Change(range: edit.offset..<edit.offset + edit.inserted.utf8.count, text: edit.removed))
    select(edit.selectionBefore)
    return edit
  }

  package mutating func redo() -> Edit? {
    guard let edit = history.redo() else { return nil }
    apply(Change(range: edit.offset..<edit.offset + edit.removed.utf8.count, text: edit.inserted))
    return edit
  }

  package mutating func markSaved() {
    history.closeStep()
    savedState = history.state
  }

  /// The changes since the last call.
  package mutating func takeChanges() -> [Change] {
    defer { changes = [] }
    return changes
  }

  private mutating func apply(_ change: Change) {
    buffer.replace(change.range, with: ArraySlice(change.text.utf8))
    changes.append(change)
    selection = Selection(caret: buffer.boundary(atOrAfter: change.range.lowerBound + change.text.utf8.count))
    isMarking = false
    goalColumn = nil
  }
}
