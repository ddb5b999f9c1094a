import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Audits files and folders, in one language or in several.
package struct ProjectAudit {
  package typealias Pronouncer = @Sendable (Utterance) -> String?

  package var pronouncer: (UserLocale) -> Pronouncer? = { _ in nil }
  /// Runs a script, and gives the programs that it has started. Only the testing module can.
  package var runScript: @Sendable (FolderSearch.Item) throws(InputError) -> [AuditedProgram] = { _ in [] }
  package let progress: AuditProgress = AuditProgress()
  private let options: AuditOptions
  private let loader: KeyboardLoader
  private let listing: ProjectListing
  private let comments = IgnoreComments()

  /// The loader's locale is the one that is checked if the options name none.
  package init(of names: [String], options: AuditOptions, loader: KeyboardLoader) {
    self.options = options
    self.loader = loader
    listing = ProjectListing(of: names, excluding: options.exclusions)
  }

  package func run() -> AuditOutcome {
    let locales = locales()
    // With several languages, English shows which faults are not those of a translation.
    let firstLocale = locales.first { locales.count == 1 || $0.languageCode == "en" } ?? UserLocale("en")
    let survey = survey(in: firstLocale, named: nil)
    var outcome = AuditOutcome(survey: survey, listing: listing, options: options, locale: firstLocale)
    var findings = findings(in: survey, locale: firstLocale)
    if locales.count > 1 {
      var comparison = LanguageComparison(english: findings)
      for (index, locale) in locales.enumerated() {
        guard locale.identifier != firstLocale.identifier else {
          comparison.add(findings, of: locale)
          continue
        }
        let own = self.survey(in: locale, named: "\(locale.identifier), language \(index + 1) of \(locales.count)")
        outcome.add(own.errors)
        comparison.add(self.findings(in: own, locale: locale), of: locale)
      }
      findings = comparison.findings
      outcome.languages = comparison.rows
    }
    outcome.add(loader.importer.faults.all.filter { !listing.excludes(($0.file ?? "").spelled(like: anyPath)) })
    outcome.partlyReadCount = partlyReadCount(in: survey)
    outcome.allFindings = findings + unreadSources(in: survey) + commentMistakes(in: survey)
    addPrograms(to: &outcome)
    return outcome
  }

  private func addPrograms(to outcome: inout AuditOutcome) {
    let results = listing.scripts.concurrentMap { [runScript] script in
      Result { () throws(InputError) in try runScript(script) }
    }
    for result in results {
      switch result {
      case .success(let programs): outcome.programs += programs
      case .failure(let error): outcome.add([error])
      }
    }
    outcome.allFindings += outcome.programs.flatMap(\.findings).filter { !options.disabledRules.contains($0.rule) }
  }

  private var anyPath: String { listing.items.first?.name ?? "." }

  private func locales() -> [UserLocale] {
    let names = options.locales.flatMap { $0 == AuditOptions.allLocales ? appLanguages() : [$0] }
    var seen: Set<String> = []
    let locales = names.map(UserLocale.init).filter { seen.insert($0.identifier).inserted }
    return locales.isEmpty ? [loader.locale] : locales
  }

  private func appLanguages() -> [String] {
    var languages: Set<String> = []
    var asked: Set<[String]> = []
    for item in listing.items where asked.insert([item.name.parentFolder, item.name.fileExtension]).inserted {
      var importer = loader.importer
      importer.searchedFolder = item.folder
      languages.formUnion(importer.languages(around: item.name))
    }
    return ["en"] + languages.filter(UserLocale.isKnown).sorted()
  }

  private func survey(in locale: UserLocale, named language: String?) -> ProjectSurvey {
    var loader = loader
    loader.locale = locale
    progress.start(fileCount: listing.items.count, language: language)
    return ProjectSurvey(of: listing.items, loader: loader) { [progress] in progress.advance() }
  }

  private func findings(in survey: ProjectSurvey, locale: UserLocale) -> [Finding] {
    var audit = Audit(locale: locale, disabledRules: Set(options.disabledRules))
    audit.pronouncer = pronouncer(locale)
    let checked = survey.keyboards.filter(options.includes)
    let all = checked.concurrentMap { [audit, comments] in audit.allFindings(in: $0, comments: comments) }
    let kept = all.joined().filter { finding in
      let isAccepted = finding.rule == UnreadKeys().id && options.acceptedUnread.contains(finding.key.lowercased())
      return !isAccepted && !listing.excludes(finding.file)
    }
    return kept.withoutRepeats
  }

  private func unreadSources(in survey: ProjectSurvey) -> [Finding] {
    guard !options.disabledRules.contains(UnreadSource().id) else { return [] }
    let languages = survey.unreadFilesByLanguage.filter { !options.acceptedUnread.contains($0.name.lowercased()) }
    let broken = survey.unreadFiles.filter(\.isBroken).map(UnreadSource().finding(forBroken:))
    return broken + languages.compactMap { UnreadSource().finding(for: $0.files.filter { !$0.isBroken }) }
  }

  private func partlyReadCount(in survey: ProjectSurvey) -> Int {
    survey.readPaths.count {
      $0.fileExtension == "swift" && OtherBuilds.haveButtons(in: (try? TextFile.read($0)) ?? "")
    }
  }

  private func commentMistakes(in survey: ProjectSurvey) -> [Finding] {
    survey.readPaths.filter { ["swift", "xml"].contains($0.fileExtension) }.flatMap(comments.mistakes)
  }
}
