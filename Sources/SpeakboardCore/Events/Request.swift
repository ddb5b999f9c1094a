/// Work that a session cannot do, and its driver can.
enum Request: Sendable {
  /// It has to be the last thing that comes of a key, since only later keys wait for it.
  case save(SaveRequest, TextBuffer)
  /// Unsaved edits are discarded.
  case quit
  case copy(String)
  case store(Preference)
  case answerRecovery(isWanted: Bool, TextBuffer)
  /// Keys wait until it ends.
  case run(Job)
  /// Nothing waits for it. It takes the place of any other background job.
  case runInBackground(Job)
}

/// Something to remember for the next run.
package enum Preference: Sendable {
  case setting(name: String, value: String)
  case word(String)
  case recentCharacters([String])
}

package struct SaveRequest: Equatable, Sendable {
  /// A new name, or nil for the file that is open.
  package var name: String?
  /// The user has agreed to replace what is on disk.
  package var overwrites: Bool = false
  package var convertsToUTF8: Bool = false
  var thenQuits: Bool = false
}

package enum SaveOutcome: Sendable {
  case saved(name: String)
  case changedOnDisk
  case alreadyExists
  case cannotEncode(reason: Content)
  case failed(reason: Content)
  /// The user stopped it, and the file is as it was.
  case stopped

  var isSaved: Bool {
    guard case .saved = self else { return false }
    return true
  }
}
