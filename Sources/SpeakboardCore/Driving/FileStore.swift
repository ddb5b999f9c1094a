/// Where a session's texts and preferences are kept. It is lent to a job for slow work, and not used meanwhile.
package protocol FileStore: Sendable {
  mutating func open(_ path: String, isForReading: Bool, progress: JobProgress) throws(Refusal) -> Opened
  mutating func journal(_ changes: [Change], of id: DocumentID)
  /// If `progress` is stopped in time, the file stays as it was.
  mutating func save(_ text: TextBuffer, as request: SaveRequest, progress: JobProgress) -> SaveOutcome
  /// The text that is on disk now. It is empty for a file that was never saved.
  func savedText(of id: DocumentID, progress: JobProgress) throws(Refusal) -> TextBuffer
  /// As `savedText`, and later edits count from it.
  mutating func reload(_ id: DocumentID, progress: JobProgress) throws(Refusal) -> TextBuffer
  /// Its unsaved edits are discarded.
  mutating func close(_ id: DocumentID, as document: Document)
  /// Returns the text to restore, if that is wanted. `text` is the one that is open.
  mutating func answerRecovery(of id: DocumentID, isWanted: Bool, over text: TextBuffer) -> TextBuffer?
  mutating func store(_ preference: Preference)
  /// What the user should be told, such as that something could not be written.
  mutating func takeNotes() -> [Content]
}
