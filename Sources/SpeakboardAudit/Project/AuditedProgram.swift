/// A terminal program that a script has run, and what was found in it.
package struct AuditedProgram: Sendable {
  /// A line of a script.
  package struct Step: Sendable {
    let line: Int
    let text: String

    package init(line: Int, text: String) {
      self.line = line
      self.text = text
    }
  }

  /// A command line can be far longer than anyone would listen to.
  private static let longestQuote = 80

  let script: String
  /// The step that started the program.
  package let start: Step
  package var keyCount: Int = 0
  package private(set) var findings: [Finding] = []

  package init(script: String, start: Step) {
    self.script = script
    self.start = start
  }

  /// A step gets at most one finding for each rule, however many of its keys or lines have the fault.
  package mutating func add(_ rule: TerminalRule, in screenLine: String, after step: Step) {
    if findings.contains(where: { $0.rule == rule.id && (rule.isOfWholeProgram || $0.line == step.line) }) { return }
    let message = "After \(Self.quoted(step.text)), " + rule.message(about: Self.quoted(screenLine))
    findings.append(
      Finding(
        rule: rule.id, severity: rule.severity, file: script, line: step.line, key: "", message: message,
        lastingName: rule.isOfWholeProgram ? start.text : step.text))
  }

  private static func quoted(_ text: String) -> String {
    "\"" + text.prefix(longestQuote) + (text.count > longestQuote ? "...\"" : "\"")
  }
}
