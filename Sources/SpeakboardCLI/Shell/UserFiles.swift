import SpeakboardCore
import SpeakboardSystem

/// The real files of a session: the user's preferences, and the document if there is one.
struct UserFiles: FileStore {
  private(set) var document: OpenDocument?
  private let folders: UserFolders
  private var notes: [Content] = []

  init(document: OpenDocument?, folders: UserFolders) {
    self.document = document
    self.folders = folders
  }

  mutating func journal(_ changes: [Change]) { document?.journal(changes) }

  mutating func save(_ text: TextBuffer, as request: SaveRequest, progress: JobProgress) -> SaveOutcome {
    document?.save(text, as: request, progress: progress) ?? .failed(reason: .phrase(.noFile))
  }

  mutating func answerRecovery(isWanted: Bool, over text: TextBuffer) -> TextBuffer? {
    document?.answerRecovery(isWanted: isWanted, over: text)
  }

  mutating func store(_ preference: Preference) {
    do {
      switch preference {
      case .setting(let name, let value): try SettingsFile.store(name, value: value, at: folders.settingsPath)
      case .word(let word): try folders.addPersonalWord(word)
      case .recentCharacters(let characters): try folders.storeRecentCharacters(characters)
      }
    } catch {
      notes.append(error.content)
    }
  }

  mutating func takeNotes() -> [Content] {
    let taken = notes + (document?.notes ?? [])
    notes = []
    document?.notes = []
    return taken
  }
}
