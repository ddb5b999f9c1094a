import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem
import SpeakboardTesting

struct CheckCommand {
  private typealias ScriptResult = Result<ScriptRunner.Outcome, InputError>

  let context: Context

  private var arguments: Arguments { context.arguments }

  func run() throws -> ExitStatus {
    let items = FolderSearch.items(arguments.operands, extensions: ["speak"])
    guard !items.isEmpty else { throw InputError("found no .speak script to check") }
    // A rule that does not exist is an error even where no script has an audit step.
    _ = try arguments.auditOptions(around: [])
    let keepsSpeech = arguments.has(.wav) || arguments.has(.transcript)
    let announcer = keepsSpeech ? try Announcer(context) : nil
    let reportPath = try context.outputPath(.junit)
    let results = runScripts(items)
    if let announcer { keepSpeech(of: results, with: announcer) }
    let cases: [JUnitReport.Case] = zip(items, results).map { item, result in (item.name, result.map(\.failures)) }
    if let reportPath {
      let text = JUnitReport.text(cases) + "\n"
      try InputError.inFile(reportPath) { try SafeWrite.write([ArraySlice(text.utf8)], to: reportPath) }
    }
    let status = try report(cases)
    if let announcer, !announcer.finish() { return .badInput }
    return status
  }

  private func runScripts(_ items: [FolderSearch.Item]) -> [ScriptResult] {
    let runner = context.scriptRunner
    let isRecording = arguments.has(.record)
    return items.concurrentMap { item in
      Result { () throws(InputError) in
        if isRecording { return try Self.record(scriptAt: item.name, with: runner) }
        return try runner.run(SpeakScript(contentsOfFile: item.name))
      }
    }
  }

  private static func record(scriptAt path: String, with runner: ScriptRunner) throws(InputError)
    -> ScriptRunner.Outcome
  {
    let (outcome, bytes) = try runner.record(SpeakScript(contentsOfFile: path))
    if let bytes {
      try InputError.inFile(path) {
        try SafeWrite.write([bytes[...]], to: path, options: SafeWrite.Options(tag: Checksum(path).text))
      }
    }
    return outcome
  }

  private func keepSpeech(of results: [ScriptResult], with announcer: Announcer) {
    for case .success(let outcome) in results {
      for (utterance, vocabulary) in outcome.speech {
        announcer.adopt(Vocabulary(locale: vocabulary.locale, settings: context.vocabulary.settings))
        announcer.record([utterance])
      }
    }
  }

  private func report(_ cases: [JUnitReport.Case]) throws -> ExitStatus {
    var failures: [SpeakScript.Failure] = []
    var passed = 0
    var status = ExitStatus.success
    for (_, result) in cases {
      switch result {
      case .success([]): passed += 1
      case .success(let found):
        failures += found
        status = max(status, .failure)
      case .failure(let error):
        Console.warn(error.description)
        status = .badInput
      }
    }
    switch arguments.format {
    case "junit": try Console.print(JUnitReport.text(cases))
    case "json": try Console.print(jsonArray: failures.map(Self.json))
    default:
      let verb = arguments.has(.record) ? "recorded" : "passed"
      let summary = "\(passed) of \(counted(cases.count, "script")) \(verb)."
      let lines = failures.map(\.description) + [summary]
      try Console.print(lines.joined(separator: "\n"))
    }
    return status
  }

  private static func json(for failure: SpeakScript.Failure) -> JSONValue {
    [
      "file": .string(failure.file),
      "line": .integer(failure.line),
      "step": .string(failure.step),
      "expected": .strings(failure.expected),
      "heard": .strings(failure.heard),
    ]
  }
}
