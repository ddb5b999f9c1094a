import SpeakboardNarration
import SpeakboardText

/// Goes to misspelt words and to the slips in prose, and offers corrections.
package struct SpellChecker: Sendable {
  private struct Place: Equatable {
    let caret: Int
    let revision: Int

    init(_ document: Document) {
      caret = document.caret
      revision = document.revision
    }
  }

  private static let suggestionCount = 8

  package var personalWords: Set<String> = []
  /// Where the last search stopped. A slip at the caret is passed over only if it has been told.
  private var lastStop: Place?
  private var hasToldOfNoDictionary = false

  package init() {}

  func deservesCue(_ word: String, in environment: Environment) -> Bool {
    guard environment.settings.spellingCue == .on, case .success(let speller) = environment.speller
    else { return false }
    return isMistake(word, speller)
  }

  /// `syntax` is nil for a form's field, which is not proofread.
  package mutating func run(
    _ command: Command, on document: inout Document, syntax: Syntax? = nil, in environment: Environment
  ) -> [Event] {
    let dictionary = environment.speller ?? .failure(IOError(.phrase(.notHere)))
    let speller: (any Speller)? = try? dictionary.get()
    let proofreader = syntax.flatMap { makeProofreader(for: $0, speller, in: environment) }
    if case .failure(let refusal) = dictionary, proofreader == nil { return [.refuse(refusal)] }
    guard command == .nextMistake || command == .previousMistake else {
      return advise(command, in: document, dictionary, proofreader)
    }
    let search = MistakeSearch(
      buffer: document.buffer, isBackward: command == .previousMistake, proofreader: proofreader,
      progress: environment.progress, isMisspelt: { [self] word in speller.map { isMistake(word, $0) } ?? false })
    let found = goToMistake(by: search, in: &document)
    guard case .failure(let refusal) = dictionary else { return found ?? [.say(.noMistakes)] }
    guard let found else { return [.refuse(refusal), .say(.noOtherMistakes)] }
    return exchange(&hasToldOfNoDictionary, with: true) ? found : found + [.say(refusal.content)]
  }

  private func makeProofreader(for syntax: Syntax, _ speller: (any Speller)?, in environment: Environment)
    -> Proofreader?
  {
    guard !syntax.kind.isReadByLine else { return nil }
    let locale = environment.vocabulary.textLocale
    // English rules would find false faults in another language.
    let language = locale.ownLanguage ?? Language(code: locale.languageCode) { _ in nil }
    guard let speller else { return Proofreader(language: language, syntax: syntax) }
    return Proofreader(language: language, syntax: syntax) { [personalWords] in
      personalWords.contains($0) || speller.isCorrect($0)
    }
  }

  /// Wraps round the document's end, so that "no mistakes" is true of the whole document. Nil if there are none.
  private mutating func goToMistake(by search: MistakeSearch, in document: inout Document) -> [Event]? {
    var search = search
    let ahead = search.nearest(to: document.caret, takesSlipAtCaret: lastStop != Place(document))
    guard let (offset, mistake) = ahead ?? search.nearestAfterWrapping(to: document.caret) else { return nil }
    document.move(to: offset)
    lastStop = Place(document)
    let wrapping: [Event] = ahead == nil ? [.edge(.wrapped)] : []
    switch mistake {
    case .doubled(let word): return wrapping + [.say(.doubled, ["word": .text(word)], cue: .misspelling)]
    case .misspelt(let word): return wrapping + [.say(.list([.text(word), .spelled(word)]), cue: .misspelling)].inText
    case .slip(let slip):
      return wrapping + [.say(SlipSpeech(slip: slip, buffer: document.buffer).content, cue: .misspelling)]
    }
  }

  /// Offers mends for what is at the caret, or adds its word.
  private mutating func advise(
    _ command: Command, in document: Document, _ dictionary: Result<any Speller, IOError>, _ proofreader: Proofreader?
  ) -> [Event] {
    let buffer = document.buffer
    var range = buffer.word(at: document.caret)
    if range.isEmpty { range = buffer.word(at: buffer.previousWordStop(before: document.caret)) }
    let word = buffer.string(in: range)
    let twin = word.isEmpty ? nil : MistakeSearch.endOfTwin(of: range, in: buffer)
    let isMisspelt = (try? dictionary.get()).map { isMistake(word, $0) } ?? false
    // A wrong word comes before a slip that only touches it, unless the search stopped at that slip.
    let isAtToldMark = lastStop == Place(document) && !buffer.isInWord(document.caret)
    if command == .suggest, isAtToldMark || (twin == nil && !isMisspelt),
      let slip = proofreader?.slip(at: document.caret, of: buffer)
    {
      return [.open(SlipSpeech(slip: slip, buffer: buffer).menu)]
    }
    if command == .suggest, let twin {
      let item = Menu.Item(.phrase(.deleteDoubled, ["word": .text(word)]), .then(.correct(twin..<range.upperBound, "")))
      return [.open(Menu(.phrase(.suggestions), items: [item]))]
    }
    let speller: any Speller
    switch dictionary {
    case .success(let loaded): speller = loaded
    case .failure(let refusal): return [.refuse(refusal)]
    }
    guard !word.isEmpty, !isAtToldMark else { return [.refuse(.noWord)] }
    guard isMisspelt else { return [.say(.correctlySpelt, ["word": .text(word)])] }
    if command == .addWord { return add(word, privacy: document.privacy) }
    let items = speller.suggestions(for: Self.plain(word)).prefix(Self.suggestionCount).map { suggestion in
      Menu.Item(.list([.text(suggestion), .spelled(suggestion)]), .then(.correct(range, suggestion)))
    }
    return items.isEmpty ? [.refuse(.noSuggestions)] : [.open(Menu(.phrase(.suggestions), items: items))]
  }

  private mutating func add(_ word: String, privacy: Privacy) -> [Event] {
    personalWords.insert(Self.plain(word))
    guard privacy.leavesTraces else { return [.say(.wordAccepted, ["word": .text(word)])] }
    return [.say(.wordAdded, ["word": .text(word)]), .request(.store(.word(Self.plain(word))))]
  }

  /// The word without soft hyphens and other silent marks.
  private static func plain(_ word: String) -> String {
    word.utf8.allSatisfy(UTF8.isASCII) ? word : word.filter { !Marks.silentInWords.contains($0) }
  }

  /// Names from code, acronyms, and words in scripts without letter case never count as mistakes.
  private func isMistake(_ written: String, _ speller: any Speller) -> Bool {
    let word = Self.plain(written)
    guard word.count > 1, word.allSatisfy({ $0.isCased || $0.joinsLetters }),
      !word.dropFirst().contains(where: \.isUppercase),
      !personalWords.contains(word), !personalWords.contains(word.lowercased())
    else { return false }
    return !speller.isCorrect(word)
  }
}
