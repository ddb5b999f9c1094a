import SpeakboardText

/// Puts a line or a sentence into words. It decides which symbols are named, and which voice reads each word.
struct RunningText {
  private let vocabulary: Vocabulary
  private let names: CharacterNames
  private let manner: Manner
  private let addresses: Addresses
  private let quotations: Quotations
  private let marks: MarkNaming
  /// How many bytes of the text each character stands for.
  private let lengths: [Int]
  private let framed: Set<Int>
  private let isAnchored: Bool
  private let isJapanese: Bool
  private var cursor: TextCursor
  /// The byte offset of `cursor`.
  private var source = 0
  private var wording = Wording()
  private var needsSpace = false

  /// Whether `cursor` is past the start of a path or the like, where digits are no amount and no date.
  private var isInsideAddress: Bool { addresses.contains(cursor.index) && addresses.contains(cursor.index - 1) }
  private var isProse: Bool { manner.isProse && !isInsideAddress }

  /// With `isAnchored`, each word remembers where in `text` it came from.
  static func wording(
    of text: String, omitting hidden: Set<Int> = [], manner: Manner, vocabulary: Vocabulary, isAnchored: Bool = false
  ) -> Wording {
    var reader = RunningText(text, omitting: hidden, manner: manner, vocabulary: vocabulary, isAnchored: isAnchored)
    while !reader.cursor.isAtEnd { reader.readToken() }
    guard reader.wording.isEmpty, !manner.isExact else { return reader.wording }
    return wording(
      of: text, omitting: hidden, manner: Manner(level: .all), vocabulary: vocabulary, isAnchored: isAnchored)
  }

  private init(_ text: String, omitting hidden: Set<Int>, manner: Manner, vocabulary: Vocabulary, isAnchored: Bool) {
    self.vocabulary = vocabulary
    self.manner = manner
    self.isAnchored = isAnchored
    names = CharacterNames(vocabulary)
    var letters = manner.isProse ? PlainLetters(simplifying: text) : PlainLetters(exactly: text)
    let code = manner.isProse ? letters.codeSpans(omitting: hidden) : RangeSet()
    source = letters.omit(hidden)
    cursor = TextCursor(characters: letters.characters)
    lengths = letters.lengths
    framed = letters.framed
    isJapanese = vocabulary.readsKanji || cursor.characters.contains { !$0.isASCII && Script.of($0) == .kana }
    addresses = Addresses(in: letters.characters, code: code)
    quotations = Quotations(in: letters.characters)
    marks = MarkNaming(
      of: letters.characters, addresses: addresses, quotations: quotations, manner: manner, vocabulary: vocabulary)
  }

  private mutating func readToken() {
    let character = cursor.here
    if character.isSpaceOrTab {
      readGap()
    } else if character.isWhitespace, character.isLineEnd || (!manner.isExact && !character.isNewline) {
      let isParagraphBreak = character.isLineEnd && cursor[1]?.isLineEnd == true
      if isParagraphBreak, wording.text.last?.isPunctuation == false { wording.append(mark: ".") }
      needsSpace = true
      advance(1)
    } else if !isInsideAddress, let token = EverydayText.token(at: cursor, manner: manner, vocabulary: vocabulary) {
      add(token)
    } else if let tokens = counted() {
      for token in tokens { add(token) }
    } else if let quantity = quantity() {
      add(quantity)
    } else if let script = Script.of(character) {
      readWord(in: script)
    } else {
      readSymbol(character)
    }
  }

  private mutating func readGap() {
    let length = cursor.length(while: \.isSpaceOrTab)
    let end = cursor.advanced(by: length)
    let gaps = GapText(manner: manner, vocabulary: vocabulary, addresses: addresses, quotations: quotations)
    switch gaps.telling(from: cursor, to: end) {
    case .words(let words):
      // Without a pause, a count of spaces would run into the number before it.
      if length > 1, cursor[-1]?.isDecimalDigit == true { pause() }
      add(Token(wording: words, length: length, isSpaced: true))
    case .cells(let words):
      pause()
      add(Token(wording: words, length: length, isSpaced: true))
      if !end.isAtEnd { pause() }
    case .pause:
      pause()
      advance(length)
    case nil: advance(length)
    }
    needsSpace = true
  }

  private mutating func pause() {
    if wording.text.last.map(Marks.clause.contains) == false { wording.append(mark: ",") }
  }

  private func counted() -> [Token]? {
    guard vocabulary.locale.isJapanese, cursor.here.isDecimalDigit else { return nil }
    return CounterText(vocabulary)?.tokens(fromDigitsAt: cursor, readsGroups: isProse)
  }

