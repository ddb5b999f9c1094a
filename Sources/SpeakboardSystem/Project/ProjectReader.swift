import SpeakboardCore

/// Reads the files of a project for one job, and knows whose lines may be shown.
struct ProjectReader: Sendable {
  let files: ProjectFiles
  let rules: PrivacyRules
  let progress: JobProgress

  var ownText: ProjectText? {
    files.all.first { $0.path == files.ownPath }.flatMap { try? ProjectText($0, root: files.root) }
  }

  /// A file with secrets shows its lines only to a search that was made from it.
  func mayShow(_ path: String) -> Bool {
    path == files.ownPath || rules.privacy(of: path.path(from: files.root)).sharesWords
  }

  /// Does `work` for each of `some` that is text, and adds those that cannot be read to `unread`.
  func map<Output: Sendable>(_ some: [ProjectFiles.File], unread: inout Int, work: @Sendable (ProjectText) -> Output?)
    throws(IOError) -> [Output]
  {
    let failures = Locked(0)
    defer { unread += failures.withLock { $0 } }
    return try ProjectFiles.map(some, progress: progress) { file in
      do {
        return try ProjectText(file, root: files.root).flatMap(work)
      } catch {
        failures.withLock { $0 += 1 }
        return nil
      }
    }
  }
}
