import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardText

/// How a project is audited: what its `.speakboard.json` says, with what the command line adds.
package struct AuditOptions: Sendable {
  package static let fileName: String = ".speakboard.json"
  /// What stands for every language of the app among `locales`.
  package static let allLocales: String = "all"

  package var isStrict: Bool = false
  package var isForKeyboardsOnly: Bool = false
  package var baseline: String?
  package private(set) var disabledRules: [String] = []
  package private(set) var locales: [String] = []
  /// The file that the options were read from, if there is one.
  private(set) var path: String?
  private(set) var exclusions: [Exclusion] = []
  /// The names of the languages and keyboards that may stay unread, in lower case.
  private(set) var acceptedUnread: [String] = []

  /// Reads the nearest file in or above the files and folders that are audited, which must all have the same one.
  package init(around names: [String]) throws(InputError) {
    let audited = names.filter(\.fileExists)
    let found = audited.map(Self.file(above:))
    guard let first = audited.first, let file = found.compactMap(\.self).first else { return }
    if let other = found.firstIndex(where: { $0 != file }) {
      throw InputError("\(audited[other]) is not under \(file.spelled(like: first)). Audit it in a run of its own.")
    }
    let path = String(file.spelled(like: first).trimmingPrefix("./"))
    self.path = path
    try InputError.inFile(path) { try read(JSON(path: path), in: path.parentFolder) }
  }

  func includes(_ keyboard: Keyboard) -> Bool { !isForKeyboardsOnly || keyboard.origin.kind != .screen }

  /// The findings that are neither turned off nor in the baseline.
  package func standing(among findings: [Finding]) throws(InputError) -> [Finding] {
    let enabled = findings.filter { !disabledRules.contains($0.rule) }
    return try baseline.map(Baseline.init(path:))?.newFindings(among: enabled) ?? enabled
  }

  package mutating func disable(_ written: [String], line: Int? = nil) throws(InputError) {
    let ids = Self.items(in: written).map { $0.lowercased() }
    try UnknownRule.check(ids, line: line)
    disabledRules += ids
  }

  /// Replaces the locales, unless `written` is empty.
  package mutating func choose(locales written: [String], line: Int? = nil) throws(InputError) {
    let names = Self.items(in: written).map { $0.lowercased() == Self.allLocales ? Self.allLocales : $0 }
    if let unknown = names.first(where: { $0 != Self.allLocales && !UserLocale.isKnown($0) }) {
      throw InputError("unknown locale \"\(unknown)\". Write one like pt_BR, or all.", line: line)
    }
    if !names.isEmpty { locales = names }
  }

  package mutating func exclude(_ patterns: [String], from folder: String = ".") {
    exclusions += patterns.map { Exclusion($0, from: folder) }
  }

  private static func file(above name: String) -> String? {
    let folders = sequence(first: name.absolutePath) { $0 == "/" ? nil : $0.parentFolder }
    return folders.lazy.map { fileName.path(from: $0) }.first(where: \.fileExists)
  }

  private static func items(in lists: [String]) -> [String] {
    lists.flatMap { $0.split(separator: ",").map(\.trimmed) }.filter { !$0.isEmpty }
  }

  /// One text counts as a list of one.
  private static func texts(in json: JSON?) throws(InputError) -> [String] {
    guard let json else { return [] }
    return try (json.items ?? [json]).map { item throws(InputError) in try item.text() }
  }

  private mutating func read(_ json: JSON, in folder: String) throws(InputError) {
    if let format = json["format"], (try? format.text()).flatMap(Double.init) == nil {
      throw format.mistake("\"format\" is this file's version, which is 1. Choose a report with --format.")
    }
    try json.allow(
      ["format", "strict", "keyboardsOnly", "baseline", "disable", "exclude", "locale", "acceptUnread"],
      in: "configuration")
    isStrict = try json["strict"]?.flag() ?? false
    isForKeyboardsOnly = try json["keyboardsOnly"]?.flag() ?? false
    baseline = try json["baseline"]?.text().path(from: folder)
    try disable(Self.texts(in: json["disable"]), line: json["disable"]?.line)
    try choose(locales: Self.texts(in: json["locale"]), line: json["locale"]?.line)
    exclude(try Self.texts(in: json["exclude"]), from: folder)
    acceptedUnread = Self.items(in: try Self.texts(in: json["acceptUnread"])).map { $0.lowercased() }
  }
}
