import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem

/// A command line under `run`, in a terminal that answers its queries and sends keys in the modes that it sets.
struct LiveProgram {
  /// Seconds with nothing said after which an answer is over, and with no answer after which none will come.
  private static let quiet = 0.15
  private static let patience = 0.8

  private let terminal: PseudoTerminal
  private let sandbox: Sandbox
  private var model: ScreenModel
  private var outputCount = 0
  private var saidCount = 0

  private var transcript: [String] {
    ((try? sandbox.text("said")) ?? "").lines.dropLast().filter { $0 != "F12 to review." }
  }

  init(_ commandLine: String, options: [String], in sandbox: Sandbox) throws {
    self.sandbox = sandbox
    RealPrograms.offer(in: sandbox)
    model = try ScreenModel(size: Size(width: 80, height: 24))
    let command = [Sandbox.speakboard, "run", "--transcript", "said"] + options + ["sh", "-c", commandLine]
    terminal = try PseudoTerminal(command, in: sandbox)
  }

  /// All that is said until the program has been quiet for a while. `patience` is the wait for the first words.
  mutating func listen(patience: Double = patience, quiet: Double = quiet) throws -> [String] {
    let start = saidCount
    var deadline = uptime() + patience
    while uptime() < deadline {
      try serve()
      if case let count = transcript.count, count > exchange(&saidCount, with: count) { deadline = uptime() + quiet }
      Thread.sleep(forTimeInterval: 0.005)
    }
    return Array(transcript[start..<saidCount])
  }

  mutating func answer(to key: Keystroke) throws -> [String] {
    try terminal.send(bytes: model.bytes(for: key))
    return try listen()
  }

  private mutating func serve() throws {
    terminal.skip()
    model.handle(Array(terminal.bytes[exchange(&outputCount, with: terminal.bytes.count)...]))
    if !model.lastAnswers.isEmpty { try terminal.send(bytes: model.lastAnswers) }
  }
}
