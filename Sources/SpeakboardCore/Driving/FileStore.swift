/// Where a session's texts and preferences are kept. It is lent to a job for slow work, and not used meanwhile.
package protocol FileStore: Sendable {
  mutating func journal(_ changes: [Change])
  /// If `progress` is stopped in time, the file stays as it was.
  mutating func save(_ text: TextBuffer, as request: SaveRequest, progress: JobProgress) -> SaveOutcome
  /// Returns the text to restore, if that is wanted. `text` is the one that is open.
  mutating func answerRecovery(isWanted: Bool, over text: TextBuffer) -> TextBuffer?
  mutating func store(_ preference: Preference)
  /// What the user should be told, such as that something could not be written.
  mutating func takeNotes() -> [Content]
}
