import SpeakboardText

/// What stands around a time, a date or another item of a sentence, which tells whether it is one.
extension TextCursor {
  /// In characters: how far to look through blanks or marks. It keeps a long run of either from being slow.
  private static let reach = 12
  private static let longestLookBack = 200

  /// Whether nothing is joined to the front of what starts here, as it would be in a path or a longer number.
  var startsItem: Bool {
    guard let before = self[-1], before != " ", !Self.partsItems(before) else { return true }
    return Marks.opening.contains(before) || Marks.quotation.contains(before)
  }

  /// Whether nothing is joined to the end of what ends here, but for the marks that close a phrase.
  var endsItem: Bool {
    let marks = (0..<Self.reach).prefix { self[$0].map(Self.closesPhrase) == true }.count
    return self[marks].map(Self.partsItems) != false
  }

  /// This cursor, moved past any blanks, since a sentence may go on in the next line.
  var skippingBlanks: TextCursor { advanced(by: (0..<Self.reach).prefix { self[$0]?.isWhitespace == true }.count) }

  /// This cursor, moved back to the start of any blanks that end here.
  var beforeBlanks: TextCursor { advanced(by: -(1...Self.reach).prefix { self[-$0]?.isWhitespace == true }.count) }

  /// This cursor, moved back over any blanks and then over the word before them.
  var atPreviousWord: TextCursor {
    let end = beforeBlanks
    return end.advanced(by: -end.wordBefore.count)
  }

  /// Empty where a mark or a digit comes first.
  var previousWord: String { beforeBlanks.wordBefore }
  var nextWord: String { skippingBlanks.word }

  /// The line up to here or, of a long line, its last part.
  var lineBefore: ArraySlice<Character> {
    let near = characters[..<index].suffix(Self.longestLookBack)
    return near[(near.lastIndex(where: \.isLineEnd).map { $0 + 1 } ?? near.startIndex)...]
  }

  /// The ASCII digits from here on.
  var digits: String { text(length(while: \.isASCIIDigit)) }

  /// The ASCII digits that end here.
  var digitsBefore: String { String(characters.prefix(index).reversed().prefix(while: \.isASCIIDigit).reversed()) }

  /// The longest of `spellings` that stands here, in any letter case, and is not the start of a longer word.
  func longestMatch(among spellings: [String]) -> String? {
    let matches = spellings.filter { spelling in
      guard index + spelling.count <= characters.count else { return false }
      return text(spelling.count).lowercased() == spelling.lowercased() && self[spelling.count]?.isCased != true
    }
    return matches.max { $0.count < $1.count }
  }

  private static func closesPhrase(_ mark: Character) -> Bool {
    !mark.isUnspacedText && (Marks.clause.contains(mark) || Marks.closing.contains(mark))
  }

  private static func partsItems(_ character: Character) -> Bool {
    character.isWhitespace || character.isUnspacedText || Marks.dashes.contains(character)
  }
}

extension Character {
  /// These two are many times quicker than the tests that look up Unicode's properties.
  var isASCIILetter: Bool { utf8.count == 1 && utf8.first?.isASCIILetter == true }
  var isASCIIDigit: Bool { utf8.count == 1 && utf8.allSatisfy(\.isASCIIDigit) }

  /// Whether this is a letter or a mark of a script that has no spaces, so that any item may touch it.
  var isUnspacedText: Bool {
    guard !isASCII, let scalar = unicodeScalars.first else { return false }
    return Script.isUnspaced(scalar) || Marks.clause.contains(self) || Marks.unspacedBrackets.contains(self)
  }
}
