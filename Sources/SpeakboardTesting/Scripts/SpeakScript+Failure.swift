import SpeakboardCore

extension SpeakScript {
  /// A step that did not go as the script says.
  public struct Failure: Equatable, Sendable, CustomStringConvertible {
    /// The script's path.
    public var file: String
    /// The step's line in the script, counting from 1.
    public var line: Int
    /// The step as it is written.
    public var step: String
    /// What the script asks for.
    public var expected: [String]
    /// What came instead.
    public var heard: [String]
    /// The places in `expected` of the lines that were met.
    var metIndices: Set<Int> = []

    /// The place, then each expected line beside the one heard.
    public var description: String {
      var details: [String] = []
      for index in 0..<max(expected.count, heard.count) {
        let wanted = index < expected.count ? expected[index] : nil
        let found = index < heard.count ? heard[index] : nil
        guard !metIndices.contains(index) else { continue }
        details.append("  expected: \(wanted ?? "(nothing)")")
        details.append("  heard:    \(found ?? "(nothing)")")
      }
      let lines = ["\(file):\(line): error: \(step)"] + details.prefix(Self.mostLinesOfDetail)
      return lines.map(Narrator.english.printable).joined(separator: "\n")
    }

    private static let mostLinesOfDetail = 20
  }

  func failure(of step: Step, expected: [ExpectedLine], heard: [String]) -> Failure {
    let met = zip(expected.indices, heard).filter { expected[$0].accepts($1) }.map(\.0)
    return Failure(
      file: path, line: step.lineIndex + 1, step: text(of: step), expected: expected.map(\.text), heard: heard,
      metIndices: Set(met))
  }
}
