import SpeakboardHarness

/// Whether lines that differ in one character sound different.
enum PairBench {
  private static let pairsOfEachKind = 2000
  private static let mostShown = 40

  static func run(in sandbox: Sandbox) throws {
    for source in RealLines.allCases {
      let edits = try PairSweep(of: source, in: sandbox).compare(pairs: pairsOfEachKind, seed: 1)
      let counts = PairSweep.Difference.allCases.map { "\(edits[$0, default: []].count) \($0.rawValue)" }
      let alike = edits[.nothing, default: []]
      Report.goal(
        "\(pairsOfEachKind) pairs of \(source) differ: \(counts.joined(separator: ", ")).", isMet: alike.isEmpty)
      for edit in alike.prefix(mostShown) { Report.line(edit.description) }
    }
  }
}
