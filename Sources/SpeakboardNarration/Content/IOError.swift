import SpeakboardText

/// Why a file, another program or an outside library could not be used. It can be said in the user's language.
package enum IOError: Error, Equatable, Sendable {
  /// The user stopped the job.
  case stopped
  /// Another program changed the file while Speakboard was writing it.
  case changedMeanwhile
  case noPermission
  /// There is no program with this name.
  case noProgram(String)
  /// Any cause that no caller treats in a way of its own.
  case other(Content)

  package var content: Content {
    switch self {
    case .stopped: .phrase(.cancelled)
    case .changedMeanwhile: .phrase(.notSaved)
    case .noPermission: .phrase(.noPermission)
    case .noProgram(let name): .phrase(.noProgram, ["name": .name(name)])
    case .other(let content): content
    }
  }

  package init(_ content: Content) {
    self = .other(content)
  }
}
