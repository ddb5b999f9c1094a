import SpeakboardNarration
import SpeakboardText

/// Says what is around the caret, without moving it.
package struct Review: Sendable {
  /// The field or document that Where am I names.
  package enum Reviewed {
    case field(label: String)
    /// `around` is what encloses the caret.
    /// With `hasCells`, the caret's column of characters would mislead, and is not said.
    case document(title: Content, around: [Content], canBeSaved: Bool, hasCells: Bool)
  }

  private static let longestSpelling = 500
  /// In bytes. For a longer selection, only its size is said.
  private static let longestSelection = 100_000

  private var last: Input?
  /// How many times in a row the last key has been pressed again.
  private var repeats = 0

  package var isRepeated: Bool { repeats > 0 }

  package init() {}

  package mutating func note(_ input: Input) {
    repeats = input == last ? repeats + 1 : 0
    last = if case .command = input { input } else { nil }
  }

  /// Nil for a command that is not a review.
  package func answer(_ command: Command, about document: Document, subject: Reviewed, in environment: Environment)
    -> Event?
  {
    var document = document
    document.follow(environment.conventions)
    let buffer = document.buffer
    switch command {
    case .readOn: return .then(.read(.fromCaret))
    case .readCharacter: return .say(character(in: document))
    case .readWord: return .say(word(in: document))
    case .readExactly: return .say(Self.lineInFull(in: document))
    case .readChange:
      return DiffLine(at: document.caret, in: buffer).changedWords.map { .say($0) } ?? .refuse(.notAChangedLine)
    case .readSentence:
      let start = buffer.sentenceStart(at: document.caret)
      return .say(LineSpeech(buffer: buffer, style: Style()).text(start..<buffer.nextSentenceStart(after: start)))
    case .readSelection:
      let text = document.selectedText
      guard !text.isEmpty else { return .refuse(.nothingSelected) }
      if text.utf8.count > Self.longestSelection || text.allSatisfy(\.isBlank) { return .say(.excerpt(text)) }
      return .say(LineSpeech(buffer: buffer, style: Style()).text(document.selection.range))
    case .spell, .spellWithWords: return .say(Self.spelling(in: document, withWords: command == .spellWithWords))
    case .whereAmI: return .say(Self.place(in: document, subject: subject))
    case .wordCount:
      let selected = document.selection.range
      let count = WordCounter.count(
        in: selected.isEmpty ? buffer.whole : selected, of: buffer, progress: environment.progress)
      let words = Content.counted(.words, count)
      return selected.isEmpty ? .say(words) : .say(.selected, ["text": words])
    default: return nil
    }
  }

  private func character(in document: Document) -> Content {
    guard let character = document.buffer.character(at: document.caret) else { return .phrase(.end) }
    switch repeats % 3 {
    case 0: return .character(character)
    case 1: return .spellingWord(character)
    default: return .code(character)
    }
  }

  private func word(in document: Document) -> Content {
    guard repeats % 3 == 0 else { return Self.spelling(in: document, withWords: repeats % 3 == 2) }
    return document.buffer.wordUnit(at: document.caret).isEmpty ? document.contentAtCaret : document.wordContent
  }

  /// Of a huge line, this reads what lies around the caret.
  private static func lineInFull(in document: Document) -> Content {
    let line = ShortLine(at: document.caret, in: document.buffer)
    let content = Content.inFull(document.buffer.string(in: line.range))
    return line.isWhole ? content : .list([content, .phrase(.lineContinues)])
  }

  private static func spelling(in document: Document, withWords: Bool) -> Content {
    let selected = document.selection.range
    let text = document.buffer.string(in: selected.isEmpty ? document.buffer.wordUnit(at: document.caret) : selected)
    if text.isEmpty { return document.contentAtCaret }
    return text.count > longestSpelling ? .excerpt(text) : .spelled(text, withWords: withWords)
  }

  private static func place(in document: Document, subject: Reviewed) -> Content {
    let buffer = document.buffer
    let place = Content.phrase(
      .place,
      [
        "line": .number(buffer.lineNumber(at: document.caret)),
        "column": .number(document.column + 1),
        "percent": .number(document.caret * 100 / max(buffer.count, 1)),
      ])
    switch subject {
    case .field(let label): return .list([.label(label), place])
    case .document(let title, let around, let canBeSaved, let hasCells):
      let state: [Content] = canBeSaved ? [.phrase(document.isModified ? .isUnsaved : .isSaved)] : []
      let line = Content.phrase(.lineNumber, ["line": .number(buffer.lineNumber(at: document.caret))])
      let page = buffer.marks?.page(at: document.caret).map { [MarkMoves.content(of: $0)] } ?? []
      return .list(page + around + [hasCells ? line : place] + state + [title])
    }
  }
}
