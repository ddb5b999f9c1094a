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
  }

  package var loader: KeyboardLoader = KeyboardLoader(locale: .english)
  package var services: @Sendable (UserLocale) -> Services = { _ in Services() }
  package var kanaReader: (any KanaReader)?
  package var pronouncer: @Sendable (UserLocale) -> (@Sendable (Utterance) -> String?)? = { _ in nil }
  /// Starts a command line in a folder. Nil unless the user has allowed scripts to run programs.
  package var startProgram: (@Sendable (String, String, Size) throws(IOError) -> any ScriptedProgram)?

  package init() {}

  package func run(_ script: SpeakScript) throws(InputError) -> Outcome {
    guard script.steps.contains(where: { $0.expected != nil || $0.verb.isCheck }) else {
      throw InputError(
        "the script expects nothing. Add a > line under a step, or run with --record.", file: script.path)
    }
    return try run(script, isRecording: false)
  }

  /// Also returns the file's new bytes, unless a step could not be carried out.
  package func record(_ script: SpeakScript) throws(InputError) -> (outcome: Outcome, bytes: [UInt8]?) {
    guard !script.steps.isEmpty else { throw InputError("the script has no steps", file: script.path) }
    let outcome = try run(script, isRecording: true)
    guard outcome.said.count == script.steps.count else { return (outcome, nil) }
    let old = try InputError.inFile(script.path) { try TextFile.data(script.path) }
    let mark = ByteOrderMark(atStartOf: old) == .utf8 ? ByteOrderMark.utf8.bytes : []
    let lineEnd = old.contains(.carriageReturn) ? "\r\n" : "\n"
    return (outcome, mark + script.recording(outcome.said, lineEnd: lineEnd).utf8)
  }

  private func run(_ script: SpeakScript, isRecording: Bool) throws(InputError) -> Outcome {
    if startProgram == nil, let step = script.steps.first(where: { $0.verb == .run }) {
      throw InputError(
        "this step starts a program, which needs speakboard check --allow-run", file: script.path,
        line: step.lineIndex + 1)
    }
    var steps = StepRunner(runner: self, folder: script.path.parentFolder)
    var outcome = Outcome()
    var lastRun: SpeakScript.Step?
    for (index, step) in script.steps.enumerated() {
      if step.verb == .run { lastRun = step }
      // After a failure, steps no longer wait for their expected phrases, since each would use up its whole timeout.
      steps.goal = script.goal(ofStepAt: index, isRecording: isRecording || !outcome.failures.isEmpty)
      func fail(expected: [String], heard: [String]) {
        outcome.failures.append(script.failure(of: step, expected: expected, heard: heard))
      }
      var said: [String] = []
      switch try Self.carryOut(step, of: script, on: &steps) {
      case .spoke(let utterances):
        said = utterances.map(\.text.trimmed)
        outcome.speech += utterances.map { ($0, steps.vocabulary) }
      case .compared(let expected, let found):
        if expected != found { fail(expected: [Self.quoted(expected)], heard: [Self.quoted(found)]) }
      case .audited(let findings):
        said = findings.map { "\($0.rule) \(Narrator.english.printable($0.key))" }
        let errors = findings.filter { $0.severity == .error }
        if step.expected == nil, !errors.isEmpty { fail(expected: [], heard: errors.map(\.description)) }
      case .missed(let reason):
        // The script stops here, since the later steps would fail for the same reason.
        fail(expected: [step.argument], heard: [reason])
        return outcome
      }
      if !isRecording, let expected = step.expected, expected != said { fail(expected: expected, heard: said) }
      outcome.said.append(said)
      let isProgramsLastStep = script.steps.dropFirst(index + 1).first?.verb.endsProgram ?? true
      if isRecording, isProgramsLastStep, steps.isProgramUnseen, let lastRun {
        throw InputError(
          "the program never drew anything, so there is nothing to record. If it is slow to start, put an expect after it.",
          file: script.path, line: lastRun.lineIndex + 1)
      }
    }
    return outcome
  }

  /// Reports an error at the step's line. An error in another file keeps that file and line in its message.
  private static func carryOut(
    _ step: SpeakScript.Step, of script: SpeakScript, on steps: inout StepRunner
  ) throws(InputError) -> StepRunner.Result {
    do {
      return try steps.carryOut(step.verb, step.argument)
    } catch {
      let message = error.file == nil ? error.message : error.description
      throw InputError(message, file: script.path, line: step.lineIndex + 1)
    }
  }

  /// `text` in double quotes, as a script would spell it.
  private static func quoted(_ text: String) -> String { JSONValue.string(text).text }
}
