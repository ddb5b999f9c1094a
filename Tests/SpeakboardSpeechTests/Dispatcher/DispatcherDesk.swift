import Foundation
import SpeakboardHarness
import SpeakboardSystem

/// A private sound server, a private speech-dispatcher that plays to it, and the program beside them.
struct DispatcherDesk {
  static let takeOver = "The chosen voice does not answer. Speaking with the standard voice."
  /// It has no pause, and takes several seconds.
  static let sentence = "All our lion men will mourn a lonely moon while we were running on a narrow lane."

  let sandbox: Sandbox
  let audio: AudioServer
  let server: DispatcherServer

  init(defaultModule: String = "espeak-ng", settings: [String] = []) throws {
    sandbox = try Sandbox()
    audio = try AudioServer(.pulseAudio, in: sandbox)
    server = try DispatcherServer(defaultModule: defaultModule, settings: settings, in: sandbox)
  }

  /// Returns the messages that it made.
  func say(_ arguments: String...) throws -> [DispatcherServer.Message] {
    let before = try server.messages.count
    let result = try sandbox.run([Sandbox.speakboard, "say", "--rate", "900"] + arguments)
    guard result.status == 0, result.errors.isEmpty else { throw HarnessError(result.errors) }
    return Array(try server.messages.dropFirst(before))
  }

  /// The editor on the file `a`, once its opening words have been cut off.
  func editor(_ text: String, voice: String = "speechd", _ options: String...) throws -> PseudoTerminal {
    let start = uptime()
    let arguments = [Sandbox.speakboard, try sandbox.write("a", text), "--voice", voice] + options
    let terminal = try PseudoTerminal(arguments, in: sandbox)
    try terminal.expect("for help")
    try audio.waitForSound(since: start)
    try terminal.send(Keys.escape)
    try audio.waitForSilence(since: uptime(), quiet: 0.4)
    return terminal
  }

  /// The seconds for which `work` makes sound.
  func span(of work: () throws -> Void) throws -> Double {
    let start = uptime()
    try work()
    try audio.waitForSound(since: start)
    return try audio.waitForSilence(since: start, quiet: 0.5).span
  }
}
