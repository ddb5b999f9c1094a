import Foundation
import SpeakboardHarness
import SpeakboardRandom

/// Comparing a text with a file that has the same lines in another order, which leaves the most to compare.
struct CompareBench {
  private struct Comparison {
    let name: String
    let key: String
    /// Part of what is said at its end.
    let answer: String
  }

  private static let comparisons = [
    Comparison(name: "Reload", key: Keys.alt("R"), answer: "reloaded"),
    Comparison(name: "The next change", key: Keys.alt("C"), answer: "changed to"),
  ]
  private static let rounds = 7
  /// Enough that the work is still under way when Escape comes.
  private static let linesToStop = 1_000_000

  let sandbox: Sandbox

  func run() throws {
    for comparison in Self.comparisons {
      var few: [Double] = []
      var many: [Double] = []
      for _ in 0..<Self.rounds {
        few.append(try time(comparison, lines: 10_000))
        many.append(try time(comparison, lines: 100_000))
      }
      let measure = "\(comparison.name) with 100,000 shuffled lines, median"
      Report.ratio(measure, many.median, to: "10,000", few.median, goal: 15)
      try reportStopping(comparison)
    }
  }

  private func time(_ comparison: Comparison, lines: Int) throws -> Double {
    try editorOverShuffledFile(lines: lines).seconds(from: comparison.key, to: comparison.answer)
  }

  /// The editor says that work on files has stopped only once that work has ended.
  private func reportStopping(_ comparison: Comparison) throws {
    let whole = try time(comparison, lines: Self.linesToStop)
    let terminal = try editorOverShuffledFile(lines: Self.linesToStop)
    try terminal.send(comparison.key)
    Thread.sleep(forTimeInterval: whole / 2)
    let stopping = try terminal.seconds(from: Keys.escape, to: "cancelled")
    let measure = "\(comparison.name) with a million shuffled lines, from Escape halfway to the work's end"
    Report.ratio(measure, stopping, to: "all of it", whole, goal: 0.15)
  }

  private func editorOverShuffledFile(lines count: Int) throws -> PseudoTerminal {
    var random = SeededRandom(seed: count)
    let lines = (0..<count).map { "Line \($0) of a list that is put in another order.\n" }
    // A new name each time, so that no editor finds the journal of the one before.
    let name = "shuffled-\(UUID().uuidString).txt"
    try sandbox.write(name, lines.joined())
    let terminal = try PseudoTerminal(speakboard: "edit", name, Sandbox.printsAll, in: sandbox)
    try terminal.expect("for help")
    try sandbox.write(name, lines.shuffled(using: &random).joined())
    // The news of the change comes after the next key, and is not to be timed.
    try terminal.send(Keys.right, expecting: "on disk")
    return terminal
  }
}
