import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Runs scripts. It is given no locale and no settings, so a result is the same on every machine.
package struct ScriptRunner: Sendable {
  package struct Outcome: Sendable {
    package var failures: [SpeakScript.Failure] = []
    package var speech: [(utterance: Utterance, vocabulary: Vocabulary)] = []
    /// The phrases that were said, for each step that ran.
    var said: [[String]] = []
    var programs: [AuditedProgram] = []
  }

  private enum Purpose {
    case checking, recording, auditing
  }

  package var loader: KeyboardLoader = KeyboardLoader(locale: .english)
  package var services: @Sendable (UserLocale) -> Services = { _ in Services() }
  package var kanaReader: (any KanaReader)?
  package var pronouncer: @Sendable (UserLocale) -> (@Sendable (Utterance) -> String?)? = { _ in nil }
  /// Starts a command line in a folder. Nil unless the user has allowed scripts to run programs.
  package var startProgram: (@Sendable (String, String, Size) throws(IOError) -> any ScriptedProgram)?
  /// The options for the `audit` steps of the script at a path.
  package var auditOptions: @Sendable (String) throws(InputError) -> AuditOptions = { path throws(InputError) in
    try AuditOptions(around: [path])
  }

  package init() {}

  package func run(_ script: SpeakScript) throws(InputError) -> Outcome {
    guard script.steps.contains(where: { $0.expected != nil || $0.verb.isCheck }) else {
      throw InputError(
        "the script expects nothing. Add a > line under a step, or run with --record.", file: script.path)
    }
    return try run(script, for: .checking)
  }

  /// Also returns the file's new bytes, unless a step has failed. The failure then names lines that are still true.
  package func record(_ script: SpeakScript) throws(InputError) -> (outcome: Outcome, bytes: [UInt8]?) {
    guard !script.steps.isEmpty else { throw InputError("the script has no steps", file: script.path) }
    let outcome = try run(script, for: .recording)
    guard outcome.failures.isEmpty else { return (outcome, nil) }
    let old = try InputError.inFile(script.path) { try TextFile.data(script.path) }
    let mark = ByteOrderMark(atStartOf: old) == .utf8 ? ByteOrderMark.utf8.bytes : []
    let lineEnd = old.contains(.carriageReturn) ? "\r\n" : "\n"
    return (outcome, mark + script.recording(outcome.said, lineEnd: lineEnd).utf8)
  }

  /// Audits every program that the script runs, whatever the script expects to hear. Any other check must hold.
  package func auditPrograms(of script: SpeakScript) throws(InputError) -> [AuditedProgram] {
    let outcome = try run(script, for: .auditing)
    guard let failure = outcome.failures.first else { return outcome.programs }
    throw InputError("\(failure.step) failed with: \(failure.heard.joined())", file: failure.file, line: failure.line)
  }

  private func run(_ script: SpeakScript, for purpose: Purpose) throws(InputError) -> Outcome {
    if startProgram == nil, let step = script.steps.first(where: { $0.verb == .run }) {
      throw InputError(
        "this step starts a program. Run the script with the speakboard command, and add --allow-run.",
        file: script.path,
        line: step.lineIndex + 1)
    }
    var steps = StepRunner(of: script, runner: self, auditsEveryProgram: purpose == .auditing)
    var outcome = Outcome()
    var lastRun: SpeakScript.Step?
    for (index, step) in script.steps.enumerated() {
      if step.verb == .run { lastRun = step }
      // After a failure, steps no longer wait for their expected phrases, since each would use up its whole timeout.
      let goal = script.goal(ofStepAt: index, awaitsPhrases: purpose == .checking && outcome.failures.isEmpty)
      // Each program is audited at its end, so an audit step would only make that slower.
      let isSkipped = purpose == .auditing && step.verb == .audit
      let result = try script.blaming(step) { () throws(InputError) in
        isSkipped ? .spoke([]) : try steps.carryOut(stepAt: index, until: goal)
      }
      if let (expected, heard) = Self.mismatch(of: result, in: step, checksPhrases: purpose == .checking) {
        outcome.failures.append(script.failure(of: step, expected: expected, heard: heard))
      }
      // The script stops here, since the later steps would fail for the same reason.
      if case .missed = result { return outcome }
      if case .spoke(let utterances) = result { outcome.speech += utterances.map { ($0, steps.vocabulary) } }
      outcome.said.append(result.lines)
      guard script.steps.dropFirst(index + 1).first?.verb.endsProgram ?? true, let lastRun else { continue }
      try script.blaming(lastRun) { () throws(InputError) in
        if purpose == .auditing, let program = try steps.auditProgram() { outcome.programs.append(program) }
        guard purpose == .recording, steps.isProgramUnseen else { return }
        throw InputError(
          "the program never drew anything, so there is nothing to record. If it is slow to start, put an expect after it."
        )
      }
    }
    return outcome
  }

  /// Nil for a step that went as the script says.
  private static func mismatch(of result: StepRunner.Result, in step: SpeakScript.Step, checksPhrases: Bool)
    -> (expected: [ExpectedLine], heard: [String])?
  {
    switch result {
    case .compared(let expected, let found):
      return expected == found ? nil : ([.phrase(quoted(expected))], [quoted(found)])
    case .missed(let reason): return ([.phrase(step.argument)], [reason])
    case .audited(let findings) where step.expected == nil || !checksPhrases:
      // Recording must not turn a new error into an expected one.
      let expected = step.expected ?? []
      let errors = findings.filter { finding in
        finding.severity == .error && !expected.contains { $0.accepts(finding.scriptLine) }
      }
      return errors.isEmpty ? nil : ([], errors.map(\.description))
    case .spoke, .audited:
      guard let expected = step.expected, checksPhrases, !expected.accept(result.lines) else { return nil }
      return (expected, result.lines)
    }
  }

  /// `text` in double quotes, as a script would spell it.
  private static func quoted(_ text: String) -> String { JSONValue.string(text).text }
}

extension StepRunner.Result {
  /// What the lines under the step are compared with.
  fileprivate var lines: [String] {
    switch self {
    case .spoke(let utterances): utterances.map(\.text.trimmed)
    case .audited(let findings): findings.map(\.scriptLine)
    case .compared, .missed: []
    }
  }
}

extension Finding {
  /// A finding in a program has no key.
  fileprivate var scriptLine: String { "\(rule) \(Narrator.english.printable(key))".trimmed }
}
