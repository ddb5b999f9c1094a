import Foundation

/// Words a line or a sentence: which symbols are named, and which voice reads each word.
struct RunningText {
  private static let repeatThreshold = 4

  private let vocabulary: Vocabulary
  private let names: CharacterNames
  private let level: PunctuationLevel
  private let characters: [Character]
  /// How many bytes of the text each character stands for.
  private let lengths: [Int]
  private let isAnchored: Bool
  private let isJapanese: Bool
  private var index = 0
  /// The byte offset of `index`.
  private var source = 0
  private var wording = Wording()
  private var needsSpace = false

  /// With `isAnchored`, each word remembers where in `text` it came from.
  static func wording(
    of text: String, omitting hidden: Set<Int> = [], level: PunctuationLevel, vocabulary: Vocabulary,
    isAnchored: Bool = false
  ) -> Wording {
    var reader = RunningText(text, omitting: hidden, level: level, vocabulary: vocabulary, isAnchored: isAnchored)
    while reader.index < reader.characters.count { reader.readToken() }
    guard reader.wording.isEmpty, level != .all else { return reader.wording }
    return wording(of: text, omitting: hidden, level: .all, vocabulary: vocabulary, isAnchored: isAnchored)
  }

  private init(
    _ text: String, omitting hidden: Set<Int>, level: PunctuationLevel, vocabulary: Vocabulary, isAnchored: Bool
  ) {
    self.vocabulary = vocabulary
    self.level = level
    self.isAnchored = isAnchored
    names = CharacterNames(vocabulary)
    var letters = level == .all ? PlainLetters(exactly: text) : PlainLetters(simplifying: text)
    source = letters.omit(hidden)
    characters = letters.characters
    lengths = letters.lengths
    isJapanese = vocabulary.locale.isJapanese || characters.contains { !$0.isASCII && Script.of($0) == .kana }
  }

  private mutating func readToken() {
    let character = characters[index]
    if character.isWhitespace, character.isBlank || (level != .all && !character.isNewline) {
      let isParagraphBreak = character.isLineEnd && peek(1)?.isLineEnd == true
      if isParagraphBreak, wording.text.last?.isPunctuation == false { wording.append(mark: ".") }
      needsSpace = true
      advance(1)
    } else if character.isDecimalDigit {
      let number = NumberText(characters[index...], vocabulary: vocabulary)
      add(number.wording, length: number.length)
    } else if let script = Script.of(character) {
      if isJapanese, script == .kana || script == .han {
        readJapanese()
      } else {
        readWord(in: script)
      }
    } else {
      readSymbol(character)
    }
  }

  private mutating func readWord(in script: Script) {
    var length = 1
    var humps = [0]
    while let next = peek(length) {
      let following = peek(length + 1)
      guard Script.of(next) == script || (next.isApostrophe && following.flatMap(Script.of) == script) else { break }
      // A hump starts "Case" in camelCase and "Parser" in XMLParser, but not the end of URLs.
      let endsAcronym = following?.isLowercase == true && peek(length + 2)?.isLowercase == true
      if next.isUppercase, peek(length - 1)?.isLowercase == true || endsAcronym { humps.append(length) }
      length += 1
    }
    if let own = vocabulary.pronunciation(of: text(length)) { return add(own, length: length, isSpaced: true) }
    for (start, end) in zip(humps, humps.dropFirst() + [length]) {
      if start > 0 { needsSpace = true }
      let word = text(end - start)
      add(vocabulary.pronunciation(of: word) ?? spoken(word, in: script), length: end - start)
    }
  }

  private func spoken(_ word: String, in script: Script) -> Wording {
    let composed = word.utf8.count == word.count ? word : word.precomposedStringWithCanonicalMapping
    // The engine reads a stray accent by its code, and a joiner not at all.
    if script == .latin, composed.unicodeScalars.count != composed.count {
      return Wording(joining: composed.map(names.name), with: " ")
    }
    let reading = composed.replacingOccurrences(of: "’", with: "'")
    let wording = Wording(composed, reading: reading, voice: script.voice(for: vocabulary.locale))
    guard vocabulary.settings.capitals == .word, word.first?.isUppercase == true else { return wording }
    let isAllCapitals = word.count > 1 && word == word.uppercased()
    return vocabulary.phrase(isAllCapitals ? .allCapitals : .capital, ["letter": wording])
  }

  private mutating func readJapanese() {
    let length = characters[index...].prefix { [.kana, .han].contains(Script.of($0)) }.count
    let words = vocabulary.kanaReader?.words(in: text(length))
    for word in words ?? [(text(length), nil)] {
      if let own = vocabulary.pronunciation(of: word.text) {
        add(own, length: word.text.count)
      } else if let reading = word.reading {
        add(Wording(word.text, reading: reading, voice: Script.kana.defaultVoice), length: word.text.count)
      } else {
        for character in word.text {
          let isKanji = Script.of(character) == .han
          let kana = String(character).precomposedStringWithCompatibilityMapping
          add(
            isKanji ? names.name(character) : Wording(kana, voice: Script.kana.defaultVoice), length: 1,
            isSpaced: isKanji)
          if isKanji, words == nil { wording.lacksReadings = true }
        }
      }
    }
  }

  private mutating func readSymbol(_ symbol: Character) {
    let length = characters[index...].prefix { $0 == symbol }.count
    if length >= Self.repeatThreshold, level != .none || !symbol.isPunctuation {
      let counted = vocabulary.phrase(.repeated, ["count": vocabulary.number(length), "name": names.name(symbol)])
      return add(counted, length: length, isSpaced: true)
    }
    let inText = SymbolInText(characters: characters, index: index)
    if isAlwaysNamed(symbol) || (level >= .some && inText.carriesMeaning(in: vocabulary.language)) {
      add(names.name(inText.isMinus ? "−" : symbol), length: 1, isSpaced: true)
    } else if Marks.clause.contains(symbol), !wording.isEmpty {
      wording.append(mark: String(symbol))
      needsSpace = symbol.isASCII && peek(1) != symbol
      advance(1)
    } else if symbol == "-", peek(-1)?.isLetter == true, peek(1)?.isLetter == true {
      wording.append(mark: "-")
      advance(1)
    } else {
      needsSpace = true
      advance(1)
    }
  }

  private func isAlwaysNamed(_ symbol: Character) -> Bool {
    level >= PunctuationLevel(naming: symbol) || vocabulary.settings.dictionary[String(symbol)] != nil
  }

  private mutating func add(_ token: Wording, length: Int, isSpaced: Bool = false) {
    var token = token
    if isAnchored, !token.runs.isEmpty { token.runs[0].anchors = [Run.Anchor(scalar: 0, source: source)] }
    if needsSpace || isSpaced, !wording.isEmpty { wording.append(mark: " ") }
    wording.append(token)
    needsSpace = isSpaced
    advance(length)
  }

  private mutating func advance(_ length: Int) {
    let end = min(index + length, characters.count)
    source += lengths[index..<end].reduce(0, +)
    index = end
  }

  private func text(_ length: Int) -> String { String(characters[index..<index + length]) }

  private func peek(_ distance: Int) -> Character? {
    characters.indices.contains(index + distance) ? characters[index + distance] : nil
  }
}
