import Foundation
import SpeakboardText

/// Turns content into speech, using only the words of the language's table.
package struct Narrator: Sendable {
  package static let english: Narrator = Narrator(Vocabulary(locale: .english))

  package let vocabulary: Vocabulary
  private var names: CharacterNames { CharacterNames(vocabulary.forText) }
  private var settings: Settings { vocabulary.settings }

  package init(_ vocabulary: Vocabulary) {
    self.vocabulary = vocabulary
  }

  package func utterance(_ content: Content) -> Utterance { utterance(Announcement(content: content)) }

  package func utterance(_ announcement: Announcement) -> Utterance {
    var wording = wording(announcement.content, isAnchored: announcement.origin != nil)
    if announcement.origin != nil { wording.anchor(at: 0) }
    var cue = announcement.cue
    if settings.capitals == .cue, wording.runs.contains(where: \.isCapital) { cue = .capital }
    if settings.capitals != .pitch {
      for index in wording.runs.indices { wording.runs[index].isCapital = false }
    }
    let playsCues = settings.cueVolume > 0 && !announcement.isPrintedOnly
    let hasWords = !announcement.isPrintedOnly && !(announcement.isCueOnly && playsCues)
    return Utterance(
      text: wording.text, isPrivate: announcement.isPrivate, isOffRecord: announcement.isOffRecord,
      content: announcement.content,
      runs: hasWords ? wording.runs : [], cue: playsCues ? cue : nil,
      isEdit: announcement.isEdit, origin: announcement.origin, lacksReadings: wording.lacksReadings)
  }

  package func text(_ content: Content) -> String { wording(content).text }

  /// The content for braille readers, who want the user's text as it is written, and not the names of its symbols.
  package func written(_ content: Content) -> String { text(content.written) }

  /// The text as it is, but for a name in place of each character that a terminal would act on.
  package func printable(_ text: String) -> String {
    if text.utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) { return text }
    return text.map { $0.isUnprintable ? "<\(names.name($0).text)>" : String($0) }.joined()
  }

  func wording(_ content: Content, isAnchored: Bool = false) -> Wording {
    switch content {
    case .character(let character): return names.name(character)
    case .text(let text):
      if text.allSatisfy(\.isBlank) { return vocabulary.phrase(.blank) }
      if !isAnchored, let only = text.only, !Self.isSyllable(only) { return names.name(only) }
      return running(text, isAnchored: isAnchored)
    case .word(let word):
      guard let only = word.only, isWord(only) else { return wording(.text(word)) }
      return running(word)
    case .prose(let text, let hidden): return running(text, omitting: hidden, isAnchored: isAnchored)
    case .cell(let text): return cell(text)
    case .passage(let parts): return passage(parts, isAnchored: isAnchored)
    case .foreign(let content, let language):
      return Narrator(vocabulary.forText(in: language)).wording(content, isAnchored: isAnchored)
    case .formula(let formula): return FormulaWording(vocabulary).wording(of: formula)
    case .exactly(let text):
      return RunningText.wording(
        of: text, manner: Manner(level: .all), vocabulary: vocabulary.forText, isAnchored: isAnchored)
    case .inFull(let text): return inFull(text)
    case .excerpt(let text): return excerpt(text)
    case .longExcerpt(let count): return wording(.counted(.characters, count))
    case .spelled(let text, let withWords):
      return Wording(joining: text.map { wording(withWords ? .spellingWord($0) : .character($0)) }, with: ", ")
    case .spellingWord(let character): return names.spellingWord(character) ?? names.name(character)
    case .code(let character): return names.code(character)
    case .kana(let kana): return JapaneseSpelling(vocabulary).kana(kana)
    case .described(let text): return JapaneseSpelling(vocabulary).described(text)
    case .japanese(let text):
      return RunningText.wording(
        of: text, manner: Manner(level: settings.punctuation), vocabulary: vocabulary.forJapanese)
    case .revealing(let content, _): return wording(content)
    case .name(let name): return wording(of: name, level: .all)
    case .label(let label): return self.label(label)
    case .verbatim(let words): return wording(of: words, level: .none)
    case .number(let value): return vocabulary.number(value)
    case .entry(let key, let arguments): return entry(key, arguments)
    case .element(let element): return wording(element.content)
    case .keystroke(let keystroke): return wording(of: keystroke, marksCapital: false)
    case .keys(let command):
      guard let key = settings.keyMap.keys(for: command).first else { return wording(.phrase(.noKey)) }
      return wording(of: key, marksCapital: true)
    case .list(let items): return Wording(joining: items.map { wording($0) }, with: ", ")
    }
  }

  private func running(_ text: String, omitting hidden: Set<Int> = [], isAnchored: Bool = false) -> Wording {
    let manner = Manner(level: settings.punctuation, isTerminal: vocabulary.isInTerminal)
    return RunningText.wording(
      of: text, omitting: hidden, manner: manner, vocabulary: vocabulary.forText, isAnchored: isAnchored)
  }

  private func passage(_ parts: [PassagePart], isAnchored: Bool) -> Wording {
    var passage = Wording()
    for part in parts {
      var words = wording(part.content, isAnchored: isAnchored)
      if isAnchored { words.anchor(at: part.offset) }
      if !passage.isEmpty, !words.isEmpty {
        let hasPause = passage.text.last.map(Marks.clause.contains) == true
        passage.append(mark: part.joint == .pause && !hasPause ? ", " : " ")
      }
      passage.append(words)
    }
    return passage
  }

  private func inFull(_ text: String) -> Wording {
    guard !text.isEmpty else { return vocabulary.phrase(.blank) }
    var vocabulary = vocabulary.forText
    vocabulary.settings.capitals = .word
    return RunningText.wording(of: text, manner: Manner(level: .all, isInFull: true), vocabulary: vocabulary)
  }

  /// A letter with its vowel signs, as in Hindi or Thai, is one character and may be a whole word.
  private static func isSyllable(_ character: Character) -> Bool {
    guard !character.isASCII, !character.isCased, let script = Script.of(character), script != .kana else {
      return false
    }
    return String(character).precomposedStringWithCanonicalMapping.unicodeScalars.dropFirst().contains(
      where: script.holds)
  }

  private func isWord(_ letter: Character) -> Bool {
    guard !letter.isASCII, let script = Script.of(letter) else { return false }
    let locale = vocabulary.textLocale
    guard script == .latin else { return script == .han || script == .kana || script.isNative(to: locale) }
    return MisreadLetters(language: locale.languageCode[...]).isWord(letter.lowercased())
  }

  private func entry(_ key: AnyPhraseKey, _ arguments: [String: Content]) -> Wording {
    let count: Int? = if case .number(let count) = arguments["count"] { count } else { nil }
    return vocabulary.entry(key, count: count) { placeholder in
      if let argument = arguments[placeholder] { return wording(argument) }
      guard placeholder.hasPrefix("key:") else { return nil }
      guard let command = Command(rawValue: String(placeholder.trimmingPrefix("key:"))) else { return nil }
      return wording(way(to: command))
    }
  }

  /// How the user runs a command: by what a switch can choose, by its key, or else by its name.
  private func way(to command: Command) -> Content {
    if settings.scanning != .off {
      if let label = ScanLabel(rawValue: command.rawValue) { return .term(label) }
      return .list([.term(ScanLabel.palette), .term(command)])
    }
    if !settings.keyMap.keys(for: command).isEmpty { return .keys(command) }
    return .list([.keys(.palette), .term(command)])
  }

  private func wording(of key: Keystroke, marksCapital: Bool) -> Wording {
    Wording(joining: key.parts(marksCapital: marksCapital).map { wording($0) }, with: " ")
  }

  private func cell(_ text: String) -> Wording {
    var inside = vocabulary
    inside.hasCellCommas = false
    // Brackets around a whole cell or around an amount say something, such as that it is a loss.
    let bracketsAmount = zip(text, text.dropFirst()).contains { $0 == "(" && $1.isDecimalDigit }
    if bracketsAmount || text.first.map(BracketNest.isBracket) == true {
      inside.settings.punctuation = max(settings.punctuation, .most)
    }
    return Narrator(inside).wording(.text(text))
  }

  private func excerpt(_ text: String) -> Wording {
    let count = text.count
    if count >= Content.longestExcerpt { return wording(.longExcerpt(characters: count)) }
    if let only = text.only { return wording(.character(only)) }
    guard let first = text.first, text.allSatisfy(\.isBlank) else { return wording(.text(text)) }
    guard text.allSatisfy({ $0 == first }) else { return wording(.counted(.blanks, count)) }
    return wording(.phrase(.repeated, ["count": .number(count), "name": .character(first)]))
  }

  /// Speaks `text` at the punctuation `level`, but prints it as it is written.
  private func wording(of text: String, level: PunctuationLevel) -> Wording {
    var spoken = RunningText.wording(of: text, manner: Manner(level: level), vocabulary: vocabulary)
    spoken.text = printable(text)
    return spoken
  }

  private func label(_ label: String) -> Wording {
    // A lone kanji on a key is a word, such as 右 for "right".
    if let only = label.only, !vocabulary.locale.isJapanese || Script.of(only) != .han {
      return CharacterNames(vocabulary).name(only)
    }
    let language = vocabulary.language
    if let entry = language.labels[label] { return Wording(entry, in: language) }
    var wording = RunningText.wording(of: label, manner: Manner(level: .some), vocabulary: vocabulary)
    // Kanji with no reading are printed as written, so that a test of a label does not depend on having MeCab.
    if wording.lacksReadings {
      wording.text = printable(label)
      wording.lacksReadings = vocabulary.kanaReader != nil
    }
    return wording
  }
}
