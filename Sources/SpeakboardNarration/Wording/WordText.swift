import Foundation
import SpeakboardText

/// Finds where a word ends, and what the voice has to be given to read the word whole.
struct WordText {
  private static let prefixes = Table.sharedByKey("name-prefixes.txt")
  private static let contractions = Table.sharedByKey("literal-text.txt").mapValues { Table.words(listedIn: $0.text) }

  let script: Script
  let manner: Manner
  /// Whether the word is in code, in a terminal or in an address, where its letters stand for nothing else.
  let isLiteral: Bool
  let vocabulary: Vocabulary

  private var voice: String { script.voice(for: vocabulary.locale) }

  static func letters(of word: String, voice: String) -> Wording {
    Wording(joining: word.map { Wording(String($0), voice: voice, isIsolated: true) }, with: " ")
  }

  /// One token for the word, or one for each part of a name in camel case.
  func tokens(at cursor: TextCursor) -> [Token] {
    let length = length(at: cursor)
    let whole = cursor.text(length)
    if let own = vocabulary.pronunciation(of: whole) {
      return [Token(wording: own, length: length, isSpaced: true)]
    }
    if isLettered(whole, at: cursor) {
      var wording = wording(of: whole, at: cursor)
      wording.runs = Self.letters(of: whole, voice: voice).runs
      return [Token(wording: wording, length: length)]
    }
    let humps = (1..<length).filter { startsHump(cursor.advanced(by: $0)) }
    return zip([0] + humps, humps + [length]).map { start, end in
      let part = cursor.advanced(by: start)
      let word = humps.isEmpty ? whole : part.text(end - start)
      return Token(wording: vocabulary.pronunciation(of: word) ?? wording(of: word, at: part), length: end - start)
    }
  }

  /// Whether the word is said by its letters, as IoT and the country of example.de are.
  private func isLettered(_ word: String, at cursor: TextCursor) -> Bool {
    guard word.utf8.count <= 3, !manner.isInFull, vocabulary.settings.capitals != .word else { return false }
    if word.map(\.isUppercase) == [true, false, true] { return !isLiteral }
    guard isLiteral, word.count == 2, cursor[-1] == "." else { return false }
    let address = String(cursor.lineBefore.reversed().prefix { !$0.isWhitespace }.reversed())
    return address.wholeMatch(of: /.*(@|:\/\/|www\.)[^\/]*/) != nil
  }

  private func length(at cursor: TextCursor) -> Int {
    var length = 1
    while let next = cursor[length], next != " ", isInScript(next) || isJoiner(cursor.advanced(by: length)) {
      length += 1
    }
    return length
  }

  private func isInScript(_ character: Character) -> Bool {
    character.isASCIILetter ? script == .latin : Script.of(character) == script
  }

  private func isJoiner(_ cursor: TextCursor) -> Bool {
    // Uzbek's ʻ is a letter, and may end a word.
    if cursor.here.isLetter { return Marks.wordApostrophes.contains(cursor.here) }
    guard !manner.isExact else { return false }
    // An apostrophe stays with a lone letter such as the Greek σ’, which would otherwise be named as a letter.
    let followsLoneLetter = cursor[-1]?.isASCII == false && cursor[-2]?.isWhitespace != false
    if cursor.here.isApostrophe, followsLoneLetter, cursor[1]?.isSpace == true { return true }
    guard let next = cursor[1], Script.of(next) == script else { return false }
    // The middle dot joins letters only in Catalan's l·l, since it is also a multiplication sign.
    if cursor.here == "·" { return next.lowercased() == "l" && cursor[-1]?.lowercased() == "l" }
    if cursor.here.isApostrophe { return !isLiteral || isContraction(cursor) }
    return !cursor.here.isASCII && Marks.wordApostrophes.contains(cursor.here)
  }

