/// The caret, and the other end of the selection.
package struct Selection: Equatable, Sendable {
  package var anchor: Int
  package var caret: Int
  package var range: Range<Int> { min(anchor, caret)..<max(anchor, caret) }

  package init(anchor: Int? = nil, caret: Int) {
    self.anchor = anchor ?? caret
    self.caret = caret
  }
}

/// One undo step: `removed` stood at `offset`, and `inserted` stands there now.
package struct Edit: Sendable {
  package enum Kind: Sendable {
    case typing, deleting, single
    /// Several matches, with all the text between them.
    case replacing(count: Int)
  }

  package var offset: Int
  package var removed: String
  package var inserted: String
  var selectionBefore: Selection
  var kind: Kind
  /// Names the text that this step leads to, to tell whether it is the saved one.
  var state: Int = 0

  /// Joins the next key to this step. A step is a word with the blanks after it, or a run of deletions.
  fileprivate mutating func absorb(_ next: Edit) -> Bool {
    switch (kind, next.kind) {
    case (.typing, .typing):
      let startsWord = inserted.last?.isBlank == true && next.inserted.first?.isBlank == false
      guard next.removed.isEmpty, next.offset == offset + inserted.utf8.count, !startsWord else { return false }
      inserted += next.inserted
    case (.deleting, .deleting) where next.offset == offset:
      removed += next.removed
    case (.deleting, .deleting) where next.offset + next.removed.utf8.count == offset:
      removed = next.removed + removed
      offset = next.offset
    default:
      return false
    }
    state = next.state
    return true
  }
}

/// The steps that undo and redo walk through.
struct UndoHistory: Sendable {
  private var done: [Edit] = []
  private var undone: [Edit] = []
  private var isStepOpen = false
  private var states = 0

  var state: Int { done.last?.state ?? 0 }

  mutating func record(_ edit: Edit) {
    var edit = edit
    states += 1
    edit.state = states
    undone = []
    if !isStepOpen || !done[done.count - 1].absorb(edit) { done.append(edit) }
    isStepOpen = true
  }

  func next(isRedo: Bool) -> Edit? { isRedo ? undone.last : done.last }

  mutating func closeStep() { isStepOpen = false }

  mutating func undo() -> Edit? {
    closeStep()
    guard let edit = done.popLast() else { return nil }
    undone.append(edit)
    return edit
  }

  mutating func redo() -> Edit? {
    closeStep()
    guard let edit = undone.popLast() else { return nil }
    done.append(edit)
    return edit
  }
}
