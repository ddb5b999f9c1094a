import Foundation
import SpeakboardHarness
import SpeakboardRandom

/// Following a name to its definition in a generated Python project, against indexing all of it. Speech is on.
struct ProjectBench {
  private static let fileCount = 2000
  /// This makes a file of about 17 KB, which is the mean in Python's standard library.
  private static let methodCount = 48
  private static let trials = 5
  private static let follow = Keys.alt("g")

  /// A name, which starts one line of the file that is opened, and the words that end its definition's line.
  private struct Target {
    var kind: String
    var name: String
    var landing: String
  }

  private static let targets = [
    Target(kind: "a rare name", name: "seldom", landing: "walrus"),
    Target(kind: "a name that every file uses", name: "often", landing: "penguin"),
  ]

  let sandbox: Sandbox

  func run() throws {
    try writeProject()
    for first in Self.targets {
      var indexing: [Double] = []
      var firstTimes: [Double] = []
      var laterTimes = [[Double]](repeating: [], count: Self.targets.count)
      for _ in 0..<Self.trials {
        indexing.append(try seconds { try run(["ctags", "-R", "-f", "tags", "project"]) })
        let terminal = try PseudoTerminal(speakboard: "edit", "+1", "project/start.py", in: sandbox)
        try terminal.expect("for help")
        firstTimes.append(try follow(first, in: terminal))
        for (index, later) in Self.targets.enumerated() { laterTimes[index].append(try follow(later, in: terminal)) }
      }
      let measure = "Follow \(first.kind) in \(Self.fileCount) files, the first time, median"
      Report.ratio(measure, firstTimes.median, to: "ctags -R", indexing.median, goal: 1.3)
      for (later, times) in zip(Self.targets, laterTimes) {
        Report.ratio("After that, \(later.kind), median", times.median, to: "ctags -R", indexing.median, goal: 0.1)
      }
    }
  }

  /// Goes back afterwards, so that each trial starts in the same file.
  private func follow(_ target: Target, in terminal: PseudoTerminal) throws -> Double {
    let line = 1 + (Self.targets.firstIndex { $0.name == target.name } ?? 0)
    try terminal.send(Keys.control("g") + String(line) + Keys.enter)
    settle(terminal)
    let time = try terminal.seconds(from: Self.follow, to: target.landing)
    try terminal.send(Keys.goBack)
    settle(terminal)
    return time
  }

  private func settle(_ terminal: PseudoTerminal) {
    Thread.sleep(forTimeInterval: 0.2)
    terminal.skip()
  }

  private func run(_ arguments: [String]) throws {
    let result = try sandbox.run(arguments)
    guard result.status == 0 else { throw HarnessError("\(arguments[0]) failed: \(result.errors)") }
  }

  private func writeProject() throws {
    var random = SeededRandom(seed: 1)
    try sandbox.write("project/start.py", Self.targets.map { "\($0.name)(1)\n" }.joined())
    // Each definition has a file to itself, so that arriving at one never shows the other.
    for target in Self.targets {
      try sandbox.write("project/part0/\(target.name).py", "def \(target.name)(\(target.landing)):\n    pass\n")
    }
    for number in 1 + Self.targets.count..<Self.fileCount {
      let methods = (0..<Self.methodCount).map { _ in Self.method(numbered: random.number(below: 100_000)) }
      try sandbox.write("project/part\(number / 50)/module\(number).py", "class Store\(number):\n" + methods.joined())
    }
    try run(["git", "init", "-q", "project"])
    try run(["git", "-C", "project", "add", "."])
  }

  private static func method(numbered number: Int) -> String {
    """
        def gather_\(number)(self, records, limit=None):
            "Returns the records that are within the limit, in the order in which they came."
            kept = []
            for record in records:
                if limit is None or record.size < limit:
                    kept.append(often(record))
            self.count_\(number) = len(kept)
            return kept


    """
  }
}
