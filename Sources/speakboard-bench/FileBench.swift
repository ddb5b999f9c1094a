import Foundation
import SpeakboardHarness

/// Large files: opening them, typing in them, and the memory that they take.
struct FileBench {
  private static let line = "The quick brown fox jumps over the lazy dog, and the café is open all day."
  private static let keys = [("typing", "x", "x\r\n"), ("Backspace", "\u{7F}", "x\r\n"), ("Left", "\u{1B}[D", "\r\n")]

  let sandbox: Sandbox

  func run() throws {
    for (name, size, ending) in [("small", 50_000, "\n"), ("large", 50_000_000, "\n"), ("line", 5_000_000, " ")] {
      try sandbox.write(name, String(repeating: Self.line + ending, count: size / (Self.line.utf8.count + 1)))
    }
    let openings = try (0..<7).map { _ in
      (try open([Sandbox.speakboard, "edit", "large"], until: "for help"), try open(["ed", "large"], until: "\n"))
    }
    Report.ratio("Opening 50 MB, median", openings.map(\.0).median, to: "ed", openings.map(\.1).median, goal: 1)
    let (small, large, line) = (try edit("small"), try edit("large"), try edit("line"))
    for (index, key) in Self.keys.enumerated() {
      Report.ratio("\(key.0) in 50 MB, median", large.times[index], to: "50 KB", small.times[index], goal: 2)
      Report.ratio("\(key.0) in a 5 MB line, median", line.times[index], to: "50 KB", small.times[index], goal: 2)
    }
    Report.goal(
      "Peak memory with 50 KB, engine included: \(small.megabytes) MB, goal 60.", isMet: small.megabytes <= 60)
    Report.goal(
      "Peak memory with 50 MB, after saving: \(large.megabytes) MB, goal 210.", isMet: large.megabytes <= 210)
  }

  private func open(_ arguments: [String], until text: String) throws -> Double {
    var terminal: PseudoTerminal?
    return try seconds {
      terminal = try PseudoTerminal(arguments, in: sandbox)
      try terminal?.expect(text)
    }
  }

  /// From each key to its printed announcement, near the file's end, with speech on.
  private func edit(_ name: String) throws -> (times: [Double], megabytes: Int) {
    let terminal = try PseudoTerminal(speakboard: "edit", name, in: sandbox)
    try terminal.expect("for help")
    try terminal.send("\u{1B}>" + String(repeating: "\u{1B}[D", count: 40))
    let times = try Self.keys.map { _, key, echo in
      try (0..<30).map { _ in
        Thread.sleep(forTimeInterval: 0.05)
        terminal.skip()
        return try seconds { try terminal.send(key, expecting: echo) }
      }.median
    }
    try terminal.send("\u{13}", expecting: "Saved")
    let peaks = ([terminal.child.id] + terminal.children).compactMap {
      PseudoTerminal.status(of: $0)["VmHWM"].flatMap { Int($0) }
    }
    return (times, peaks.reduce(0, +) * 1024 / 1_000_000)
  }
}
