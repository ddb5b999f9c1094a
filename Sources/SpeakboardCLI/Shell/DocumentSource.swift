import SpeakboardCore
import SpeakboardSystem

/// Where an editor's text comes from: a file, the practice page, or nowhere.
struct DocumentSource: Sendable {
  let path: String?
  let encoding: String?
  let practiceText: String?

  /// Reads the text, and restores what its journal holds.
  func open(at place: Place?, in folders: UserFolders) throws(Refusal) -> (
    document: OpenDocument, opening: DocumentOpening
  ) {
    let (file, text) = try read()
    var document = OpenDocument(
      file, text: text, identity: practiceText == nil ? "untitled" : "practice", folders: folders)
    let opening = document.opening(of: text, at: place)
    return (document, opening)
  }

  private func read() throws(Refusal) -> (DocumentFile?, TextBuffer) {
    guard let path else { return (nil, TextBuffer(practiceText ?? "")) }
    do {
      return try DocumentFile.open(path, encoding: encoding)
    } catch {
      throw Refusal(.phrase(.cannotOpen, ["name": .name(path), "reason": error.content]))
    }
  }
}
