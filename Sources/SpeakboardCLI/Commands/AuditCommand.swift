import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem
import SpeakboardTesting

struct AuditCommand {
  let context: Context

  private var arguments: Arguments { context.arguments }

  func run() throws -> ExitStatus {
    guard arguments.has(.baseline) || !arguments.has(.updateBaseline) else {
      throw InputError("--update-baseline needs --baseline FILE")
    }
    // One that is to be updated is read too, so that a slip cannot overwrite some other file.
    let isNew = arguments.has(.updateBaseline) && (try? TextFile.data(arguments[.baseline] ?? ""))?.isEmpty != false
    let baseline = isNew ? nil : try arguments[.baseline].map { try Baseline(path: $0) }
    var (findings, keyboards, status) = try auditAll()
    guard keyboards > 0 else { return status }
    let found = findings.count
    if arguments.has(.updateBaseline), let path = try Announcer.outputPath(.baseline, in: arguments) {
      // A file that could not be read would lose its entries.
      guard status == .success else { throw InputError("the baseline was not changed") }
      try InputError.inFile(path) {
        try SafeWrite.write([ArraySlice(Baseline(findings, at: path).text.utf8)], to: path)
      }
      findings = []
    }
    findings = baseline?.newFindings(among: findings) ?? findings
    let errors = findings.count { $0.severity == .error }
    switch arguments.format {
    case "json": try Program.print(FindingReport.json(findings))
    case "sarif": try Program.print(FindingReport.sarif(findings, version: Program.version))
    default:
      let counts = [(errors, "error"), (findings.count - errors, "warning"), (keyboards, "keyboard")].map {
        "\($0) \($1)\($0 == 1 ? "" : "s")"
      }
      let excused = found > findings.count ? " \(found - findings.count) more in the baseline." : ""
      try Program.print(
        (findings.map(\.description) + ["\(counts[0]) and \(counts[1]) in \(counts[2]).\(excused)"]).joined(
          separator: "\n"))
    }
    return max(status, errors > 0 || (arguments.has(.strict) && !findings.isEmpty) ? .failure : .success)
  }

  private func auditAll() throws(InputError) -> (findings: [Finding], keyboards: Int, status: ExitStatus) {
    let disabled = arguments.values(of: .disable).flatMap { $0.lowercased().split(separator: ",").map(\.trimmed) }
    if let unknown = disabled.first(where: { !Audit.ruleIDs.contains($0) }) {
      throw .unknown("rule", unknown, known: Audit.ruleIDs)
    }
    var audit = Audit(locale: context.vocabulary.locale, disabledRules: Set(disabled))
    audit.pronouncer = Pronouncer().phonemes(in: audit.locale)
    let items = Batch.items(arguments.operands, extensions: KeyboardLoader.fileExtensions)
    let results = Batch.map(items) { [audit, loader = context.loader] item in
      Result { () throws(InputError) -> [[Finding]] in
        if item.isFromFolder, KeyboardLoader.isUnrelated(item.name) { return [] }
        guard !item.isFromFolder, FormFile.isForm(item.name) else {
          return try loader.keyboards(named: item.name).map(audit.findings)
        }
        return try FormFile(loader: loader).keyboards(ofFormAt: item.name).map(audit.findings)
      }
    }
    var (checked, status): ([[Finding]], ExitStatus) = ([], .success)
    for (item, result) in zip(items, results) {
      switch result {
      case .success(let findings): checked += findings
      case .failure(let error) where error.isNoKeyboard: if !item.isFromFolder { Program.warn(error.description) }
      case .failure(let error):
        Program.warn((error.file == nil ? "speakboard: " : "") + error.description)
        status = .badInput
      }
    }
    guard !checked.isEmpty || status != .success else { throw InputError("found no keyboard to check") }
    return (Array(checked.joined()), checked.count, status)
  }
}
