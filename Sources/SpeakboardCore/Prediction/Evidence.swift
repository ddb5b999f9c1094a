/// What one source says about the word that is being typed.
struct Evidence {
  /// In bytes, on each side of a caret, for a search by one letter. Each further letter looks four times as far.
  private static let nearReach = 16 << 10
  private static let farReach = 1 << 20
  /// The nearest so many places in a text are enough, and keep a key quick.
  private static let mostPlaces = 200
  private static let bytesPerWord = 6

  /// How often each word that starts as it does was met.
  private(set) var words: [String: Int] = [:]
  /// The same, after the word before it.
  private(set) var followers: [String: Int] = [:]
  /// How many words of any kind these were among.
  private(set) var size: Int = 0

  init(about word: WordAtCaret, in learnt: [LearntWords]) {
    for part in learnt {
      size += part.words.total
      for start in Self.casings(of: word.typed) {
        words.merge(part.words.counts(startingWith: start), uniquingKeysWith: +)
        guard let previous = word.previous?.lowercased() else { continue }
        for (pair, count) in part.pairs.counts(startingWith: previous + " " + start) {
          followers[String(pair.dropFirst(previous.count + 1)), default: 0] += count
        }
      }
    }
  }

  /// The first text is the one that it is typed in.
  init(about word: WordAtCaret, in texts: [Document]) {
    for (index, text) in texts.enumerated() {
      let own = index == 0 ? text.selection.range.lowerBound - word.typed.utf8.count : nil
      if word.typed.isEmpty {
        count(after: word.previous, in: text)
      } else {
        count(like: word, in: text, except: own)
      }
    }
  }

  private mutating func count(like word: WordAtCaret, in text: Document, except own: Int?) {
    let window = Self.window(in: text, forSearching: word.typed)
    let places = Self.places(of: word.typed, in: window, of: text).filter { $0 != own }
    let nearest = places.prefix(Self.mostPlaces)
    size += window.count / Self.bytesPerWord * (nearest.count + 1) / (places.count + 1)
    for place in nearest {
      let before = Self.text(before: place, in: text.buffer)
      guard WordAtCaret.lastWord(of: before).allSatisfy(\.isApostrophe) || before.last?.isApostrophe == true,
        let found = Self.word(at: place, in: text.buffer)
      else { continue }
      words[found, default: 0] += 1
      let previous = WordAtCaret.lastWord(of: before.dropLast(while: \.isBlank))
      if previous.lowercased() == word.previous?.lowercased() { followers[found, default: 0] += 1 }
    }
  }

  private mutating func count(after previous: String?, in text: Document) {
    guard let previous else { return }
    let window = Self.window(in: text, forSearching: previous)
    for place in Self.places(of: previous + " ", in: window, of: text).prefix(Self.mostPlaces) {
      guard text.buffer.character(before: place)?.isWordPart != true else { continue }
      if let found = Self.word(at: place + previous.utf8.count + 1, in: text.buffer) {
        followers[found, default: 0] += 1
      }
    }
  }

  private static func casings(of start: String) -> Set<String> { [start, start.withSmallInitial, start.withCapital] }

  private static func window(in text: Document, forSearching wanted: String) -> Range<Int> {
    let reach = min(nearReach << (2 * min(wanted.count - 1, 4)), farReach)
    return max(text.caret - reach, 0)..<min(text.caret + reach, text.buffer.count)
  }

  /// Nearest to the caret first. Those that are plainly inside a word are left out.
  private static func places(of start: String, in window: Range<Int>, of text: Document) -> [Int] {
    let bytes = text.buffer.bytes(in: window)
    let offsets = casings(of: start).flatMap { bytes.offsets(of: Array($0.utf8)) }.filter { offset in
      offset == 0 || !bytes[bytes.startIndex + offset - 1].isASCIILetter
    }
    let caret = text.caret
    return offsets.map { window.lowerBound + $0 }.sorted { (abs($0 - caret), $0) < (abs($1 - caret), $1) }
  }

  private static func text(before place: Int, in buffer: TextBuffer) -> Substring {
    buffer.string(in: buffer.scalarStart(place - WordAtCaret.longestWord)..<place)[...]
  }

  /// Nil where there is none, or only a dictionary could tell where it ends.
  private static func word(at place: Int, in buffer: TextBuffer) -> String? {
    let text = buffer.string(in: place..<buffer.scalarStart(place + 2 * WordAtCaret.longestWord))
    let word = WordAtCaret.firstWord(of: text[...])
    guard word.first?.isWordPart == true, word.utf8.count <= WordAtCaret.longestWord else { return nil }
    return word.unicodeScalars.contains(where: Script.isUnspaced) ? nil : word
  }
}
