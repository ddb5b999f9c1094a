/// A document as it is handed to a session.
package struct DocumentOpening: Sendable {
  package var document: Document
  /// Nil for a text that has no file yet.
  package var name: String?
  package var keyboard: Keyboard?
  /// Said after the name, such as "read-only".
  package var notes: [Content] = []
  /// Unsaved edits were found, for a file that has changed since.
  package var asksToRecover: Bool = false

  package init(_ document: Document, name: String?) {
    self.document = document
    self.name = name
  }
}
