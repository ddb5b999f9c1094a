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
  package var sentence: String { state.withLock { "Read \($0.done) of \(counted($0.total, "file"))\($0.language)." } }

  package init() {}

  /// `language` says which of several is being read.
  func start(fileCount: Int, language: String?) {
    state.withLock { $0 = State(total: fileCount, language: language.map { " for \($0)" } ?? "") }
  }

  func advance() { state.withLock { $0.done += 1 } }
}
