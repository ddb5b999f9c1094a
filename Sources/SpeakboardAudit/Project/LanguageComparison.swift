import SpeakboardText

/// Joins the findings of several languages, and counts what each language lacks.
struct LanguageComparison {
  /// How many labels of one language have faults that English does not have.
  struct Row: Sendable {
    let locale: String
    let untranslated: Int
    let empty: Int
    let other: Int
  }

  static let columns: [String] = ["Language", "Untranslated", "Empty", "Other faults"]

  private(set) var rows: [Row] = []
  private let english: [[String]: Finding]
  private var joined: [[String]: Finding] = [:]
  private var order: [[String]] = []

  /// Each fault once. One that only some languages have names them.
  var findings: [Finding] {
    order.compactMap { identity in
      var finding = joined[identity]
      if english[identity] != nil, finding?.locales.count == rows.count { finding?.locales = [] }
      return finding
    }
  }

  init(english findings: [Finding]) {
    english = Dictionary(findings.map { (Self.identity(of: $0), $0) }) { first, _ in first }
  }

  mutating func add(_ findings: [Finding], of locale: UserLocale) {
    var own: [Finding] = []
    var seen: Set<[String]> = []
    for finding in findings where seen.insert(Self.identity(of: finding)).inserted {
      let identity = Self.identity(of: finding)
      if joined[identity] == nil {
        joined[identity] = english[identity] ?? Self.explained(finding)
        order.append(identity)
      }
      joined[identity]?.locales.append(locale.identifier)
      if english[identity] == nil, !finding.isSilenced { own.append(finding) }
    }
    let untranslated = own.count { $0.rule == UntranslatedLabel().id }
    let empty = own.count { $0.rule == MissingLabel().id }
    rows.append(
      Row(locale: locale.identifier, untranslated: untranslated, empty: empty, other: own.count - untranslated - empty))
  }

  /// A key's id is left out, since one that comes from its place changes in a language that runs from right to left.
  private static func identity(of finding: Finding) -> [String] { Array(finding.identity.dropLast()) }

  /// A label that English has and a language lacks is mended in that language's table, and not in the code.
  private static func explained(_ finding: Finding) -> Finding {
    guard finding.rule == MissingLabel().id else { return finding }
    var finding = finding
    finding.message = "The translation of this label is empty, so the user hears no name. Fill it in."
    finding.fix = nil
    return finding
  }
}
