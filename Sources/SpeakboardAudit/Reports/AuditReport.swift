import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// A count with its noun, for a summary, which is always in English.
package func counted(_ count: Int, _ noun: String) -> String { count == 1 ? "1 \(noun)" : "\(count) \(noun)s" }

/// The findings to report, and what to say of all that was read and was not.
package struct AuditReport: Sendable {
  private static let fileKinds: KeyValuePairs<String, [String]> = [
    "Swift file": ["swift"], "Interface Builder file": ["xib", "storyboard"], "XML file": ["xml"],
  ]
  private static let mostNames = 5

  let outcome: AuditOutcome
  package let findings: [Finding]
  /// How many more findings the baseline lists.
  let acceptedCount: Int
  let silencedCount: Int

  /// A warning fails only a strict audit.
  package var hasFailed: Bool { findings.contains { $0.severity == .error || outcome.options.isStrict } }

  /// The keyboards and screens that were checked.
  var keyboards: [Keyboard] { outcome.survey.keyboards.filter(outcome.options.includes) }

  /// A line for each keyboard, screen, program, unread file and unknown name.
  package var listing: [String] {
    let views = keyboards.map { keyboard in
      let place = keyboard.file.map { "\($0):\(keyboard.origin.line): " } ?? ""
      let count = keyboard.keys.count { !$0.isPassive }
      switch keyboard.origin.kind {
      case .keyboard: return place + "keyboard \(keyboard.name), with \(counted(count, "key"))"
      case .screen:
        return place + "screen \(keyboard.name), with \(counted(Self.controls(of: keyboard).count, "control"))"
      case .unread: return place + "unread keyboard \(keyboard.name)"
      }
    }
    let unread = outcome.survey.unreadFiles.map { file in
      "\(file.path):\(file.line): unread \(file.language.name)" + (file.obstacle.map { ": " + $0 } ?? "")
    }
    let unknown = unknownNames.map { "\($0.file ?? ""):\($0.line): a control that only the running app can name" }
    let programs = outcome.programs.map {
      "\($0.script):\($0.start.line): program with \(counted($0.keyCount, "key")) pressed: \($0.start.text)"
    }
    return (views + programs + unread + unknown).map(Narrator.english.printable)
  }

  /// The lines that end a report: the table of languages, what was read, and the counts.
  package var summary: [String] { languageTable + coverage.map(Narrator.english.printable) + [counts] }

  var counts: String {
    let errors = counted(findings.count { $0.severity == .error }, "error")
    let warnings = counted(findings.count { $0.severity == .warning }, "warning")
    var text = "\(errors) and \(warnings) in \(Self.series(checkedCounts) ?? "")."
    if count(of: .unread) > 0 { text += " \(count(of: .unread)) more looked like a keyboard and could not be read." }
    if acceptedCount > 0 { text += " \(acceptedCount) more in the baseline." }
    if silencedCount > 0 { text += " \(silencedCount) more silenced in the source." }
    return text
  }

  /// What was read, and what was not. The files that a user names one by one need no count.
  var coverage: [String] {
    let isOfFolder = outcome.listing.items.contains { $0.folder != nil }
    let options = outcome.options.path.map { "Options are from \($0)." }
    let read = isOfFolder && !isOfProgramsOnly ? "Read \(Self.series(readCounts) ?? "no files")." : nil
    let unread = Self.series(unreadCounts).map { "Not read: \($0)." }
    let leftOut = Self.series(leftOut).map { "Left out: \($0)." }
    let unknown = Self.series(unknownCounts).map { "Only the running app knows \($0)." }
    let untried = outcome.programs.count { $0.keyCount == 0 }
    let keyless =
      untried > 0 ? "No key was pressed in \(counted(untried, "program")), so no focus was checked there." : nil
    return [options, read, unread, leftOut, unknown, keyless].compactMap { $0 }
  }

  var isOfProgramsOnly: Bool { !outcome.programs.isEmpty && outcome.survey.readPaths.isEmpty }

  private var checkedCounts: [String] {
    let others = [(count(of: .screen), "screen"), (outcome.programs.count, "program")].filter { $0.0 > 0 }
    return (isOfProgramsOnly ? [] : [counted(count(of: .keyboard), "keyboard")]) + others.map(counted)
  }

  private var languageTable: [String] {
    guard !outcome.languages.isEmpty else { return [] }
    let header = LanguageComparison.columns
    let rows = outcome.languages.map { [$0.locale, String($0.untranslated), String($0.empty), String($0.other)] }
    let widths = header.indices.map { column in ([header] + rows).map(\.[column].count).max() ?? 0 }
    return ([header] + rows).map { row in
      zip(row, widths).map { $0 + String(repeating: " ", count: $1 - $0.count) }.joined(separator: "  ").trimmed
    }
  }

  private var readCounts: [String] {
    let extensions = outcome.survey.readPaths.map(\.fileExtension)
    var counts = Self.fileKinds.map { kind, own in (kind, extensions.count(where: own.contains)) }
    counts.append(("layout or capture file", extensions.count - counts.map(\.1).reduce(0, +)))
    return counts.filter { $0.1 > 0 }.map { counted($0.1, $0.0) }
  }

  private var unreadCounts: [String] {
    let failedCount = Set(outcome.errors.map(\.file)).count
    let languages = outcome.survey.unreadFilesByLanguage.map { counted($0.files.count, "\($0.name) file") }
    return languages + (failedCount > 0 ? ["\(counted(failedCount, "file")) that could not be used"] : [])
  }

  private var leftOut: [String] {
    let paths = (outcome.listing.excludedPaths + outcome.listing.foreignFolders).map { String($0.trimmingPrefix("./")) }
    let more = paths.count > Self.mostNames ? [counted(paths.count - Self.mostNames, "more path")] : []
    let screenCount = outcome.survey.keyboards.count - keyboards.count
    let screens = screenCount > 0 ? [counted(screenCount, "screen")] : []
    let partCount = outcome.partlyReadCount
    let parts = partCount > 0 ? ["the code for other platforms or flags in \(counted(partCount, "Swift file"))"] : []
    return Array(paths.prefix(Self.mostNames)) + more + screens + parts
  }

  /// A keyboard has a finding for what is unknown in it, so only screens are counted.
  private var screens: [Keyboard] { keyboards.filter { $0.origin.kind == .screen } }

  private var unknownNames: [KeyboardOrigin.SourceLine] {
    let places = screens.flatMap { screen in
      Self.controls(of: screen).filter { $0.origin.certainty == .unknown }.map {
        KeyboardOrigin.SourceLine(file: screen.file(of: $0.origin.file), line: $0.origin.line)
      }
    }
    return Set(places).sorted { ($0.file ?? "", $0.line) < ($1.file ?? "", $1.line) }
  }

  private var unknownCounts: [String] {
    let nameCount = unknownNames.count
    let gapCount = Set(screens.flatMap(\.origin.gaps)).count
    return (nameCount > 0 ? [nameCount == 1 ? "the name of 1 control" : "the names of \(nameCount) controls"] : [])
      + (gapCount > 0 ? ["what is shown in \(counted(gapCount, "place"))"] : [])
  }

  private static func controls(of keyboard: Keyboard) -> [Key] {
    (keyboard.keys + keyboard.origin.hiddenKeys).filter { !$0.isPassive }
  }

  /// "a, b and c". Nil for no items.
  private static func series(_ items: [String]) -> String? {
    guard let last = items.last else { return nil }
    return items.count == 1 ? last : items.dropLast().joined(separator: ", ") + " and " + last
  }

  private func count(of kind: KeyboardOrigin.Kind) -> Int { keyboards.count { $0.origin.kind == kind } }
}
