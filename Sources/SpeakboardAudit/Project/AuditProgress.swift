import SpeakboardText

/// How far an audit has come, for another thread to tell.
package final class AuditProgress: Sendable {
  private struct State {
    var done = 0
    var total = 0
    var language = ""
  }

  private let state = Locked(State())

  package var fileCount: Int { state.withLock { $0.total } }
  package var sentence: String {
    state.withLock { state in
      // All of a project's Swift is parsed before its first file is done.
      let lead = state.done == 0 ? "Reading" : "Read \(state.done) of"
      return "\(lead) \(counted(state.total, "file"))\(state.language)."
    }
  }

  package init() {}

  /// `language` says which of several is being read.
  func start(fileCount: Int, language: String?) {
    state.withLock { $0 = State(total: fileCount, language: language.map { " for \($0)" } ?? "") }
  }

  func advance() { state.withLock { $0.done += 1 } }
}
