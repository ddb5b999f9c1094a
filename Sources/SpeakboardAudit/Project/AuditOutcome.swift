import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardText

/// All that the audit of a project has read and found.
package struct AuditOutcome: Sendable {
  let survey: ProjectSurvey
  let listing: ProjectListing
  let options: AuditOptions
  /// The locale in which the survey was made.
  let locale: UserLocale
  /// A finding for each fault, even one that is silenced or accepted.
  var allFindings: [Finding] = []
  var programs: [AuditedProgram] = []
  /// Empty unless several languages were checked.
  var languages: [LanguageComparison.Row] = []
  /// How many Swift files keep buttons for other platforms or flags.
  var partlyReadCount: Int = 0
  package private(set) var errors: [InputError]

  package var hasUnreadableFile: Bool { errors.contains { !$0.isNoKeyboard } }
  package var hasReadAnything: Bool { !survey.readPaths.isEmpty || !programs.isEmpty }
  package var hasFoundAnything: Bool { hasReadAnything || !survey.unreadFiles.isEmpty }

  init(survey: ProjectSurvey, listing: ProjectListing, options: AuditOptions, locale: UserLocale) {
    self.survey = survey
    self.listing = listing
    self.options = options
    self.locale = locale
    errors = survey.errors
  }

  /// A baseline that accepts all that was found.
  package func baseline(at path: String) -> Baseline { Baseline(allFindings.filter { !$0.isSilenced }, at: path) }

  package func report(against baseline: Baseline?) -> AuditReport {
    let standing = allFindings.filter { !$0.isSilenced }
    let all = standing.oneForEachLine
    let findings = baseline?.newFindings(among: standing).oneForEachLine ?? all
    return AuditReport(
      outcome: self, findings: findings, acceptedCount: all.count - findings.count,
      silencedCount: allFindings.filter(\.isSilenced).oneForEachLine.count)
  }

  mutating func add(_ more: [InputError]) { errors += more.filter { !errors.contains($0) } }
}
