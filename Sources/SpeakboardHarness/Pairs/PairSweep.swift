import SpeakboardCore
import SpeakboardRandom
import SpeakboardSpeech

/// Edits real lines by one character, and asks the real engine whether each line and its edit sound different.
package struct PairSweep {
  /// What tells two lines apart.
  package enum Difference: String, CaseIterable {
    case phonemes = "by their phonemes"
    /// The engine is given other marks to pause at, each of which has its own length or tune.
    case pause = "only by a pause"
    /// The command that reads a line exactly tells these apart.
    case letterCase = "only in letter case"
    /// Spelling the word tells these apart, as with print and printt.
    case spelling = "only in the spelling of a word"
    case nothing = "by nothing"
  }

  private let engine = EspeakSynthesizer(executable: Sandbox.speakboard)
  private let source: RealLines
  private let environment: Environment
  private let lines: [String]

  package init(of source: RealLines, locale: String = "en_US", in sandbox: Sandbox) throws {
    self.source = source
    let style = Style(syntax: source.syntax)
    environment = Environment(Vocabulary(locale: UserLocale(locale))).styled(style)
    lines = try source.lines(in: sandbox)
    guard !lines.isEmpty else { throw HarnessError("no lines of \(source) were found") }
  }

  package func compare(pairs count: Int, seed: Int) throws -> [Difference: [LineEdit]] {
    var random = SeededRandom(seed: seed)
    var edits: [LineEdit] = []
    while edits.count < count {
      if let edit = LineEdit(of: random.pick(lines), from: source, using: &random) { edits.append(edit) }
    }
    return try Dictionary(grouping: edits, by: difference)
  }

  private func difference(in edit: LineEdit) throws -> Difference {
    let before = try sound(of: announcement(of: edit.before))
    let after = try sound(of: announcement(of: edit.after))
    if before.phonemes != after.phonemes { return .phonemes }
    if before.pauses != after.pauses { return .pause }
    func differ(_ content: (String) -> Content) throws -> Bool {
      try sound(of: content(edit.before)).phonemes != sound(of: content(edit.after)).phonemes
    }
    if edit.before.lowercased() == edit.after.lowercased() {
      return try differ(Content.inFull) ? .letterCase : .nothing
    }
    let isInWord = edit.characters.allSatisfy { $0.isLetter || $0.isApostrophe }
    return try isInWord && differ { .spelled($0) } ? .spelling : .nothing
  }

  /// What is said on moving to the line or, in a terminal, when it is printed.
  private func announcement(of line: String) throws -> Content {
    if source == .terminal { return .text(Borders.removed(from: line)) }
    var speech = CaretSpeech()
    guard case .announce(let announcement)? = speech.line(of: Document(TextBuffer(line)), in: environment).first else {
      throw HarnessError("nothing was said for \(line)")
    }
    return announcement.content
  }

  private func sound(of content: Content) throws -> (phonemes: String, pauses: [Character]) {
    let utterance = environment.narrator.utterance(content)
    let marks = utterance.runs.flatMap(\.text).filter(Marks.clause.contains)
    return (try engine.phonemes(of: utterance, in: Voice(environment.vocabulary)), marks)
  }
}
