import SpeakboardNarration
import SpeakboardText

/// Puts the spaces around punctuation, so that the user need not.
package struct AutoSpacing {
  static let returns: [Input] = [.command(.enter), .action(.return)]
  /// The inputs with which the user is done with a field.
  static let leavings: [Input] = [
    .action(.done), .action(.nextField), .action(.previousField), .command(.tab), .command(.save),
  ]

  package let target: TypingTarget

  /// One space stands between the caret and what was written last.
  var followsSpace: Bool {
    target.text.selection.range.isEmpty && buffer.character(before: caret) == " "
      && buffer.character(before: caret - 1)?.isBlank == false
  }

  private var buffer: TextBuffer { target.text.buffer }
  private var caret: Int { target.text.caret }
  private var spacedMarks: String { target.environment.vocabulary.textLocale.ownLanguage?.spacedPunctuation ?? "" }

  private var unbroken: String { buffer.string(in: WordAtCaret.startOfUnbroken(before: caret, in: buffer)..<caret) }

  package init(target: TypingTarget) {
    self.target = target
  }

  /// Spaces a key of a keyboard that saves presses.
  func onKeyboard(_ key: String, followsAddedSpace: Bool) -> Rewrite {
    let asItIs = Rewrite(old: "", new: key)
    guard let mark = key.only, !isPartOfAddress(mark) else { return asItIs }
    if followsAddedSpace, followsSpace {
      if continuesWord(mark) { return Rewrite(old: " ", new: key) }
      if closes(mark) { return Rewrite(old: " ", new: spaced(mark) + " ") }
    }
    guard Marks.spaceAfter.contains(mark) else { return asItIs }
    // No space follows a mark after a digit, as in 3.5 and 10:30.
    if buffer.character(before: caret)?.isDecimalDigit == true, ".,:".contains(mark) { return asItIs }
    let next = buffer.character(at: target.text.selection.range.upperBound)
    let after = next?.isLineEnd == false ? "" : " "
    return Rewrite(old: followsSpace ? " " : "", new: spaced(mark) + after)
  }

  /// A letter shows that the mark after a number was no part of it, so the space that was held back is added.
  func afterNumber(_ letters: String) -> Rewrite? {
    guard letters.first?.isLetter == true, let last = buffer.character(before: caret), ".,:".contains(last),
      !isPartOfAddress("."), case let number = unbroken.dropLast().suffix(while: \.isWordPart),
      !number.isEmpty, number.allSatisfy(\.isDecimalDigit)
    else { return nil }
    let mayBeOrdinal = buffer.conventions.language.sentenceWords.hasOrdinalStops && number.count <= 3
    return Rewrite(old: "", new: " " + (last == "." && !mayBeOrdinal ? letters.withCapital : letters))
  }

  /// Only the path of an address may hold a comma.
  private func isPartOfAddress(_ mark: Character) -> Bool {
    let start = unbroken
    return start.contains("/") || (mark != "," && (start.contains("@") || start.contains("www.")))
  }

  /// Handles the key after a chosen word, which came with a space. The user still types the spaces after marks.
  package func afterChosenWord(_ input: Input) -> CompositionResult? {
    guard target.isProse, followsSpace else { return nil }
    guard case .text(let text, let source) = input, source != .pasted else { return endingText(with: input) }
    if text == " " { return .saying(.character(" ")) }
    guard let mark = text.only, Marks.spaceAfter.contains(mark) || continuesWord(mark) || closes(mark) else {
      return nil
    }
    return Self.rewrite(" ", as: spaced(mark))
  }

  /// Removes an automatic space that would be left at the end of a line or a field.
  func endingText(with input: Input) -> CompositionResult? {
    guard followsSpace else { return nil }
    let isReturn = Self.returns.contains(input)
    if target.isMultiLine { return isReturn ? Self.rewrite(" ", as: buffer.newline(at: caret)) : nil }
    guard isReturn || Self.leavings.contains(input), caret == buffer.count else { return nil }
    return CompositionResult(inputs: [.retract(" "), input])
  }

  private static func rewrite(_ old: String, as new: String) -> CompositionResult {
    CompositionResult(inputs: [.rewrite(Rewrite(old: old, new: new))])
  }

  /// An apostrophe belongs to the word before the space, and letters may follow it.
  private func continuesWord(_ mark: Character) -> Bool {
    mark.isApostrophe && buffer.character(before: caret - 1)?.isWordPart == true
  }

  private func closes(_ mark: Character) -> Bool {
    !mark.isWordPart && ClosingMarks(before: caret, in: buffer, spacedMarks: spacedMarks).closes(mark)
  }

  /// The mark, with a space before it where the text's language has one, as French does.
  private func spaced(_ mark: Character) -> String {
    let endsWord = followsSpace || buffer.character(before: caret)?.isWordPart == true
    return spacedMarks.contains(mark) && endsWord ? " \(mark)" : String(mark)
  }
}
