import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem
import SpeakboardTesting

struct AuditCommand {
  private struct Outcome {
    var findings: [Finding] = []
    var keyboardCount = 0
    var hasUnreadableFile = false
  }

  let context: Context

  private var arguments: Arguments { context.arguments }

  func run() throws -> ExitStatus {
    guard arguments.has(.baseline) || !arguments.has(.updateBaseline) else {
      throw InputError("--update-baseline needs --baseline FILE")
    }
    let baseline = try storedBaseline()
    let outcome = try auditAll()
    guard outcome.keyboardCount > 0 else {
      if outcome.hasUnreadableFile { return .badInput }
      throw InputError("found no keyboard to check")
    }
    var findings = outcome.findings
    if arguments.has(.updateBaseline), let path = try Announcer.outputPath(.baseline, in: arguments) {
      try storeBaseline(of: outcome, at: path)
      findings = []
    } else if let baseline {
      findings = baseline.newFindings(among: findings)
    }
    try Program.print(report(findings, of: outcome))
    if outcome.hasUnreadableFile { return .badInput }
    let failsOnWarnings = arguments.has(.strict)
    return findings.contains { $0.severity == .error || failsOnWarnings } ? .failure : .success
  }

  /// One that is to be updated is read too, so that a slip cannot overwrite some other file.
  private func storedBaseline() throws(InputError) -> Baseline? {
    guard let path = arguments[.baseline] else { return nil }
    if arguments.has(.updateBaseline) {
      guard let stored = try? TextFile.data(path), !stored.isEmpty else { return nil }
    }
    return try Baseline(path: path)
  }

  private func storeBaseline(of outcome: Outcome, at path: String) throws(InputError) {
    // A file that could not be read would lose its entries.
    guard !outcome.hasUnreadableFile else { throw InputError("the baseline was not changed") }
    let text = Baseline(outcome.findings, at: path).text
    try InputError.inFile(path) { try SafeWrite.write([ArraySlice(text.utf8)], to: path) }
  }

  private func makeAudit() throws(InputError) -> Audit {
    let disabled = arguments.values(of: .disable).flatMap { $0.lowercased().split(separator: ",").map(\.trimmed) }
    if let unknown = disabled.first(where: { !Audit.ruleIDs.contains($0) }) {
      throw .unknown("rule", unknown, known: Audit.ruleIDs)
    }
    var audit = Audit(locale: context.vocabulary.locale, disabledRules: Set(disabled))
    audit.pronouncer = Pronouncer().phonemes(in: audit.locale)
    return audit
  }

  private func auditAll() throws(InputError) -> Outcome {
    let audit = try makeAudit()
    let loader = context.loader
    let items = Batch.items(
      arguments.operands, extensions: KeyboardLoader.fileExtensions, builtInNames: Keyboard.builtInNames)
    let results = Batch.map(items) { item in
      Result { () throws(InputError) in try Self.keyboards(in: item, loader: loader).map(audit.findings) }
    }
    var outcome = Outcome()
    for (item, result) in zip(items, results) {
      switch result {
      case .success(let findingsOfEachKeyboard):
        outcome.findings += findingsOfEachKeyboard.joined()
        outcome.keyboardCount += findingsOfEachKeyboard.count
      case .failure(let error) where error.isNoKeyboard:
        if !item.isFromFolder { Program.warn(error.description) }
      case .failure(let error):
        Program.warn(Program.prefix(for: error) + error.description)
        outcome.hasUnreadableFile = true
      }
    }
    return outcome
  }

  /// A form's keyboards count only where the user has named the form.
  private static func keyboards(in item: Batch.Item, loader: KeyboardLoader) throws(InputError) -> [Keyboard] {
    if item.isFromFolder {
      if KeyboardLoader.isUnrelated(item.name) { return [] }
    } else if FormFile.isForm(item.name) {
      return try FormFile(loader: loader).keyboards(ofFormAt: item.name)
    }
    return try loader.keyboards(named: item.name)
  }

  /// `findings` are those that the baseline does not excuse.
  private func report(_ findings: [Finding], of outcome: Outcome) -> String {
    switch arguments.format {
    case "json": return FindingReport.json(findings)
    case "sarif": return FindingReport.sarif(findings, version: Program.version)
    default:
      let lines = findings.map(\.description) + [Self.summary(of: findings, in: outcome)]
      return lines.joined(separator: "\n")
    }
  }

  private static func summary(of findings: [Finding], in outcome: Outcome) -> String {
    let errors = Batch.counted(findings.count { $0.severity == .error }, "error")
    let warnings = Batch.counted(findings.count { $0.severity == .warning }, "warning")
    let keyboards = Batch.counted(outcome.keyboardCount, "keyboard")
    var summary = "\(errors) and \(warnings) in \(keyboards)."
    let excused = outcome.findings.count - findings.count
    if excused > 0 { summary += " \(excused) more in the baseline." }
    return summary
  }
}
