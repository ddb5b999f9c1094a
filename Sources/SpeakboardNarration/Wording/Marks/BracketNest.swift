import SpeakboardText

/// An outermost pair of brackets, with the pairs inside it.
struct BracketNest {
  private static let openers: [Character: Character] = [")": "(", "]": "[", "}": "{"]

  let brackets: [TextCursor]

  /// Whether these are round brackets that follow a word and a space, and start with a word.
  /// At a line's start they need two words.
  var isAside: Bool {
    guard brackets.count == 2 else { return false }
    let opener = brackets[0]
    let closer = brackets[1]
    guard opener.here == "(", opener[-1]?.isWhitespace != false, closer.advanced(by: 1).endsItem else { return false }
    let first = opener.advanced(by: 1).word
    guard !first.isEmpty else { return false }
    guard let before = opener.beforeBlanks[-1], !before.isWhitespace else { return opener[first.count + 1] == " " }
    return before.isWordPart || before == "."
  }

  static func isBracket(_ mark: Character) -> Bool { openers[mark] != nil || openers.values.contains(mark) }

  static func all(in characters: [Character]) -> [BracketNest] {
    var paired: [Int] = []
    var nests: [Range<Int>] = []
    var open: [(place: Int, pairedBefore: Int)] = []
    for (place, character) in characters.enumerated() where !character.isASCIILetter && character != " " {
      if openers.values.contains(character) {
        open.append((place, paired.count))
      } else if let opener = open.last, characters[opener.place] == openers[character] {
        open.removeLast()
        paired += [opener.place, place]
        while let inner = nests.last, inner.lowerBound >= opener.pairedBefore { nests.removeLast() }
        nests.append(opener.pairedBefore..<paired.count)
      }
    }
    return nests.map { BracketNest(brackets: paired[$0].map { TextCursor(characters: characters, index: $0) }) }
  }
}
