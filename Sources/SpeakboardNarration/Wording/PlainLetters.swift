import Foundation
import SpeakboardText

/// A text's characters, each with the number of bytes that it stands for.
struct PlainLetters {
  private(set) var characters: [Character] = []
  private(set) var lengths: [Int] = []
  /// The byte offsets of letters that were enclosed in squares or brackets, some of which exist only as capitals.
  private(set) var framed: Set<Int> = []

  init(exactly text: String) {
    characters = Array(text)
    lengths = characters.map(\.utf8.count)
  }

  /// Simplifies ligatures, styled letters and soft hyphens, as copied from a PDF, which would break up their words.
  init(simplifying text: String) {
    var cursor = TextCursor(characters: Array(text))
    var offset = 0
    while !cursor.isAtEnd {
      let character = cursor.here
      if characters.last?.isLetter == true, Self.isSilentInWord(cursor) {
        lengths[lengths.count - 1] += character.utf8.count
      } else if !character.isASCII, let plain = Self.unstyled(cursor) {
        if Self.framedLetter(character) != nil { framed.insert(offset) }
        characters += plain
        lengths.append(character.utf8.count)
        lengths += repeatElement(0, count: plain.count - 1)
      } else {
        characters.append(character)
        lengths.append(character.utf8.count)
      }
      cursor.index += 1
      offset += character.utf8.count
    }
  }

  /// The places of what stands between backticks, as they will be once the characters at `offsets` are left out.
  func codeSpans(omitting offsets: Set<Int>) -> RangeSet<Int> {
    var spans = RangeSet<Int>()
    var start: Int?
    var offset = 0
    var kept = 0
    for (character, length) in zip(characters, lengths) {
      let isKept = offsets.isEmpty || !offsets.contains(offset)
      if character == "`" {
        if let start { spans.insert(contentsOf: start..<kept) }
        start = start == nil ? kept + (isKept ? 1 : 0) : nil
      }
      offset += length
      if isKept { kept += 1 }
    }
    return spans
  }

  /// Leaves out the characters at these byte offsets. Returns how many bytes were dropped from the start of the text.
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

  private static func unstyled(_ cursor: TextCursor) -> String? {
    let character = cursor.here
    guard Script.of(character) == nil, !Marks.superscripts.contains(character) else { return nil }
    if let letter = framedLetter(character) {
      // Some enclosed letters are also emoji, such as those for blood groups, so those are simplified only in a word.
      let isInWord = [cursor[-1], cursor[1]].contains { $0?.isLetter == true || $0.flatMap(framedLetter) != nil }
      return isInWord || character.unicodeScalars.first?.properties.isEmoji == false ? letter : nil
    }
    guard character.isLetter else { return nil }
    let plain = String(character).precomposedStringWithCompatibilityMapping
    guard !plain.isEmpty, plain.allSatisfy({ Script.of($0) != nil || $0 == " " }) else { return nil }
    return plain
  }

  /// The plain form of a small capital or of a letter in a square or brackets, which only its Unicode name gives.
  private static func framedLetter(_ character: Character) -> String? {
    guard let scalar = character.unicodeScalars.first, !scalar.isASCII else { return nil }
    guard character.isCased || (0x249C...0x24B5).contains(scalar.value) || (0x1F110...0x1F129).contains(scalar.value),
      Script.of(character) == nil, let words = scalar.properties.name?.split(separator: " "), words.contains("LATIN"),
      let letter = words.last, letter.count == 1
    else { return nil }
    if words.suffix(4).starts(with: ["LETTER", "SMALL", "CAPITAL"]) { return letter.lowercased() }
    guard words.first != "LATIN", words.dropLast().last == "LETTER" else { return nil }
    return words.contains("CAPITAL") ? String(letter) : letter.lowercased()
  }

  private static func isSilentInWord(_ cursor: TextCursor) -> Bool {
    // A quote between Hebrew letters is silent, since people type it for ״, which marks an abbreviation.
    if cursor.here == "\"" { return [cursor[-1], cursor[1]].allSatisfy { $0.flatMap(Script.of) == .hebrew } }
    return !cursor.here.isASCII && Marks.silentInWords.contains(cursor.here)
  }
}
