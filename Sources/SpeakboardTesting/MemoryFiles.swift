import SpeakboardCore
import SpeakboardFormats

/// In-memory files that last as long as the `Reader`. A real file can be read, but nothing is written to disk.
struct MemoryFiles: FileStore {
  /// The text of each file, by its path.
  private(set) var texts: [String: TextBuffer] = [:]
  private var openPaths: [DocumentID: String] = [:]
  /// The discarded versions of each file, by its path, newest first.
  private var discarded: [String?: [TextBuffer]] = [:]
  private var lastID = DocumentID.first
  private var folder = ""

  init() {}

  init(opening text: TextBuffer, at path: String?, in folder: String = "") {
    self.folder = folder
    openPaths[.first] = path
    if let path { texts[path] = text }
  }

  mutating func open(_ path: String, isForReading: Bool, progress: JobProgress) throws(IOError) -> Opened {
    if let id = openPaths.first(where: { $0.value == path })?.key { return .already(id) }
    if texts[path] == nil, realPath(path).fileExists {
      do {
        texts[path] = TextBuffer(bytes: ArraySlice(try TextFile.read(realPath(path)).utf8))
      } catch {
        throw IOError(.phrase(.cannotOpen, ["name": .name(path), "reason": error.content]))
      }
    }
    lastID = lastID.next
    openPaths[lastID] = path
    var opening = DocumentOpening(Document(texts[path] ?? TextBuffer()), name: path.fileName)
    opening.id = lastID
    opening.isForReading = isForReading
    if texts[path] == nil { opening.notes = [.phrase(.newFile)] }
    return .new(opening)
  }

  func decode(_ id: DocumentID, as encoding: String, progress: JobProgress) -> Opened { .already(id) }

  func journal(_ changes: [Change], of id: DocumentID) {}

  mutating func save(_ text: TextBuffer, as request: SaveRequest, progress: JobProgress) -> SaveOutcome {
    let openPath = openPaths[request.document]
    guard let path = request.name?.trimmed ?? openPath else { return .failed(reason: .phrase(.noFile)) }
    if path != openPath, openPaths.values.contains(path) { return .failed(reason: .phrase(.openElsewhere)) }
    if path != openPath, texts[path] != nil || realPath(path).fileExists, !request.overwrites { return .alreadyExists }
    texts[path] = text
    openPaths[request.document] = path
    return .saved(name: path.fileName, path: realPath(path), privacy: .ordinary)
  }

  func savedText(of id: DocumentID, progress: JobProgress) -> TextBuffer {
    guard let path = openPaths[id], let text = texts[path] else { return TextBuffer() }
    return text
  }

  func reload(_ id: DocumentID, progress: JobProgress, prepare: (TextBuffer) -> Void) throws(IOError) -> TextBuffer {
    let text = savedText(of: id, progress: progress)
    prepare(text)
    guard !progress.isStopped else { throw .stopped }
    return text
  }

  func takeDiskNews(isThorough: Bool) -> [DiskNews] { [] }

  mutating func setAside(_ text: TextBuffer, of id: DocumentID) {
    discarded[openPaths[id], default: []].insert(text, at: 0)
  }

  func discardedText(of id: DocumentID, after text: TextBuffer) -> DiscardedText? {
    let kept = discarded[openPaths[id]] ?? []
    return DiscardedText(after: text, count: kept.count) { kept[$0] }
  }

  mutating func close(_ id: DocumentID, as document: Document) { openPaths[id] = nil }

  func answerRecovery(of id: DocumentID, isWanted: Bool, over text: TextBuffer) -> TextBuffer? { nil }

  func store(_ preference: Preference) {}

  func takeNotes() -> [Content] { [] }

  private func realPath(_ path: String) -> String { path.path(from: folder) }
}
