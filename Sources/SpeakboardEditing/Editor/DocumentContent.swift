import SpeakboardNarration
import SpeakboardText

extension Document {
  /// Moving onto a line says at most this many bytes of it.
  static let longLine: Int = 4000
  /// In bytes. A longer line is a paragraph, and its start would not tell where the caret is.
  private static let paragraphLine = 200

  package var contentAtCaret: Content { content(at: caret) }

  /// How much is selected.
  package var selectionContent: Content {
    guard !selection.range.isEmpty else { return .phrase(.nothingSelected) }
    let lines = buffer.lineBreakCount(in: selection.range.lowerBound..<selection.range.upperBound - 1) + 1
    let isBrief = lines == 1 && selection.range.count < Self.longLine
    return .phrase(.selected, ["text": isBrief ? .excerpt(selectedText) : .counted(.lines, lines)])
  }

  func content(at offset: Int) -> Content {
    guard let character = buffer.character(at: offset) else { return .phrase(.end) }
    return .character(character)
  }

  /// The word at the caret. In a converted document, a note's number and a changed word are told as such.
  var wordContent: Content {
    let word = buffer.wordUnit(at: buffer.marks?.endOfSigns(at: caret) ?? caret)
    let isMarked = buffer.marks?.marks(in: word).contains { $0.isNote || $0.role != nil } == true
    return (isMarked ? MarkedSpeech.content(of: word, in: buffer) : nil) ?? .word(buffer.string(in: word))
  }

  func lineContent(_ style: Style) -> Content { LineSpeech(buffer: buffer, style: style).content(at: caret) }

  /// The caret's line or, in a paragraph of prose, its sentence.
  package func placeContent(_ style: Style) -> Content {
    let start = buffer.lineStart(at: caret, reach: Self.longLine)
    let end = buffer.lineEnd(at: caret, reach: Self.longLine)
    let speech = LineSpeech(buffer: buffer, style: style)
    guard !style.kind.isReadByLine, end - start > Self.paragraphLine, speech.row(at: caret) == nil else {
      return lineContent(style)
    }
    let sentence = max(buffer.sentenceStart(at: min(caret, end - 1)), start)
    return speech.stop(sentence..<min(buffer.nextSentenceStart(after: sentence), end))
  }

  /// What is said on arriving by Find or by opening: the whole line when editing, and `placeContent` when reading.
  package func arrivalContent(_ style: Style) -> Content {
    style.isForReading ? placeContent(style) : lineContent(style)
  }
}