  /// Whether the apostrophe is that of don't or l'eau, and not the quote of `b'abc'`.
  private func isContraction(_ cursor: TextCursor) -> Bool {
    let ending = cursor.advanced(by: 1).word
    guard cursor[ending.count + 1] != cursor.here else { return false }
    guard let starts = Self.contractions["starts." + vocabulary.locale.languageCode] else { return true }
    let start = cursor.wordBefore
    let isElision = starts.contains(start.lowercased()) && cursor.advanced(by: -start.count).startsItem
    return isElision || Self.contractions["endings"]?.contains(ending) == true
  }

  /// A hump starts "Case" in camelCase and "Parser" in XMLParser, but not the end of URLs, O'Brien or McDonald.
  private func startsHump(_ cursor: TextCursor) -> Bool {
    if manner.isInFull, Self.changesCase(cursor) { return true }
    guard cursor.here.isUppercase, let before = cursor[-1], before.isCased else { return false }
    guard before.isLowercase else { return cursor[1]?.isLowercase == true && cursor[2]?.isLowercase == true }
    let lists = [Self.prefixes["*"], Self.prefixes[vocabulary.locale.languageCode]]
    let start = TextCursor(characters: Array(cursor.characters[..<cursor.index].suffix(5)))
    let prefix = start.advanced(by: start.characters.count).wordBefore
    return !lists.contains { Table.words(listedIn: $0?.text).contains(prefix) }
  }

  /// Whether a capital follows a small letter, or a last small letter follows capitals, as in McDonald and URLs.
  private static func changesCase(_ cursor: TextCursor) -> Bool {
    if cursor.here.isUppercase { return cursor[-1]?.isUppercase == false }
    return cursor[-1]?.isUppercase == true && cursor[-2]?.isUppercase == true && cursor[1]?.isLowercase != true
  }

  private func wording(of word: String, at cursor: TextCursor) -> Wording {
    let plain = word.utf8.count == word.count ? word : word.map(undecorated).joined()
    let reading = plain.utf8.count == plain.count ? plain : String(plain.map(Self.withPlainApostrophe))
    var wording = Wording(plain, reading: reading, voice: voice)
    let misread = MisreadLetters(language: voice.prefix { $0 != "-" })
    let sentenceWords = vocabulary.language.sentenceWords
    if misread.contains(plain, at: cursor, isLiteral: isLiteral, sentenceWords: sentenceWords) {
      wording.runs = Self.letters(of: plain, voice: voice).runs
    } else if misread.isShouted(plain, at: cursor, sentenceWords: sentenceWords)
      || misread.isLoneNumeral(plain, at: cursor)
    {
      wording.speakInLowerCase()
    } else if let pieces = misread.pieces(ofAcronym: reading) {
      let isSpelt = pieces.count > 1
      wording.runs = Wording(joining: pieces.map { Wording($0, voice: voice, isIsolated: isSpelt) }, with: " ").runs
    } else if !isLiteral, let ordinal = OrdinalText.runs(ofNumeral: plain, vocabulary: vocabulary) {
      wording.runs = ordinal
    }
    guard vocabulary.settings.capitals == .word, word.first?.isUppercase == true else { return wording }
    let isAllCapitals = word.count > 1 && word == word.uppercased()
    return vocabulary.phrase(isAllCapitals ? .allCapitals : .capital, ["letter": wording])
  }

  /// Drops marks such as stress marks and vowel points, at which the engine would spell the word or cut it.
  private func undecorated(_ character: Character) -> String {
    guard character.isLetter, Script.of(character) == script else { return String(character) }
    var scalars = String(character).precomposedStringWithCanonicalMapping.unicodeScalars
    if scalars.first.map(script.holds) != true {
      scalars = String(character).decomposedStringWithCanonicalMapping.unicodeScalars
    }
    return String(scalars.filter(script.holds))
  }

  private static func withPlainApostrophe(_ character: Character) -> Character {
    Marks.wordApostrophes.contains(character) ? "'" : character
  }
}
