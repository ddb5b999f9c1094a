/// A voice of speech-dispatcher, as the `voice` setting names it: `speechd`, `speechd:MODULE` or `speechd:MODULE/VOICE`.
struct DispatcherVoice: Equatable, Sendable {
  static let kind: String = "speechd"

  /// Nil for the user's own default, as is `voice`.
  var module: String?
  var voice: String?

  var name: String { Self.kind + (module.map { ":" + $0 } ?? "") + (voice.map { "/" + $0 } ?? "") }

  init(module: String? = nil, voice: String? = nil) {
    self.module = module
    self.voice = voice
  }

  /// Nil for the name of any other kind of voice.
  init?(named name: String) {
    let parts = name.split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
    guard parts[0].lowercased() == Self.kind else { return nil }
    guard parts.count == 2 else { return }
    let names = parts[1].split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    module = names.first
    voice = names.dropFirst().first
  }
}

/// Why speech-dispatcher cannot speak.
enum DispatcherFailure: Error {
  case noLibrary
  /// No server is running, and none could be started.
  case noServer
  /// The server or its module has died or hung.
  case noAnswer
  case refused
  case unknownVoice
}
