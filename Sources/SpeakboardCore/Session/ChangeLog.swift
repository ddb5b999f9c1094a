/// Gathers the changes for the journals. They have what is being composed too, which the document does not.
struct ChangeLog: Sendable {
  private var draft: (id: DocumentID, change: Change)?

  var documentWithDraft: DocumentID? { draft?.id }

  /// Takes the old draft out before any edit, and puts the new one in after.
  mutating func takeChanges(from stage: inout Stage) -> [DocumentChanges] {
    var all = stage.surface.takeChanges()
    let old = exchange(&draft, with: Self.draft(on: stage))
    guard old?.id != draft?.id || old?.change != draft?.change || !all.isEmpty else { return [] }
    if let old { all.insert(DocumentChanges(id: old.id, changes: [old.change.retraction]), at: 0) }
    if let draft { all.append(DocumentChanges(id: draft.id, changes: [draft.change])) }
    return all
  }

  private static func draft(on stage: Stage) -> (id: DocumentID, change: Change)? {
    guard let id = stage.surface.documentID, stage.dialog == nil else { return nil }
    guard let text = stage.composition?.draft(in: stage.typingEnvironment), !text.isEmpty else { return nil }
    let caret = stage.surface.text.caret
    return (id, Change(range: caret..<caret, text: text))
  }
}
