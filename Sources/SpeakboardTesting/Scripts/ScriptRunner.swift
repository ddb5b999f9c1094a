import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Runs scripts. It is given no locale and no settings, so a result is the same on every machine.
package struct ScriptRunner: Sendable {
  package struct Outcome: Sendable {
    package var failures: [SpeakScript.Failure] = []
    package var speech: [(utterance: Utterance, vocabulary: Vocabulary)] = []
    /// For each step that ran.
    var said: [[String]] = []
  }

  package var loader: KeyboardLoader = KeyboardLoader(locale: .english)
  package var services: @Sendable (UserLocale) -> Services = { _ in Services() }
  package var kanaReader: (any KanaReader)?
  package var pronouncer: @Sendable (UserLocale) -> (@Sendable (Utterance) -> String?)? = { _ in nil }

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
    let mark = old.starts(with: [0xEF, 0xBB, 0xBF]) ? "\u{FEFF}" : ""
    return (outcome, Array((mark + script.recording(outcome.said, lineEnd: old.contains(0x0D) ? "\r\n" : "\n")).utf8))
  }

  private func run(_ script: SpeakScript, isRecording: Bool) throws(InputError) -> Outcome {
    var stage = ScriptStage(runner: self, folder: (script.path as NSString).deletingLastPathComponent)
    var outcome = Outcome()
    for step in script.steps {
      func fail(_ expected: [String], _ heard: [String]) {
        outcome.failures.append(
          SpeakScript.Failure(
            file: script.path, line: step.line + 1, step: script.lines[step.line].trimmed, expected: expected,
            heard: heard))
      }
      let result: ScriptStage.Result
      do {
        result = try stage.perform(step.verb, step.argument)
      } catch {
        throw InputError(error.file == nil ? error.message : error.description, file: script.path, line: step.line + 1)
      }
      var said: [String] = []
      switch result {
      case .spoke(let utterances):
        said = utterances.map(\.text.trimmed)
        outcome.speech += utterances.map { ($0, stage.vocabulary) }
      case .compared(let expected, let found):
        if expected != found { fail([JSONText.string(expected)], [JSONText.string(found)]) }
      case .audited(let findings):
        said = findings.map { "\($0.rule) \(Narrator.english.printable($0.key))" }
        let errors = findings.filter { $0.severity == .error }
        if step.expected == nil, !errors.isEmpty { fail([], errors.map(\.description)) }
      case .missed(let reason):
        // The steps after it would only fail for the same reason.
        fail([step.argument], [reason])
        return outcome
      }
      if !isRecording, let expected = step.expected, expected != said { fail(expected, said) }
      outcome.said.append(said)
    }
    return outcome
  }
}
