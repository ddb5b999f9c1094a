import SpeakboardText

/// Says the digits in a hash, such as a commit's, one by one. As an amount they take longer, and are harder to compare.
enum HashText {
  private static let lengths = 7...128

  static func token(at cursor: TextCursor, vocabulary: Vocabulary) -> Token? {
    let digits = cursor.digits
    guard digits.count > 2 else { return nil }
    let before = cursor.characters.prefix(cursor.index).suffix(lengths.upperBound).reversed().prefix(
      while: \.isWordPart)
    let word = before + cursor.characters[cursor.index...].prefix(lengths.upperBound + 1).prefix(while: \.isWordPart)
    guard lengths.contains(word.count), word.allSatisfy(\.isHexDigit), word.contains(where: \.isLetter) else {
      return nil
    }
    var wording = vocabulary.oneByOne(digits: digits)
    wording.text = digits
    return Token(wording: wording, length: digits.count)
  }
}
