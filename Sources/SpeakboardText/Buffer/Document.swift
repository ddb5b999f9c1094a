/// Text being edited, with its selection and undo history.
package struct Document: Sendable {
  package private(set) var buffer: TextBuffer
  package private(set) var selection: Selection = Selection(caret: 0)
  /// While set, plain movement extends the selection.
  package var isMarking: Bool = false
  /// The column that Up and Down aim for across short lines.
  package var goalColumn: Int?
  /// Changes with every edit, undo and redo.
  package private(set) var revision: Int = 0
  /// The most bytes that the document has held, which undo or paste may bring back.
  package private(set) var greatestSize: Int
  package var tracked: TrackedOffsets = TrackedOffsets()
  package var privacy: Privacy = .ordinary
  package var typed: TypedText = TypedText()
  /// Whether another program has removed the document's file, or written other text to it.
  package var hasLostFile: Bool = false
  private var history = UndoHistory()
  private var savedState = 0
  private var changes: [Change] = []

  package var caret: Int { selection.caret }
  package var text: String { buffer.string(in: buffer.whole) }
  package var selectedText: String { buffer.string(in: selection.range) }
  /// How many characters of its line stand before the caret.
  package var column: Int { buffer.string(in: buffer.lineStart(at: caret)..<caret).count }
  package var hasEdits: Bool { history.state != savedState }
  /// Whether closing the document would lose text.
  package var isModified: Bool { hasEdits || (hasLostFile && buffer.count > 0) }

  package init(_ buffer: TextBuffer = TextBuffer()) {
    self.buffer = buffer
    greatestSize = buffer.count
  }

  /// The range of up to `reach` bytes on each side of the caret.
  package func range(within reach: Int) -> Range<Int> { (caret - reach..<caret + reach).clamped(to: buffer.whole) }

  package mutating func select(_ new: Selection) {
    selection = Selection(anchor: buffer.boundary(atOrAfter: new.anchor), caret: buffer.boundary(atOrAfter: new.caret))
    goalColumn = nil
    history.closeStep()
  }

  package mutating func move(to offset: Int) {
    isMarking = false
    select(Selection(caret: offset))
  }

  /// Moves the caret as `move(to:)` does, except that it extends a selection that was begun with the mark.
  package mutating func jump(to offset: Int) {
    select(Selection(anchor: isMarking ? selection.anchor : offset, caret: offset))
  }

  package mutating func follow(_ conventions: TextConventions) { buffer.conventions = conventions }

  /// Adds text that has arrived from outside. This is not an edit, so it cannot be undone.
  package mutating func append(_ text: String) {
    buffer.replace(buffer.count..<buffer.count, with: ArraySlice(text.utf8))
    revision += 1
    greatestSize = max(greatestSize, buffer.count)
  }

  /// Takes the text that is now on disk, in one undo step. The caret and the tracked offsets stay with their lines.
  /// A converted document starts afresh, with no undo history. So does one whose byte for ending lines has changed.
  /// If `progress` is stopped during the comparison, the document stays as it was.
  package mutating func reload(_ saved: TextBuffer, as kind: Edit.Kind, progress: JobProgress) {
    let line = buffer.lineNumber(at: caret)
    guard saved.lineBreak == buffer.lineBreak, saved.marks == nil else {
      var fresh = Document(saved)
      fresh.revision = revision + 1
      fresh.bookmarks = bookmarks
      fresh.privacy = privacy
      fresh.move(to: saved.start(ofLine: line) ?? 0)
      self = fresh
      return
    }
    guard let needed = buffer.lineChanges(to: saved, progress: progress) else { return }
    let place = needed.reversed().reduce(caret) { $1.moving($0) }
    replace(needed, as: kind)
    move(to: place)
    markSaved()
    changes = []
  }

  /// Returns the text that was removed.
  @discardableResult
  package mutating func replace(_ range: Range<Int>, with text: String, as kind: Edit.Kind = .single) -> String {
    let part = Edit.Part(offset: range.lowerBound, removed: buffer.string(in: range), inserted: text)
    history.record(Edit(parts: [part], caretBefore: caret, kind: kind, bookmarks: tracked.bookmarks))
    apply([part.doing], isTyped: kind.isTyped)
    return part.removed
  }

  /// Makes all `changes` in one undo step. They must be in order, with ranges in the text as it is now.
  package mutating func replace(_ changes: [Change], as kind: Edit.Kind) {
    guard !changes.isEmpty else { return }
    var parts: [Edit.Part] = []
    var growth = 0
    for change in changes {
      let removed = buffer.string(in: change.range)
      parts.append(Edit.Part(offset: change.range.lowerBound + growth, removed: removed, inserted: change.text))
      growth += change.growth
    }
    history.record(Edit(parts: parts, caretBefore: caret, kind: kind, bookmarks: tracked.bookmarks))
    apply(parts.map(\.doing))
  }

  /// Makes the text the same as `recovered`, in one undo step.
  package mutating func restore(_ recovered: TextBuffer) {
    if let change = Change(from: buffer, to: recovered) { replace(change.range, with: change.text) }
  }

  /// The step that undo or redo would take.
  package func nextStep(isRedo: Bool) -> Edit? { history.next(isRedo: isRedo) }

  package mutating func undo() {
    guard let edit = history.undo(leaving: tracked.bookmarks) else { return }
    apply(edit.parts.reversed().map(\.undoing))
    tracked.restoreBookmarks(edit.bookmarks)
    // Undo restores no selection: the user would not hear of it, and the next letter would delete it.
    move(to: edit.caretBefore)
  }

  package mutating func redo() {
    guard let edit = history.redo(leaving: tracked.bookmarks) else { return }
    apply(edit.parts.map(\.doing))
    tracked.restoreBookmarks(edit.bookmarks)
  }

  package mutating func markSaved() {
    history.closeStep()
    savedState = history.state
    hasLostFile = false
  }

  /// The changes since the last call.
  package mutating func takeChanges() -> [Change] {
    defer { changes = [] }
    return changes
  }

  /// Applies the changes, and leaves the caret after the last one.
  private mutating func apply(_ new: [Change], isTyped: Bool = false) {
    for change in new {
      buffer.replace(change.range, with: ArraySlice(change.text.utf8))
      tracked.move(change.moving)
      typed.follow(change, isTyped: isTyped)
    }
    changes += new
    revision += 1
    greatestSize = max(greatestSize, buffer.count)
    if let last = new.last {
      selection = Selection(caret: buffer.boundary(atOrAfter: last.retraction.range.upperBound))
    }
    isMarking = false
    goalColumn = nil
  }
}
