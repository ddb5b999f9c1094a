import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import PortableSupport
@testable import SpeakboardCLI

struct KeyDecoderTests {
  static let sequences = [
    ("\u{1B}[A", "up"), ("\u{1B}OB", "down"), ("\u{1B}[1;5C", "ctrl+right"), ("\u{1B}[1;6D", "ctrl+shift+left"),
    ("\u{1B}[H", "home"),
    ("\u{1B}[1~", "home"), ("\u{1B}[4~", "end"), ("\u{1B}[3~", "delete"), ("\u{1B}[6;2~", "shift+pagedown"),
    ("\u{1B}OP", "f1"),
    ("\u{1B}[[A", "f1"), ("\u{1B}[18~", "f7"), ("\u{1B}[Z", "shift+tab"), ("\u{1B}b", "alt+b"),
    ("\u{1B}H", "alt+shift+h"),
    ("\u{0}", "ctrl+space"), ("\u{7F}", "backspace"), ("\r\n", "enter"), ("\u{13}", "ctrl+s"), ("🍋", "🍋"),
    ("\u{1B}[115;5u", "ctrl+s"),
  ]

  func decode(_ text: String, inPiecesOf size: Int) -> [Keystroke] {
    var decoder = KeyDecoder()
    let bytes = Array(text.utf8)
    return stride(from: 0, to: bytes.count, by: size).flatMap {
      decoder.decode(Array(bytes[$0...].prefix(size)), at: 0)
    }
  }

  @Test(arguments: sequences) func aKeyIsTheSameHoweverItIsSplit(bytes: String, name: String) {
    for size in 1...8 { #expect(decode(bytes, inPiecesOf: size) == [Keystroke(named: name)]) }
  }

  @Test func aPasteIsOneKeyWhateverItHolds() {
    let text = "é" + Keys.quit + Keys.up
    for size in [1, 4, 99] {
      let keys = decode(Keys.paste(text) + "x", inPiecesOf: size)
      #expect(keys == [Keystroke(paste: text), Keystroke(character: "x")])
    }
  }

  @Test func aLoneEscapeWaitsAndAReleaseIsReported() {
    var decoder = KeyDecoder()
    #expect(decoder.decode([0x1B], at: 0) == [])
    #expect(decoder.flush() == [Keystroke(named: "escape")])
    #expect(decode("\u{1B}[102;1:3u", inPiecesOf: 3) == [Keystroke(.release("f"))])
  }

  /// What the Linux console's stock keymap sends. Nil for a key that it keeps, or has no code for.
  static func consoleBytes(for key: Keystroke) -> String? {
    let named: [Keystroke.Named: String] = [
      .up: "\u{1B}[A", .down: "\u{1B}[B", .right: "\u{1B}[C", .left: "\u{1B}[D", .home: "\u{1B}[1~", .end: "\u{1B}[4~",
      .delete: "\u{1B}[3~", .pageup: "\u{1B}[5~", .pagedown: "\u{1B}[6~", .backspace: "\u{7F}", .enter: "\r",
      .tab: "\t", .escape: "\u{1B}",
    ]
    let functions = ["[A", "[B", "[C", "[D", "[E", "17~", "18~", "19~", "20~", "21~", "23~", "24~"]
    switch (key.code, key.modifiers) {
    case (.named(let name), []): return named[name]
    case (.named(.tab), .alt): return "\u{1B}\t"
    case (.function(let number), []) where number <= 12: return "\u{1B}[" + functions[number - 1]
    case (.character(let character), []) where character.isASCII: return String(character)
    case (.character(let character), .control) where character.isLetter || " ]\\".contains(character):
      return character.asciiValue.map { String(Unicode.Scalar($0 & 0x1F)) }
    case (.character(let character), .alt) where character.isASCII: return "\u{1B}\(character)"
    case (.character(let letter), [.alt, .shift]) where letter.isLetter: return "\u{1B}" + letter.uppercased()
    default: return nil
    }
  }

  @Test func everyCommandHasAKeyThatTheLinuxConsoleSends() {
    let usual = Settings().keyMap.forTerminal
    let misses: [Command] = [.restore, .forgetWords, .deleteLine, .deleteNextWord]
    let rare: [Command] = [.reflow, .joinLines, .changeCase, .export, .keepOurs, .keepTheirs, .keepBoth, .forgetWord]
    // The palette is enough for these, so they have no key in any terminal.
    #expect(rare.allSatisfy { $0.defaultKeys.isEmpty })
    for command in Command.allCases where !rare.contains(command) {
      let isForReading = !command.readingKeys.isEmpty && command.defaultKeys.isEmpty
      let keyMap = command.composesJapanese ? usual.forJapanese : isForReading ? usual.forReading : usual
      let arrivals = keyMap.keys(for: command).compactMap(Self.consoleBytes).map { bytes in
        var decoder = KeyDecoder()
        let keys = decoder.decode(Array(bytes.utf8), at: 0) + decoder.flush()
        return keys.map { keyMap.input(for: $0) }
      }
      withKnownIssue("It erases too much for a key that a slip could reach, so the console has only the palette.") {
        #expect(arrivals.contains([.command(command)]), "\(command)")
      } when: {
        misses.contains(command)
      }
    }
  }

  @Test(arguments: [
    ("а", "en_US", Command.wordRight), ("Р", "ru_RU", .previousHeading), ("Ю", "ru_RU", .documentEnd),
    ("б", "ru_RU", .earlier), ("і", "uk_UA", .readSentence), ("φ", "el_GR", .wordRight),
    ("Ε", "el_GR", .spellWithWords),
    ("é", "en_US", .echo), ("&", "fr_FR", .punctuation), ("\"", "fr_FR", .speech), ("à", "fr_FR", .louder),
    ("-", "fr_FR", .slower), ("\"", "en_US", nil), ("ç", "pt_BR", nil), ("日", "ja_JP", nil),
  ])
  func altWithAnyLetterIsACommandOrNothing(letter: String, locale: String, command: Command?) throws {
    let keys = decode(Keys.alt(Character(letter)), inPiecesOf: 1)
    try #require(keys.count == 1)
    #expect(Settings().keyMap.input(for: keys[0], in: UserLocale(locale)) == command.map { .command($0) })
  }
}
