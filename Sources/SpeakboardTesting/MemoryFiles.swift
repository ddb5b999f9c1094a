import SpeakboardCore

/// Files that last as long as the reader. Nothing is journalled, and no preference is kept.
struct MemoryFiles: FileStore {
  /// By their paths.
  private(set) var texts: [String: TextBuffer] = [:]
  private var openPath: String?

  init() {}

  init(opening text: TextBuffer, at path: String?) {
    openPath = path
    if let path { texts[path] = text }
  }

  func journal(_ changes: [Change]) {}

  mutating func save(_ text: TextBuffer, as request: SaveRequest, progress: JobProgress) -> SaveOutcome {
    guard let path = request.name?.trimmed ?? openPath else { return .failed(reason: .phrase(.noFile)) }
    if path != openPath, texts[path] != nil, !request.overwrites { return .alreadyExists }
    texts[path] = text
    openPath = path
    return .saved(name: path.fileName)
  }

  func answerRecovery(isWanted: Bool, over text: TextBuffer) -> TextBuffer? { nil }

  func store(_ preference: Preference) {}

  func takeNotes() -> [Content] { [] }
}
