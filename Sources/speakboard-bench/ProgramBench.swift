import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem

/// `run` with programs that redraw: moves of focus, a streamed answer, and how soon a streamed word is heard.
struct ProgramBench {
  private static let leastMoves = 200
  private static let leastShareRight = 0.95
  private static let mostWordsForAnswer = 330
  /// Seconds. The manual states this as the pause that ends a word.
  private static let wordPause = 0.5
  private static let wordsTimed = 10

  let sandbox: Sandbox
  let audio: AudioServer

  func run() throws {
    try runMoves()
    for kind in ["stream", "panel"] { try runStream(kind) }
    try runWordDelay()
  }

  private func runMoves() throws {
    let text = try String(contentsOfFile: RealPrograms.apps.parentFolder + "/moves.txt", encoding: .utf8)
    var total = 0
    var right = 0
    var wrong = 0
    for trial in text.lines.filter({ !$0.hasPrefix("#") }).split(separator: "") {
      guard let commandLine = trial.first?.trimmingPrefix("run ") else { continue }
      let own = try Sandbox()
      var program = try LiveProgram(String(commandLine), options: ["--no-speech"], in: own)
      _ = try program.listen(patience: 10, quiet: 1)
      for line in trial.dropFirst() {
        let parts = line.split(separator: " = ")
        guard let key = Keystroke(named: String(parts[0])) else { throw HarnessError("there is no key \(parts[0])") }
        let said = try program.answer(to: key)
        let whole = said.joined(separator: " / ")
        let expected = try parts.count > 1 ? String(parts[1]) : own.text("focus")
        let isRight = try parts.count > 1 ? whole.wholeMatch(of: Regex(expected)) != nil : said.last == expected
        total += 1
        right += isRight ? 1 : 0
        wrong += isRight || ["", "screen changed"].contains(whole) ? 0 : 1
        if !isRight {
          Report.line("In \(commandLine.prefix(60)), \(parts[0]) should say \(expected). It said: \(whole.prefix(200))")
        }
      }
    }
    Report.goal(
      "Moves of focus: \(right) of \(total) named rightly, and \(wrong) wrongly. The goal is 95 percent, and none wrongly.",
      isMet: total >= Self.leastMoves && Double(right) >= Double(total) * Self.leastShareRight && wrong == 0)
  }

  /// Speech is on, so the answer comes much faster than it can be said.
  private func runStream(_ kind: String) throws {
    try sandbox.write("said", "")
    var program = try LiveProgram("python $APPS/rich_app.py \(kind); read line", options: [], in: sandbox)
    let said = RealPrograms.words(in: try program.listen(patience: 10, quiet: 2).joined(separator: " "))
    let answer = try RealPrograms.answer()
    let difference = said.difference(from: answer)
    Report.goal(
      "Words for an answer of \(answer.count) in rich's \(kind): \(said.count), with \(difference.removals.count) missing. "
        + "The goal is \(Self.mostWordsForAnswer), and none missing.",
      isMet: said.count <= Self.mostWordsForAnswer && difference.removals.isEmpty)
  }

  /// Each word is the last of its stream for a while, which is the slowest case. A spinner keeps the screen busy.
  private func runWordDelay() throws {
    let terminal = try PseudoTerminal(
      speakboard: "run", "python", RealPrograms.apps + "/rich_app.py", "words", in: sandbox)
    try terminal.expect("Ready")
    _ = try audio.waitForSound(from: "Speakboard", since: uptime())
    _ = try audio.waitForSilence(since: uptime(), quiet: 1.5)
    let delays = try (1...Self.wordsTimed).map { number in
      try sandbox.write("words", (1...number).map { "word" + String(repeating: "y", count: $0) }.joined(separator: " "))
      try terminal.skip(to: "word" + String(repeating: "y", count: number))
      let start = uptime()
      let delay = try audio.waitForSound(from: "Speakboard", since: start) - start
      _ = try audio.waitForSilence(since: start)
      return delay
    }
    let slowest = delays.max() ?? .infinity
    Report.goal(
      "A streamed word's last letter to its sound: \(Report.milliseconds(delays.median)), and at most "
        + "\(Report.milliseconds(slowest)). The goal is \(Report.milliseconds(Self.wordPause)).",
      isMet: slowest <= Self.wordPause)
  }
}
