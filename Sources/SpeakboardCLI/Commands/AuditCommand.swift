import Dispatch
import SpeakboardAudit
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// `audit`, which prints what `SpeakboardAudit` finds and turns it into an exit status.
struct AuditCommand {
  private static let secondsBeforeProgress = 2.0
  private static let secondsBetweenProgress = 5.0
  private static let fewestFilesForProgress = 50

  let context: Context

  private var arguments: Arguments { context.arguments }

  func run() throws -> ExitStatus {
    let options = try options()
    var baseline = try storedBaseline(at: options.baseline)
    var audit = ProjectAudit(of: arguments.operands, options: options, loader: context.loader)
    audit.pronouncer = Pronouncer().phonemes(in:)
    let outcome = Self.telling(audit.progress) { audit.run() }
    for error in outcome.errors { Console.warn(Console.prefix(for: error) + error.description) }
    guard outcome.hasFoundAnything else {
      if outcome.errors.isEmpty { throw InputError("found nothing to check: no source of an app, layout or capture") }
      return .badInput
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

  /// The command line adds to the lists of the project's file, and replaces its baseline and locales.
  private func options() throws(InputError) -> AuditOptions {
    var options = try AuditOptions(around: arguments.operands.filter { Keyboard(builtIn: $0) == nil })
    try options.disable(arguments.values(of: .disable))
    try options.choose(locales: arguments.values(of: .locale))
    options.exclude(arguments.values(of: .exclude))
    if arguments.has(.strict) { options.isStrict = true }
    if arguments.has(.keyboardsOnly) { options.isForKeyboardsOnly = true }
    if let path = arguments[.baseline] { options.baseline = path }
    return options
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
