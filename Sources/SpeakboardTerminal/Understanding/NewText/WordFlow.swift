import SpeakboardText

/// Text that has been heard, with its spaces and line ends set aside, so that it is known again however it is wrapped.
struct WordFlow {
  enum Strictness {
    case exact
    /// Only letters and digits count. An answer in Markdown loses its marks as each span is closed.
    case letters
  }

  /// A streamed line that starts with so many heard characters is the same line, though its end has been drawn anew.
  private static let convincingCount = 12

  private let strictness: Strictness
  private var characters: [Character] = []
  /// Where each old line lies in `characters`.
  private var lines: [Range<Int>] = []
  private var position = 0
  private var taken = RangeSet<Int>()

  init(_ texts: [String], strictness: Strictness) {
    self.strictness = strictness
    for text in texts {
      let start = characters.count
      characters += text.filter(counts)
      lines.append(start..<characters.count)
    }
  }

  /// Whether nothing of an old line has been found again.
  func isUntouched(line index: Int) -> Bool { taken.isDisjoint(RangeSet(lines[index])) }

  /// How many characters at the start of a new line have been heard. Nil if the line is other text.
  /// A word that has grown since it was heard counts as unheard, so that it is said whole.
  mutating func take(_ line: String, before next: String?) -> Int? {
    let text = Array(line)
    let places = text.indices.filter { counts(text[$0]) }
    let starts = [position] + lines.map(\.lowerBound).filter { $0 > position }
    for start in starts {
      guard let count = heardCount(of: places.map { text[$0] }, from: start, before: next) else { continue }
      position = start + count
      taken.insert(contentsOf: start..<position)
      guard count < places.count else { return text.count }
      let end = places[count - 1] + 1
      let wordStart = text[..<end].lastIndex(where: Self.endsWord).map { $0 + 1 } ?? 0
      let wordEnd = text[end...].firstIndex(where: Self.endsWord).map { $0 + 1 } ?? text.count
      // What closes a heard word, such as its full stop, is not said alone.
      if text[end..<wordEnd].contains(where: \.isWordPart) { return Self.isUnspaced(text[end]) ? end : wordStart }
      return strictness == .letters ? wordEnd : end
    }
    return nil
  }

  /// Whether a stream may be cut after this character. Japanese and Chinese have no spaces, so only their marks do.
  static func endsWord(_ character: Character) -> Bool {
    character.isBlank || (!character.isASCII && Marks.streamPauses.contains(character))
  }

  private static func isUnspaced(_ character: Character) -> Bool {
    character.unicodeScalars.contains(where: Script.isUnspaced)
  }

  private func heardCount(of own: [Character], from start: Int, before next: String?) -> Int? {
    let common = zip(own, characters[start...]).prefix { $0 == $1 }.count
    guard common > 0 else { return nil }
    let end = start + common
    // A line that is all heard and stops in the middle of an old one must go on in the next, or it is a new result.
    if common == own.count, end < characters.count, next?.first(where: counts) == characters[end] { return common }
    if let whole = lines.last(where: { (start + 1...end).contains($0.upperBound) }) {
      return whole.upperBound - start
    }
    return strictness == .letters && common >= Self.convincingCount ? common : nil
  }

  private func counts(_ character: Character) -> Bool {
    strictness == .exact ? !character.isBlank : character.isLetter || character.isNumber
  }
}
