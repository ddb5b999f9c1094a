import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem
import SpeakboardTesting

struct CheckCommand {
  let context: Context

  private var arguments: Arguments { context.arguments }

  func run() throws -> ExitStatus {
    let items = Batch.items(arguments.operands, extensions: ["speak"])
    guard !items.isEmpty else { throw InputError("found no .speak script to check") }
    let announcer = arguments.has(.wav) || arguments.has(.transcript) ? try Announcer(context) : nil
    let reportPath = try Announcer.outputPath(.junit, in: arguments)
    let outcomes = Batch.map(items) { [runner = runner(), isRecording = arguments.has(.record)] item in
      Result { () throws(InputError) in
        let script = try SpeakScript(contentsOfFile: item.name)
        guard isRecording else { return try runner.run(script) }
        let (outcome, bytes) = try runner.record(script)
        if let bytes {
          try InputError.inFile(item.name) {
            try SafeWrite.write([bytes[...]], to: item.name, tag: Checksum(item.name).text)
          }
        }
        return outcome
      }
    }
    for case .success(let outcome) in announcer == nil ? [] : outcomes {
      for (utterance, heard) in outcome.speech {
        announcer?.adopt(Vocabulary(locale: heard.locale, settings: context.vocabulary.settings))
        announcer?.record([utterance])
      }
    }
    let cases: [JUnitReport.Case] = zip(items, outcomes).map { ($0.name, $1.map(\.failures)) }
    if let reportPath {
      try InputError.inFile(reportPath) {
        try SafeWrite.write([ArraySlice((JUnitReport.text(cases) + "\n").utf8)], to: reportPath)
      }
    }
    return max(try report(cases), announcer?.finish() == false ? .badInput : .success)
  }

  private func runner() -> ScriptRunner {
    var runner = ScriptRunner()
    let (pronouncer, english) = (Pronouncer(), Context.services(for: .english))
    (runner.loader, runner.kanaReader) = (context.loader, context.vocabulary.kanaReader)
    runner.services = { $0.identifier == UserLocale.english.identifier ? english : Context.services(for: $0) }
    runner.pronouncer = { pronouncer.phonemes(in: $0) }
    return runner
  }

  private func report(_ cases: [JUnitReport.Case]) throws -> ExitStatus {
    var (failures, passed, status): ([SpeakScript.Failure], Int, ExitStatus) = ([], 0, .success)
    for (_, result) in cases {
      switch result {
      case .success([]): passed += 1
      case .success(let found): (failures, status) = (failures + found, max(status, .failure))
      case .failure(let error):
        Program.warn(error.description)
        status = .badInput
      }
    }
    switch arguments.format {
    case "junit": try Program.print(JUnitReport.text(cases))
    case "json":
      let objects = failures.map { failure in
        JSONText.object([
          ("file", JSONText.string(failure.file)), ("line", String(failure.line)),
          ("step", JSONText.string(failure.step)),
          ("expected", JSONText.strings(failure.expected)), ("heard", JSONText.strings(failure.heard)),
        ])
      }
      try Program.print(JSONText.lines(objects))
    default:
      let summary =
        "\(passed) of \(cases.count) script\(cases.count == 1 ? "" : "s") \(arguments.has(.record) ? "recorded" : "passed")."
      try Program.print((failures.map(\.description) + [summary]).joined(separator: "\n"))
    }
    return status
  }
}
