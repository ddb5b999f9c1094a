/// Gathers the changes for the journal. It has an unfinished braille word too, which the document does not.
struct ChangeLog: Sendable {
  private var draft: Change?

  var hasDraft: Bool { draft != nil }

  /// Takes the old draft out before any edit, and puts the new one in after.
  mutating func takeChanges(from stage: inout Stage) -> [Change] {
    var changes = stage.surface.text.takeChanges()
    guard stage.surface.isJournalled else { return [] }
    let old = exchange(&draft, with: Self.draft(on: stage))
    guard old != draft || !changes.isEmpty else { return [] }
    if let old { changes.insert(old.retraction, at: 0) }
    if let draft { changes.append(draft) }
    return changes
  }

  private static func draft(on stage: Stage) -> Change? {
    guard stage.dialog == nil, let text = stage.tools.panel.typist.cells.draft(in: stage.environment) else {
      return nil
    }
    let caret = stage.surface.text.caret
    return Change(range: caret..<caret, text: text)
  }
}
