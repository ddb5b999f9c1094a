import Foundation

/// A text's characters, each with the number of bytes that it stands for.
struct PlainLetters {
  private static let softHyphen: Character = "\u{AD}"

  private(set) var characters: [Character] = []
  private(set) var lengths: [Int] = []

  init(exactly text: String) {
    characters = Array(text)
    lengths = characters.map(\.utf8.count)
  }

  /// Ligatures, styled letters and soft hyphens, as in text copied from a PDF, would break up their words.
  init(simplifying text: String) {
    for character in text {
      if character == Self.softHyphen, characters.last?.isLetter == true {
        lengths[lengths.count - 1] += character.utf8.count
      } else if let plain = Self.unstyled(character) {
        characters += plain
        lengths.append(character.utf8.count)
        lengths += repeatElement(0, count: plain.count - 1)
      } else {
        characters.append(character)
        lengths.append(character.utf8.count)
      }
    }
  }

  /// Leaves out the characters at these byte offsets. Returns how many bytes went from the very start.
  mutating func omit(_ offsets: Set<Int>) -> Int {
    guard !offsets.isEmpty else { return 0 }
    let all = zip(exchange(&characters, with: []), exchange(&lengths, with: []))
    var offset = 0
    var leading = 0
    for (character, length) in all {
      defer { offset += length }
      if !offsets.contains(offset) {
        characters.append(character)
        lengths.append(length)
      } else if lengths.isEmpty {
        leading += length
      } else {
        lengths[lengths.count - 1] += length
      }
    }
    return leading
  }

  private static func unstyled(_ character: Character) -> String? {
    guard !character.isASCII, character.isCased, Script.of(character) == nil else { return nil }
    let plain = String(character).precomposedStringWithCompatibilityMapping
    guard !plain.isEmpty, plain.allSatisfy(\.isASCII) else { return nil }
    return plain
  }
}
