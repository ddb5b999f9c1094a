import SpeakboardCore
import SpeakboardHarness

/// `speakboard run` on a pseudo-terminal, heard through its transcript.
final class RunListener {
  static let bash = ["env", "PS1=$ ", "HISTFILE=", "bash", "--norc"]
  static let review = Keys.function(12)

  let terminal: PseudoTerminal
  private let sandbox: Sandbox
  private var taken = 0

  var transcript: [String] { ((try? sandbox.text("said")) ?? "").lines.dropLast() }

  init(_ command: [String], options: [String] = ["--no-speech"], in sandbox: Sandbox) throws {
    self.sandbox = sandbox
    sandbox.environment["PATH"] = Sandbox.speakboard.parentFolder + ":/usr/bin:/bin"
    terminal = try PseudoTerminal([Sandbox.speakboard, "run", "--transcript", "said"] + options + command, in: sandbox)
  }

  /// A shell at its prompt, with the opening hint behind it.
  static func shell(options: [String] = ["--no-speech"], in sandbox: Sandbox) throws -> RunListener {
    let listener = try RunListener(bash, options: options, in: sandbox)
    try listener.hear(upTo: options.contains("scanning=step") ? "Choose Review to read the screen." : "F12 to review.")
    return listener
  }

  /// What is said from the last call on, up to this line.
  @discardableResult
  func hear(upTo last: String) throws -> [String] { try hear(last) { $0 == last } }

  @discardableResult
  func send(_ keys: String, hearing last: String) throws -> [String] {
    try terminal.send(keys)
    return try hear(upTo: last)
  }

  /// The next line, whatever it is.
  @discardableResult
  func answer(to keys: String) throws -> String {
    try terminal.send(keys)
    return try hear("an answer") { _ in true }[0]
  }

  /// What a command says, up to the next prompt.
  @discardableResult
  func run(_ line: String, upTo last: String = "dollar") throws -> [String] {
    try answer(to: Keys.paste(line))
    return try send(Keys.enter, hearing: last)
  }

  private func hear(_ what: String, until isLast: (String) -> Bool) throws -> [String] {
    do {
      try wait(for: what) {
        terminal.skip()
        return transcript.dropFirst(taken).contains(where: isLast)
      }
    } catch {
      throw HarnessError("expected \(what) after \(transcript.suffix(12))")
    }
    let new = transcript.dropFirst(taken)
    let end = (new.firstIndex(where: isLast) ?? taken) + 1
    defer { taken = end }
    return Array(new[..<end])
  }
}
