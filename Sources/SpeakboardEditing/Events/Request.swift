import SpeakboardNarration
import SpeakboardText

/// Work that a session cannot do, and its driver can.
package enum Request: Sendable {
  /// This request must be the last event that comes of a key, since only later keys wait for the task.
  case files(FileTask)
  case quit
  /// Quits, and tells the program that started the editor that the editing failed.
  case abort
  case close(DocumentID, Document)
  case copy(String)
  /// Sends a key to the program in the terminal.
  case type(Keystroke)
  /// Cuts off what was being said before.
  case hush
  case store(Preference)
  /// A setting has changed for this run only.
  case followSettings
  case answerRecovery(DocumentID, isWanted: Bool, TextBuffer)
  /// Keys wait until the job ends.
  case run(Job)
  /// Nothing waits for this job, which replaces any other background job.
  case runInBackground(Job)
}

/// Work on files that may be slow. Each task's result comes back as a `DocumentsStep`.
package enum FileTask: Sendable {
  case save(SaveRequest, TextBuffer)
  case open(String, OpeningGoal)
  /// With `keepsOld`, a text that the file no longer holds is set aside.
  case reload(DocumentID, Document, keepsOld: Bool)
  /// Finds the next place where the text differs from its file.
  case compare(DocumentID, Document)
  case decode(DocumentID, String)
  /// Looks whether each file still holds what was read from it.
  case check(Departure)
  /// Keeps texts that are about to be discarded.
  case setAside([DocumentID: Document], Departure)
  case restore(DocumentID, TextBuffer)
}

/// What a file is opened for.
package enum OpeningGoal: Sendable {
  case editing, reading
  case place(LineAndColumn)
  /// To go to the error with this index among those that a command's output names.
  case error(Int, isForReading: Bool)
}

/// Something to remember for the next run.
package enum Preference: Sendable {
  case setting(name: String, value: String, profile: FileKind?)
  case word(String)
  case recentCharacters([String])
  case learnt(LearntWords)
  /// Erases all that was learnt.
  case forgetting
  case forgettingWord(String)
  case bookmarks([Bookmark], DocumentID)
}

/// Closing, quitting or aborting, and what the user has answered on the way.
package struct Departure: Equatable, Sendable {
  package enum Kind: Sendable {
    case close, quit, abort
  }

  package let kind: Kind
  /// The documents that the user has chosen not to save.
  package var declined: Set<DocumentID> = []
  /// "Closed" need not be said, because something else, such as "Saved", has been.
  package var isQuiet: Bool

  package init(kind: Kind, isQuiet: Bool = false) {
    self.kind = kind
    self.isQuiet = isQuiet
  }
}

package struct SaveRequest: Equatable, Sendable {
  package var document: DocumentID
  /// A new name, or nil for the file that is open.
  package var name: String?
  /// The user has agreed to replace what is on disk.
  package var overwrites: Bool = false
  package var convertsToUTF8: Bool = false
  /// What the user was doing when asked whether to save.
  package var pendingDeparture: Departure?

  package init(document: DocumentID = .first, name: String? = nil, pendingDeparture: Departure? = nil) {
    self.document = document
    self.name = name
    self.pendingDeparture = pendingDeparture
  }
}

package enum SaveOutcome: Sendable {
  /// A new name may make a text more private, and never less.
  case saved(name: String, path: String, privacy: Privacy)
  case changedOnDisk
  case alreadyExists
  case cannotEncode(reason: Content)
  case failed(reason: Content)
  /// The user stopped the save, and the file is as it was.
  case stopped

  package var isSaved: Bool {
    guard case .saved = self else { return false }
    return true
  }
}
