import Foundation
import SpeakboardHarness

/// Large files: opening them, typing in them, and the memory that they take.
struct FileBench {
  private struct Key {
    let name: String
    let bytes: String
    let echo: String
  }

  private struct Editing {
    /// Seconds, for each of `keys`.
    let times: [Double]
    let megabytes: Int
  }

  static let line: String = "The quick brown fox jumps over the lazy dog, and the café is open all day."
  private static let keys = [
    Key(name: "Typing", bytes: "x", echo: "x\r\n"),
    Key(name: "Backspace", bytes: Keys.backspace, echo: "x\r\n"),
    Key(name: "Left", bytes: Keys.left, echo: "\r\n"),
  ]

  let sandbox: Sandbox

  static func text(bytes: Int, lineEnd: String = "\n") -> String {
    String(repeating: line + lineEnd, count: bytes / (line.utf8.count + 1))
  }

  func run() throws {
    try sandbox.write("small", Self.text(bytes: 50_000))
    try sandbox.write("large", Self.text(bytes: 50_000_000))
    try sandbox.write("line", Self.text(bytes: 5_000_000, lineEnd: " "))
    try compareOpening()
    let small = try edit("small")
    let large = try edit("large")
    let line = try edit("line")
    for (index, key) in Self.keys.enumerated() {
      Report.ratio("\(key.name) in 50 MB, median", large.times[index], to: "50 KB", small.times[index], goal: 2)
      Report.ratio("\(key.name) in a 5 MB line, median", line.times[index], to: "50 KB", small.times[index], goal: 2)
    }
    Report.goal(
      "Peak memory with 50 KB, engine included: \(small.megabytes) MB, goal 60.", isMet: small.megabytes <= 60)
    Report.goal(
      "Peak memory with 50 MB, after saving: \(large.megabytes) MB, goal 210.", isMet: large.megabytes <= 210)
    try CompareBench(sandbox: sandbox).run()
  }

  private func compareOpening() throws {
    var ours: [Double] = []
    var theirs: [Double] = []
    for _ in 0..<7 {
      ours.append(try open([Sandbox.speakboard, "edit", "large"], until: "for help"))
      theirs.append(try open(["ed", "large"], until: "\n"))
    }
    Report.ratio("Opening 50 MB, median", ours.median, to: "ed", theirs.median, goal: 1)
  }

  private func open(_ arguments: [String], until text: String) throws -> Double {
    var terminal: PseudoTerminal?
    return try seconds {
      terminal = try PseudoTerminal(arguments, in: sandbox)
      try terminal?.expect(text)
    }
  }

  /// Times keys near the file's end, with speech on.
  private func edit(_ name: String) throws -> Editing {
    let terminal = try PseudoTerminal(speakboard: "edit", name, in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Keys.documentEnd + String(repeating: Keys.left, count: 40))
    let times = try Self.keys.map { key in
      try (0..<30).map { _ in try terminal.seconds(from: key.bytes, to: key.echo) }.median
    }
    try terminal.send(Keys.save, expecting: "Saved")
    return Editing(times: times, megabytes: terminal.peakMegabytes)
  }
}
