import SpeakboardNarration
import SpeakboardText

/// Find and replace, as a conversation.
package struct Finder: Sendable {
  /// The matches of one search in one state of the text, counted or being counted.
  private struct Count: Sendable {
    let search: Search
    let revision: Int
    let work: JobWithResult<Result<MatchTally, SearchFailure>>

    /// Nil until the counting has ended.
    var tally: MatchTally? { work.job.hasEnded ? try? work.value.get() : nil }
  }

  /// In bytes. In a larger text, a live user hears the match first and its number when it is known.
  private static let largestTextCountedAtOnce = 4 * Matches.blockSize

  private var search = Search()
  private var history = PromptHistory()
  private var count: Count?
  private var lastMatch: Matches.Match?
  private var replacement: Replacement?

  /// The last match's number among all the matches.
  package var position: Content? {
    guard let lastMatch, let tally = count?.tally else { return nil }
    return .position(tally.number(of: lastMatch) + 1, of: tally.total)
  }

  package var matchesCase: Bool { search.isExact }

  package init() {}

  /// Forgets the matches, for when another text is shown. The query is kept.
  package mutating func forgetText() {
    count = nil
    lastMatch = nil
  }

  /// Nil for a command that is not for finding.
  package mutating func run(_ command: Command) -> [Event]? {
    let isBackward = command == .findBackward || command == .findPrevious
    switch command {
    case .findNext where !search.query.isEmpty, .findPrevious where !search.query.isEmpty:
      return [.search(.goToMatch(isBackward: isBackward, isNew: false))]
    case .find, .findBackward, .findNext, .findPrevious:
      return [prompt(isBackward ? .findBackwardPrompt : .findPrompt) { .find($0, isBackward: isBackward) }]
    case .replace: return [prompt(.replacePrompt) { .askForReplacement($0) }]
    case .matchCase:
      search.isExact.toggle()
      return [Self.announce(command, isOn: search.isExact)]
    case .regex:
      search.isRegex.toggle()
      return [Self.announce(command, isOn: search.isRegex)]
    default: return nil
    }
  }

  package mutating func handle(_ step: SearchStep, in document: inout Document, _ environment: Environment) -> [Event] {
    let progress = environment.progress
    do throws(SearchFailure) {
      switch step {
      case .find(let query, let isBackward):
        // Searching is a separate step, so that the query is remembered even if the search is stopped.
        let isNew = !query.isEmpty && query != search.query
        if isNew { search.query = query }
        history.add(query)
        return [.search(.goToMatch(isBackward: isBackward, isNew: isNew))]
      case .goToMatch(let isBackward, let isNew):
        return try goToMatch(isBackward: isBackward, isNew: isNew, in: &document, environment)
      case .askForReplacement(let query):
        if !query.isEmpty { search.query = query }
        history.add(query)
        var matches = try Matches(of: search.forReplacing, in: document.buffer, progress: progress)
        guard try matches.next(from: document.caret) != nil else { throw search.notFound }
        return [.open(Prompt(.phrase(.replacementPrompt)) { .search(.startReplacing($0)) })]
      case .startReplacing(let template):
        replacement = try Replacement(of: search.forReplacing, with: template, in: document, progress: progress)
      case .replaceOne: try replacement?.replaceOne(in: &document, progress: progress)
      case .replaceAll: try replacement?.replaceRest(in: &document, progress: progress)
      case .skip: try replacement?.skip(progress: progress)
      case .stop: return [endReplacing()]
      }
      return [askAboutNext(in: &document, style: environment.style)]
    } catch {
      return [Self.refusal(for: error)]
    }
  }

  private static func refusal(for failure: SearchFailure) -> Event {
    switch failure {
    case .nothingToFind: .refuse(.nothingToFind)
    case .badPattern: .refuse(.badPattern)
    case .runawayPattern: .refuse(.runawayPattern)
    case .notFound(let query): .refuse(.notFound, ["text": .excerpt(query)])
    }
  }

  private static func announce(_ mode: Command, isOn: Bool) -> Event {
    .say(.setting, ["name": .term(mode), "value": .term(isOn ? Settings.Switch.on : .off)])
  }

  private func prompt(_ title: Phrase, step: @escaping @Sendable (String) -> SearchStep) -> Event {
    var parts: [Content] = [.phrase(title)]
    if search.isExact { parts.append(.term(Command.matchCase)) }
    if search.isRegex { parts.append(.term(Command.regex)) }
    return .open(Prompt(.list(parts), history: history) { .search(step($0)) })
  }

  private mutating func goToMatch(
    isBackward: Bool, isNew: Bool, in document: inout Document, _ environment: Environment
  ) throws(SearchFailure) -> [Event] {
    var matches = try Matches(of: search, in: document.buffer, progress: environment.progress)
    let count = count(in: document)
    if !environment.conditions.isLive || document.buffer.count <= Self.largestTextCountedAtOnce {
      count.work.job.run()
      _ = try count.work.value.get()
    }
    matches.tally = count.tally
    let origin = isNew || isBackward ? document.caret : document.caret + 1
    guard let match = isBackward ? try matches.previous(before: origin) : try matches.next(from: origin) else {
      throw search.notFound
    }
    self.count = count
    lastMatch = match
    document.jump(to: match.start)
    let hasWrapped = isBackward ? match.start >= origin : match.start < origin
    let wrapping: [Event] = hasWrapped ? [.edge(.wrapped)] : []
    let line = document.arrivalContent(environment.style)
    guard let position else { return wrapping + [.say(line), .request(.runInBackground(count.work.job))] }
    return wrapping + [.say(.list([position, line]))]
  }

  /// The last count if it still holds, and otherwise a new count that has yet to be run.
  private func count(in document: Document) -> Count {
    if let count, count.search == search, count.revision == document.revision, !count.work.job.progress.isStopped {
      return count
    }
    let work = JobWithResult(.counting) { [search, buffer = document.buffer] progress in
      Result { () throws(SearchFailure) in
        var matches = try Matches(of: search, in: buffer, progress: progress)
        return try matches.count()
      }
    }
    return Count(search: search, revision: document.revision, work: work)
  }

  private mutating func askAboutNext(in document: inout Document, style: Style) -> Event {
    guard let replacement, let match = replacement.current else { return endReplacing() }
    document.move(to: match.range.lowerBound)
    func answer(_ step: SearchStep) -> [Event] { [.search(step)] }
    var question = Question(.phrase(.replaceQuestion), yes: answer(.replaceOne), no: answer(.skip))
    question.choices.append(Question.Choice(answer: .all, outcome: answer(.replaceAll)))
    question.keysPhrase = .yesNoOrAll
    question.cancellation = answer(.stop)
    let position = Content.position(replacement.answered + 1, of: replacement.total)
    question.subjects = [.list([position, document.lineContent(style)])]
    question.passage = match.range
    question.isBrief = replacement.answered > 0
    return .open(question)
  }

  private mutating func endReplacing() -> Event { .say(.counted(.replacedCount, replacement.take()?.replaced ?? 0)) }
}
