import SpeakboardCore
import SpeakboardSystem

/// What is kept for the next run: preferences, learnt words and places. Each call returns what could not be.
struct UserMemory: Sendable {
  let folders: UserFolders
  let learntWords: LearntWordStore

  var places: PlaceStore { PlaceStore(in: folders) }

  func store(_ preference: Preference, identity: (DocumentID) -> String?) -> [Content] {
    do {
      switch preference {
      case .setting(let name, let value, let profile):
        try SettingsFile.store(name, value: value, profile: profile, at: folders.settingsPath)
      case .word(let word): try folders.addPersonalWord(word)
      case .recentCharacters(let characters): try folders.storeRecentCharacters(characters)
      case .learnt(let learnt): learntWords.add(learnt)
      case .forgetting: try learntWords.erase()
      case .bookmarks(let bookmarks, let id):
        guard let identity = identity(id) else { return [] }
        return store(bookmarks, in: identity)
      }
      return []
    } catch {
      return [error.content]
    }
  }

  /// The most recent comes first.
  func keepPlaces(in files: [(identity: String, document: Document)]) -> [Content] {
    let existing = files.filter(\.identity.fileExists)
    var problems: [Content] = []
    for (identity, document) in existing {
      try? folders.storeCaret(document.caret, in: identity)
      // Edits that were not saved have moved them to where the file has other words.
      if !document.isModified, !document.bookmarks.isEmpty { problems += store(document.bookmarks, in: identity) }
    }
    try? places.addRecent(existing.map(\.identity))
    return problems
  }

  func saveLearntWords() -> [Content] {
    do {
      try learntWords.save()
      return []
    } catch {
      return [.phrase(.wordsNotKept, ["reason": error.content])]
    }
  }

  private func store(_ bookmarks: [Bookmark], in identity: String) -> [Content] {
    do {
      try places.store(bookmarks, in: identity)
      return []
    } catch {
      return [.phrase(.bookmarksNotKept, ["reason": error.content])]
    }
  }
}