  private func quantity() -> Token? {
    let first = cursor.here
    if isProse, MoneyText.mayStart(at: cursor) { return MoneyText.token(at: cursor, vocabulary: vocabulary) }
    guard first.isDecimalDigit || !first.isASCII else { return nil }
    if let fraction = FractionText.token(at: cursor, readsTyped: isProse, vocabulary: vocabulary) { return fraction }
    guard first.isDecimalDigit else { return PowerText.token(at: cursor, vocabulary: vocabulary) }
    if !isProse, let hash = HashText.token(at: cursor, vocabulary: vocabulary) { return hash }
    let number = NumberText(at: cursor, readsGroups: isProse, vocabulary: vocabulary)
    if isProse, MoneyText.mayFollow(cursor.advanced(by: number.length)),
      let money = MoneyText.token(at: cursor, vocabulary: vocabulary)
    {
      return money
    }
    if isProse || cursor[number.length]?.isSpace != true,
      let mixed = FractionText.token(after: number, at: cursor, readsTyped: isProse, vocabulary: vocabulary)
    {
      return mixed
    }
    // A program writes 2nd too, but its "3." is no ordinal.
    let mayBeOrdinal = isProse || (!manner.isExact && !isInsideAddress && cursor[number.length] != ".")
    if mayBeOrdinal, let ordinal = OrdinalText(number: number, start: cursor, vocabulary: vocabulary).token {
      return ordinal
    }
    return Token(wording: number.wording, length: number.length)
  }

  private mutating func readWord(in script: Script) {
    if isJapanese, JapaneseText.holds(cursor.here) {
      for token in JapaneseText.tokens(at: cursor, vocabulary: vocabulary) { add(token) }
      return
    }
    let isAddress = addresses.contains(cursor.index)
    let words = WordText(
      script: script, manner: manner, isLiteral: isAddress || !manner.isProse, vocabulary: vocabulary)
    // In a string or a path, HelloWorld has to differ from Hello World.
    let staysJoined = !manner.isInFull && (isAddress || (!manner.isProse && quotations.contains(cursor.index)))
    // The engine would make a plural of the s in 30s, and an ordinal of 1st.
    if cursor[-1]?.isDecimalDigit == true, !needsSpace { wording.append(unprinted: " ") }
    if manner.isInFull { needsSpace = true }
    for (index, var token) in words.tokens(at: cursor).enumerated() {
      if index > 0, staysJoined { wording.append(unprinted: "-") }
      if index > 0, !staysJoined { needsSpace = true }
      // Enclosed letters become capitals, and the engine would spell out a short word in capitals.
      if framed.contains(source) { token.wording.speakInLowerCase() }
      add(token)
    }
  }

  private mutating func readSymbol(_ symbol: Character) {
    if marks.isCounted(at: cursor) {
      let length = cursor.length { $0 == symbol }
      return add(
        Token(wording: names.repeated(marks.nameOfRun(at: cursor), count: length), length: length, isSpaced: true))
    }
    if marks.isEllipsis(at: cursor) {
      add(Token(wording: names.name("…"), length: "...".count, isSpaced: true))
    } else if let name = name(of: symbol) {
      add(Token(wording: name, length: 1, isSpaced: true))
    } else if marks.asides.contains(cursor.index) {
      wording.text += (symbol == "(" && !wording.isEmpty ? " " : "") + String(symbol)
      wording.append(unprinted: ", ")
      needsSpace = false
      advance(1)
    } else if symbol == ".", isProse, cursor[1]?.isSpace == true, isTitle(endingAt: cursor) {
      // The full stop of a title is only printed, since the engine would pause as at the end of a sentence.
      wording.text += "."
      advance(1)
    } else if Marks.clause.contains(symbol), !wording.isEmpty {
      wording.append(mark: String(symbol))
      needsSpace = symbol.isASCII && cursor[1] != symbol
      advance(1)
    } else if Marks.hyphens.contains(symbol), cursor[-1]?.isLetter == true, cursor[1]?.isLetter == true {
      wording.append(mark: "-")
      advance(1)
    } else if symbol.isApostrophe, cursor[-1]?.isDecimalDigit == true, cursor[1]?.isLetter == true {
      wording.append(mark: "'")
      advance(1)
    } else {
      needsSpace = true
      advance(1)
    }
  }

  private func isTitle(endingAt cursor: TextCursor) -> Bool {
    vocabulary.language.sentenceWords.isTitle(cursor.wordBefore)
  }

  /// Nil where `symbol` is not spoken.
  private func name(of symbol: Character) -> Wording? {
    let calendarSign = isProse ? CalendarRange.sign(at: cursor, vocabulary: vocabulary) : nil
    switch calendarSign ?? NumberSign(at: cursor) {
    case .minus where isProse || (symbol == "-" && !isInsideAddress): return names.name("−")
    case .range where isProse: return NumberRules(vocabulary)?.wording("range") ?? names.name(symbol)
    case .minus, .range, .other: return names.name(symbol)
    case nil: return marks.name(at: cursor)
    }
  }

  private mutating func add(_ token: Token) {
    var words = token.wording
    if isAnchored, !words.runs.isEmpty { words.runs[0].anchors = [SpeechRun.Anchor(scalar: 0, source: source)] }
    if needsSpace || token.isSpaced, !wording.isEmpty { wording.append(mark: " ") }
    wording.keepNumberApart(from: words)
    wording.append(words)
    needsSpace = token.isSpaced
    advance(token.length)
  }

  private mutating func advance(_ length: Int) {
    let end = min(cursor.index + length, cursor.characters.count)
    source += lengths[cursor.index..<end].reduce(0, +)
    cursor.index = end
  }
}
