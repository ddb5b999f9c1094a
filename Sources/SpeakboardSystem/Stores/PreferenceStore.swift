import SpeakboardCore

/// Keeps preferences, learnt words and places for the next run. Each call returns what to say of any failure.
struct PreferenceStore: Sendable {
  private let folders: UserFolders
  private let learntWords: LearntWordStore
  /// Each file's bookmarks as this editor last read or stored them, to tell its own changes from another editor's.
  private var knownBookmarks: [String: [Bookmark]] = [:]

  var places: FileHistory { FileHistory(in: folders) }

  init(folders: UserFolders, learntWords: LearntWordStore) {
    self.folders = folders
    self.learntWords = learntWords
  }

  /// Gives a document that has just been opened its bookmarks and its caret.
  mutating func recallPlaces(in document: inout Document, of file: WatchedFile) {
    let bookmarks = places.bookmarks(in: file.identity)
    knownBookmarks[file.identity] = bookmarks
    document.bookmarks = bookmarks
    let isConverted = document.buffer.marks != nil
    let caret =
      isConverted
      ? places.readingPlace(in: file.identity)?.offset(in: document.buffer) : places.caret(in: file.identity)
    if !document.isModified, let caret { document.move(to: caret) }
  }

  mutating func store(_ preference: Preference, files: [DocumentID: WatchedFile]) -> [Content] {
    do {
      switch preference {
      case .setting(let name, let value, let profile):
        try SettingsFile.store(name, value: value, profile: profile, at: folders.settingsPath)
      case .word(let word): try folders.addPersonalWord(word)
      case .recentCharacters(let characters): try folders.storeRecentCharacters(characters)
      case .learnt(let learnt): learntWords.add(learnt)
      case .forgetting: try learntWords.erase()
      case .forgettingWord(let word): return forget(word)
      case .bookmarks(let bookmarks, let id):
        guard let file = files[id] else { return [] }
        return store(bookmarks, in: file)
      }
      return []
    } catch {
      return [error.content]
    }
  }

  /// Stores each file's caret and bookmarks, and adds it to the recent files. `open` has the most recent first.
  mutating func keepPlaces(in open: [(file: WatchedFile, document: Document)]) -> [Content] {
    let kept = open.filter { $0.file.privacy.leavesTraces && $0.file.identity.fileExists }
    var problems: [Content] = []
    for (file, document) in kept {
      if document.buffer.marks == nil {
        try? places.storeCaret(document.caret, in: file.identity)
      } else {
        try? places.store(
          readingPlace: file.storable(Bookmark(at: document.caret, in: document.buffer)), in: file.identity)
      }
      // A modified document's bookmarks are not stored, since its edits may have moved them off the saved file's words.
      if !document.isModified { problems += store(document.bookmarks, in: file) }
    }
    try? places.addRecent(kept.map(\.file.identity))
    return problems
  }

  func remember(encoding: String, of file: WatchedFile) {
    if file.privacy.leavesTraces { try? places.store(encoding: encoding, of: file.identity) }
  }

  func saveLearntWords() -> [Content] {
    do {
      try learntWords.save()
      return []
    } catch {
      return [.phrase(.wordsNotKept, ["reason": error.content])]
    }
  }

  private func forget(_ word: String) -> [Content] {
    do {
      try learntWords.forget(word)
      return []
    } catch {
      return [.phrase(.wordNotForgotten, ["reason": error.content])]
    }
  }

  private mutating func store(_ bookmarks: [Bookmark], in file: WatchedFile) -> [Content] {
    let own = bookmarks.map(file.storable)
    let known = knownBookmarks[file.identity] ?? []
    guard file.privacy.leavesTraces, own != known else { return [] }
    do {
      try places.changeBookmarks(in: file.identity) { stored in
        let removed = Set(known).subtracting(own)
        let added = Set(own).subtracting(known)
        return added.union(stored).subtracting(removed).sorted { $0.offset < $1.offset }
      }
      knownBookmarks[file.identity] = own
      return []
    } catch {
      return [.phrase(.bookmarksNotKept, ["reason": error.content])]
    }
  }
}
