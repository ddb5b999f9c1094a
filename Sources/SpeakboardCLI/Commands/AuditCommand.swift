import Dispatch
import SpeakboardAudit
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem
import SpeakboardTesting

/// `audit`, which prints what `SpeakboardAudit` finds and turns it into an exit status.
struct AuditCommand {
  private static let secondsBeforeProgress = 2.0
  private static let secondsBetweenProgress = 5.0
  private static let fewestFilesForProgress = 50

  let context: Context

  private var arguments: Arguments { context.arguments }

  func run() throws -> ExitStatus {
    let options = try arguments.auditOptions(around: arguments.operands.filter { Keyboard(builtIn: $0) == nil })
    var baseline = try storedBaseline(at: options.baseline)
    var audit = ProjectAudit(of: arguments.operands, options: options, loader: context.loader)
    audit.pronouncer = Pronouncer().phonemes(in:)
    audit.runScript = { [runner = context.scriptRunner] item throws(InputError) in
      try Self.programs(of: item, runner: runner)
    }
    let outcome = Self.telling(audit.progress) { audit.run() }
    for error in outcome.errors { Console.warn(Console.prefix(for: error) + error.description) }
    guard outcome.hasFoundAnything else {
      guard outcome.errors.isEmpty else { return .badInput }
      throw InputError(
        "found nothing to check: no source of an app, layout or capture. A script's program needs --allow-run.")
    }
    if arguments.has(.updateBaseline), let path = try context.outputPath(.baseline) ?? options.baseline {
      // A new baseline would lose the entries of any file that could not be read.
      guard !outcome.hasUnreadableFile else { throw InputError("the baseline was not changed") }
      let updated = outcome.baseline(at: path)
      try InputError.inFile(path) { try SafeWrite.write([ArraySlice(updated.text.utf8)], to: path) }
      baseline = updated
    }
    let report = outcome.report(against: baseline)
    try print(report)
    if outcome.hasUnreadableFile { return .badInput }
    return report.hasFailed ? .failure : .success
  }

  /// Tells on standard error how far the work on a large project has come.
  private static func telling<Value>(_ progress: AuditProgress, during work: () -> Value) -> Value {
    let timer = DispatchSource.makeTimerSource(queue: DispatchQueue(label: "progress"))
    timer.schedule(deadline: .now() + secondsBeforeProgress, repeating: secondsBetweenProgress)
    timer.setEventHandler { if progress.fileCount >= fewestFilesForProgress { Console.warn(progress.sentence) } }
    timer.resume()
    defer { timer.cancel() }
    return work()
  }

  /// A folder's scripts are passed over unless they run a program and are allowed to.
  private static func programs(of item: FolderSearch.Item, runner: ScriptRunner) throws(InputError) -> [AuditedProgram]
  {
    let isNamed = item.folder == nil
    guard isNamed || runner.startProgram != nil else {
      if (try? SpeakScript(contentsOfFile: item.name))?.runsPrograms == true {
        Console.warn(InputError("its program was not audited. That needs --allow-run.", file: item.name).description)
      }
      return []
    }
    let script = try SpeakScript(contentsOfFile: item.name)
    if script.runsPrograms { return try runner.auditPrograms(of: script) }
    guard isNamed else { return [] }
    throw InputError("the script has no run step, so it has no program to audit", file: item.name)
  }

  /// Nil where no baseline is named, or where it is about to be replaced.
  private func storedBaseline(at path: String?) throws(InputError) -> Baseline? {
    guard arguments.has(.updateBaseline) else {
      if let path, !path.fileExists { throw InputError("no such file. Make it with --update-baseline.", file: path) }
      return try path.map(Baseline.init(path:))
    }
    guard let path else { throw InputError("--update-baseline needs --baseline FILE") }
    try Baseline.checkReplaceable(at: path)
    return nil
  }

  /// Beside a report that is one document, the list and the summary go to standard error.
  private func print(_ report: AuditReport) throws(OutputClosed) {
    let listing = arguments.has(.list) ? report.listing : []
    guard let document = document(of: report) else {
      let findings = arguments.format == "github" ? report.annotations : report.findings.map(\.description)
      try Console.print((listing + findings + report.summary).joined(separator: "\n"))
      return
    }
    try Console.print(document)
    (listing + report.summary).forEach(Console.warn)
  }

  private func document(of report: AuditReport) -> String? {
    switch arguments.format {
    case "json": report.json
    case "sarif": report.sarif(version: Launcher.version)
    case "html": report.html
    default: nil
    }
  }
}
