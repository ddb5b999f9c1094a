import Foundation

/// Finds the words of a text that a file made from it lacks.
enum MissingWords {
  /// A format draws the box of a task in its own way.
  private static let boxes = Set("☐☒☑".unicodeScalars)

  /// Order is not compared, since notes move to the end, and a PDF has no one order.
  static func of(_ source: String, in result: String) -> [String] {
    var spareWords = counts(of: words(in: result).map(plain))
    let unmatched = words(in: source).filter { !take([plain($0)], from: &spareWords) }
    // A word may only have been cut by a line's end, or joined to a note's number. Then its letters are left over.
    var spareLetters = counts(of: spareWords.flatMap { repeatElement($0.key.unicodeScalars, count: $0.value).joined() })
    return unmatched.filter { !take(Array(plain($0).unicodeScalars), from: &spareLetters) }
  }

  /// Runs of letters and digits. A sign beyond ASCII, such as a currency's or an emoji, is a word by itself.
  private static func words(in text: String) -> [String] {
    var words: [String] = []
    var isInWord = false
    for scalar in text.unicodeScalars where !scalar.properties.isDefaultIgnorableCodePoint {
      let character = Character(scalar)
      let isWordPart = character.isLetter || character.isNumber || scalar.properties.isGraphemeExtend
      if isWordPart, isInWord {
        words[words.count - 1].unicodeScalars.append(scalar)
      } else if isWordPart || (!scalar.isASCII && character.isSymbol && !boxes.contains(scalar)) {
        words.append(String(scalar))
      }
      isInWord = isWordPart
    }
    return words
  }

  /// Without ligatures, and with raised digits as ordinary ones.
  private static func plain(_ word: String) -> String {
    word.utf8.allSatisfy(UTF8.isASCII) ? word : word.decomposedStringWithCompatibilityMapping
  }

  private static func counts<Item: Hashable>(of items: [Item]) -> [Item: Int] {
    Dictionary(items.lazy.map { ($0, 1) }, uniquingKeysWith: +)
  }

  /// Takes all of the items, or none.
  private static func take<Item: Hashable>(_ items: [Item], from spare: inout [Item: Int]) -> Bool {
    guard counts(of: items).allSatisfy({ spare[$0.key, default: 0] >= $0.value }) else { return false }
    for item in items { spare[item, default: 0] -= 1 }
    return true
  }
}
