import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Where a session's texts and preferences are kept. It is lent to a job for slow work, and not used meanwhile.
package protocol FileStore: Sendable {
  mutating func open(_ path: String, isForReading: Bool, progress: JobProgress) throws(IOError) -> Opened
  /// Opens the file of a document that was waiting for its encoding.
  mutating func decode(_ id: DocumentID, as encoding: String, progress: JobProgress) throws(IOError) -> Opened
  mutating func journal(_ changes: [Change], of id: DocumentID)
  /// If `progress` is stopped in time, the file stays as it was.
  mutating func save(_ text: TextBuffer, as request: SaveRequest, progress: JobProgress) -> SaveOutcome
  /// The text that is on disk now. It is empty for a file that was never saved.
  func savedText(of id: DocumentID, progress: JobProgress) throws(IOError) -> TextBuffer
  /// Returns the text on disk, as `savedText` does, and makes it the base for later edits.
  /// `prepare` gets the text first. If `progress` is stopped by the time that it returns, the base stays as it was.
  mutating func reload(_ id: DocumentID, progress: JobProgress, prepare: (TextBuffer) -> Void) throws(IOError)
    -> TextBuffer
  /// Tells of each change on disk once. With `isThorough`, takes the time to read large files.
  mutating func takeDiskNews(isThorough: Bool) -> [DiskNews]
  /// Keeps a text that is about to be discarded, so that the user can have it back.
  mutating func setAside(_ text: TextBuffer, of id: DocumentID) throws(IOError)
  /// The newest text that was set aside or, if `text` is one of those texts, the next older. Nil if there is none.
  func discardedText(of id: DocumentID, after text: TextBuffer) -> DiscardedText?
  /// Closes a document and removes its journal.
  mutating func close(_ id: DocumentID, as document: Document)
  /// Returns the recovered text if the user wants it. `text` is the text that is open.
  mutating func answerRecovery(of id: DocumentID, isWanted: Bool, over text: TextBuffer) -> TextBuffer?
  mutating func store(_ preference: Preference)
  /// What the user should be told, such as that something could not be written.
  mutating func takeNotes() -> [Content]
}

/// One of the texts that were set aside for a file.
package struct DiscardedText: Sendable {
  let text: TextBuffer
  /// The text's number among the file's discarded texts. Nil if it is the only one.
  let position: Content?

  /// Picks the text after `current`, going round at the end. `read` gives each of the texts, newest first.
  package init?(after current: TextBuffer, count: Int, read: (Int) -> TextBuffer?) {
    guard count > 0 else { return nil }
    let shown = (0..<count).first {
      read($0).map { $0.count == current.count && Change(from: $0, to: current) == nil } == true
    }
    let index = shown.map { ($0 + 1) % count } ?? 0
    guard let text = read(index) else { return nil }
    self.text = text
    position = count > 1 ? .position(index + 1, of: count) : nil
  }
}
