import SpeakboardText

/// What there is to say, before it has words. Only the narrator turns it into speech.
package indirect enum Content: Equatable, Sendable {
  // The user's own text, which a secure field conceals.
  case character(Character)
  case text(String)
  /// A word. A single letter is still read as a word where the text's language has such a word.
  case word(String)
  /// Markdown, with the offsets of the bytes that are only its markup.
  case prose(String, hidden: Set<Int>)
  /// One cell of a table. A comma inside the cell is ordinary text, and not a separator.
  case cell(String)
  /// Parts of a sentence that are spoken in different ways.
  case passage([PassagePart])
  /// Content in another language than the rest of the text, by its tag.
  case foreign(Content, language: String)
  /// Mathematics, in words.
  case formula(Formula)
  /// Text that is read with every symbol named.
  case exactly(String)
  /// Text that is read with every symbol, every space and every capital.
  case inFull(String)
  /// Text that changed: a lone character is named, and a long stretch is counted.
  case excerpt(String)
  /// An excerpt too long to read out, of which only the length is said.
  case longExcerpt(characters: Int)
  case spelled(String, withWords: Bool = false)
  /// A character's spelling word, such as "alfa".
  case spellingWord(Character)
  /// A character's Unicode names and code points.
  case code(Character)
  /// Kana, said as they are spelt.
  case kana(String)
  /// Read as Japanese, whatever the language of the text.
  case japanese(String)
  /// Japanese, with how each part of it is written.
  case described(String)
  /// Content that reveals something about the text, and the phrase to say instead if the text is concealed.
  case revealing(Content, standIn: Phrase)

  /// A file name or the like: printed as it is, and spoken with every symbol.
  case name(String)
  case label(String)
  /// Words that have been through a narrator already.
  case verbatim(String)
  case number(Int)
  case entry(AnyPhraseKey, [String: Content])
  case element(Element)
  case keystroke(Keystroke)
  /// The key that is now bound to a command.
  case keys(Command)
  case list([Content])

  /// From this many characters, an excerpt is counted and not read out.
  package static let longestExcerpt: Int = 500

  package static func phrase(_ phrase: Phrase, _ arguments: [String: Content] = [:]) -> Content {
    .entry(AnyPhraseKey(phrase), arguments)
  }

  /// What the language calls a command, a setting, an answer or the like.
  package static func term(_ key: some PhraseKey) -> Content { .entry(AnyPhraseKey(key), [:]) }

  package static func counted(_ phrase: Phrase, _ count: Int) -> Content {
    .phrase(phrase, ["count": .number(count)])
  }

  package static func position(_ index: Int, of count: Int) -> Content {
    .phrase(.position, ["index": .number(index), "count": .number(count)])
  }

  /// A word that is offered to the user. Its kanji are also described, since many sound alike.
  package static func candidate(_ word: String) -> Content {
    word.contains { Script.of($0) == .han } ? .list([.japanese(word), .described(word)]) : choice(word)
  }

  /// A key's text or a word, without the spaces that came with it.
  package static func choice(_ text: String) -> Content {
    if text.allSatisfy(\.isBlank) { return .excerpt(text) }
    let bare = text.trimmed
    if let only = bare.only, KanaScript(of: only) != nil { return .kana(bare) }
    return bare.contains { [.kana, .han].contains(Script.of($0)) } ? .japanese(bare) : .word(bare)
  }

  /// This content with each long excerpt replaced by its length. Counting is slow, so a job does it for the narrator.
  package var condensed: Content {
    switch self {
    case .excerpt(let text):
      let count = text.count
      return count < Self.longestExcerpt ? self : .longExcerpt(characters: count)
    default: return changingParts(\.condensed)
    }
  }

  /// This content with the user's text as it is written, and without any spelling out of that text.
  package var written: Content {
    switch self {
    case .excerpt(let text) where text.count >= Self.longestExcerpt: return self
    case .text(let text), .prose(let text, _), .word(let text), .cell(let text), .exactly(let text), .inFull(let text),
      .excerpt(let text):
      return text.allSatisfy(\.isBlank) ? self : .name(text.lines.joined(separator: " "))
    case .formula(let formula): return .name(formula.text)
    case .list(let items):
      let unspelt = items.filter { item in
        guard case .spelled(let word, withWords: false) = item else { return true }
        return !items.contains(.text(word))
      }
      return .list(unspelt.map(\.written))
    default: return changingParts(\.written)
    }
  }

  /// Whether the content has a line, a sentence or a paragraph of the user's text.
  package var holdsRunningText: Bool {
    switch self {
    case .text, .prose, .cell, .exactly, .passage, .foreign, .formula: true
    case .list(let items): items.contains(where: \.holdsRunningText)
    case .entry(_, let arguments): arguments.values.contains(where: \.holdsRunningText)
    default: false
    }
  }

  private func changingParts(_ change: (Content) -> Content) -> Content {
    switch self {
    case .entry(let key, let arguments): return .entry(key, arguments.mapValues(change))
    case .list(let items): return .list(items.map(change))
    case .passage(let parts): return .passage(parts.map { PassagePart(change($0.content), at: $0.offset, $0.joint) })
    case .foreign(let content, let language): return .foreign(change(content), language: language)
    case .revealing(let content, let standIn): return .revealing(change(content), standIn: standIn)
    case .element(var element):
      element.value = element.value.map(change)
      return .element(element)
    default: return self
    }
  }

  package func changingElements(_ change: (Element) -> Element) -> Content {
    if case .element(let element) = self { return .element(change(element)) }
    return changingParts { $0.changingElements(change) }
  }

  /// This content with one fixed word in place of the user's text.
  package var concealed: Content {
    switch self {
    case .character, .text, .word, .prose, .cell, .exactly, .inFull, .excerpt, .longExcerpt, .spelled, .spellingWord,
      .code, .kana, .japanese, .described, .passage, .foreign, .formula:
      .phrase(.hidden)
    case .revealing(_, let standIn): .phrase(standIn)
    case .entry(let key, let arguments): .entry(key, arguments.mapValues(\.concealed))
    case .list(let items): .list(items.map(\.concealed))
    case .name, .label, .verbatim, .number, .element, .keystroke, .keys: self
    }
  }
}

/// One part of a passage.
package struct PassagePart: Equatable, Sendable {
  /// What stands between a part and the one before it.
  package enum Joint: Comparable, Sendable {
    case space, pause
  }

  package var content: Content
  /// Where the part starts in the text, in bytes from the start of the passage.
  package var offset: Int
  package var joint: Joint

  package init(_ content: Content, at offset: Int, _ joint: Joint) {
    self.content = content
    self.offset = offset
    self.joint = joint
  }
}

/// Something that can take the focus, as a screen reader sees it.
package struct Element: Equatable, Sendable {
  package var label: String
  package var value: Content?
  package var traits: Traits
  package var isEditing: Bool
  package var position: Content?

  package init(
    label: String, value: Content? = nil, traits: Traits = [], isEditing: Bool = false, position: Content? = nil
  ) {
    self.label = label
    self.value = value
    self.traits = traits
    self.isEditing = isEditing
    self.position = position
  }
}
