import SpeakboardFormats
import SpeakboardText

/// Code that builds screens and was not read. It is an error, so that a pass means that the screens were checked.
struct UnreadSource: FindingKind {
  /// A file that builds screens and was not read.
  struct File: Sendable {
    let path: String
    let line: Int
    let language: UnreadLanguage
    /// What went wrong, for a language that is otherwise read.
    var obstacle: String?
    /// Whether the obstacle is this file's own. Accepting such a file accepts no other.
    var isBroken: Bool = false
  }

  let id: String = "unread-source"
  let severity: Finding.Severity = .error
  let summary: String = "Code builds screens, and Speakboard could not read it."

  func finding(forBroken file: File) -> Finding {
    let message = """
      This file may build screens and was not checked: \(file.obstacle ?? ""). \
      Mend it, leave it out with --exclude, or update the baseline.
      """
    return Finding(
      rule: id, severity: severity, file: file.path, line: file.line, key: "", message: message,
      lastingName: file.path.fileName)
  }

  /// One finding for the files of one language.
  func finding(for files: [File]) -> Finding? {
    guard let first = files.first else { return nil }
    let name = first.language.name
    let subject =
      files.count == 1 ? "1 \(name) file builds screens and was" : "\(files.count) \(name) files build screens and were"
    let cause = first.obstacle.map { " not checked: \($0)." } ?? " not checked, since \(name) is not read."
    let message = """
      \(subject)\(cause) Capture \(first.language.capture), and audit the capture. \
      To accept this, add "acceptUnread": ["\(name)"] to \(AuditOptions.fileName), or update the baseline.
      """
    return Finding(
      rule: id, severity: severity, file: first.path, line: first.line, key: "", message: message, lastingName: name)
  }
}
