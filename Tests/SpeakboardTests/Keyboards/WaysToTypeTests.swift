import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import SpeakboardTesting

struct WaysToTypeTests {
  func reader(xkb name: String, locale: String = "en_US", settings: [String: String] = [:]) throws -> Reader {
    var reader = Reader("", locale: locale, settings: settings)
    let layout = try #require(try XKBLayout.all().first { $0.name == "xkb:" + name })
    let keyboard = try #require(try layout.keyboard(locale: UserLocale(locale)))
    reader.attach(keyboard)
    return reader
  }

  func brailleReader(_ text: String = "", table: String = "en-ueb-g2.ctb") throws -> Reader {
    var reader = Reader(text, settings: ["braille-table": table])
    reader.attach(.braille())
    try reader.keys("ctrl+k")
    return reader
  }

  @Test(arguments: [
    ("en_US", ".", "dot"), ("de_DE.UTF-8", ",", "Komma"), ("pt-br", ",", "vírgula"),
    ("ar_EG", "٫", "Arabic decimal separator"),
  ])
  func theSeparatorFollowsTheLocale(locale: String, title: String, label: String) throws {
    let pad = Keyboard.decimal(locale: UserLocale(locale))
    let key = try #require(pad.rows[3][0])
    #expect(key.title == title)
    #expect(key.label == label)
    #expect(key.action == .insert(title))
    #expect(pad.keys.count == 12)
    #expect(pad.keys.allSatisfy { $0.accessibilityTraits == .keyboardKey })
  }

  @Test(.needsLayouts) func everyLayoutLoadsLabelledAndAudible() throws {
    let keyboards = try XKBLayout.all().compactMap { try $0.keyboard(locale: .english) }
    let audit = Audit(disabledRules: Set(Audit.ruleIDs).subtracting(["missing-label"]))
    #expect(keyboards.count > 500)
    #expect(keyboards.flatMap(audit.findings) == [])
    let tally = Sweep(locale: "en_US").speak(Set(keyboards.flatMap(\.keys).map(\.label)).sorted())
    #expect(tally.silent == [])
    #expect(tally.crashed == [])
  }

  @Test(.needsLayouts, arguments: [("pt_BR", "ç"), ("en_US", "ć")])
  func deadKeysComposeByTheLocale(locale: String, letter: String) throws {
    var reader = try reader(xkb: "us(intl)", locale: locale, settings: ["type-through": "on"])
    let pending = reader.type("'")
    #expect(reader.text == "")
    if locale == "en_US" { #expect(pending == ["dead acute, pending"]) }
    reader.type("c")
    #expect(reader.text == letter)
  }

  @Test(.needsLayouts) func physicalKeysTypeThroughALayoutAndAltGrIsALayer() throws {
    var russian = try reader(xkb: "ru", settings: ["type-through": "on"])
    russian.type("Ghbdtn")
    #expect(russian.text == "Привет")
    #expect(try russian.keys("ctrl+q n").first == "closed without saving")

    var german = try reader(xkb: "de")
    try german.tap("AltGr")
    try german.tap("€")
    #expect(german.text == "€")
  }

  @Test func gettingAroundAKeyboard() throws {
    var reader = Reader("", settings: ["verbosity": "high"])
    #expect(try reader.keys("ctrl+k end") == ["p, row 1, key 10"])
    reader.wait(seconds: 1)
    #expect(reader.phrases.last == "papa")
    #expect(reader.type("del").last == "Delete, row 3, key 9")
  }

  @Test(arguments: [
    ("en_US", "thumbs up", "👍"), ("en_US", "euro", "€"), ("en_US", "e acute", "é"), ("de_DE", "zitrone", "🍋"),
  ])
  func anyCharacterByName(locale: String, name: String, character: String) throws {
    var reader = Reader("", locale: locale)
    try reader.answer("ctrl+u", with: name)
    try reader.keys("ctrl+u enter")
    #expect(reader.text == character + character)
  }

  @Test(.needsBraille) func aGrade2ParagraphComesBack() throws {
    let paragraph =
      "The children's friends couldn't go with it; their mother came on 12 May, but \"THEY knew\" that everything (and more) was ready. Would you like 3.5 cups? ALL CATS RUN home."
    let cells = try Sandbox().run(["lou_translate", "--forward", "unicode.dis,en-ueb-g2.ctb"], input: paragraph + "\n")
      .lines[0]
    var reader = try brailleReader()
    for cell in cells.unicodeScalars {
      let dots = zip("fdsjkl", 0...).filter { cell != " " && cell.value & (1 << $1) != 0 }
      reader.type(String(dots.map(\.0)) + " ")
    }
    try reader.keys("ctrl+k")
    #expect(reader.text == paragraph)
  }

  @Test(.needsBraille) func cellsAreEchoedAndCanBeRemoved() throws {
    var reader = try brailleReader(table: "en-ueb-g1.ctb")
    #expect(reader.type("l fd f ") == ["6", "capital sign", "1", "2", "b", "1", "a"])
    #expect(try reader.keys("backspace") == ["a, deleted"])
    reader.type("fk")
    #expect(reader.handle([Keystroke(.release("f")), Keystroke(.release("k"))]) == ["e"])
    #expect(reader.type(" ") == ["Be"])
    #expect(reader.text == "Be ")
  }

  @Test(.needsBraille) func backspacingIntoAWordReopensIt() throws {
    var reader = try brailleReader()
    reader.type("fj f dsjk  ")
    #expect(try reader.keys("backspace") == ["space"])
    #expect(reader.type("dsj  ").last == "cats")
    #expect(reader.text == "cats ")
  }

  @Test(
    .needsBraille,
    arguments: [
      ("c^t", "fsl", "cut"), ("^at", "fj", "cat"), ("ca^", "dsjk", "cat"), ("c^", "fjk", "cd"), ("It’^", "dsj", "It’s"),
      ("r^d", "d", "read"), ("read^", "sjl", "reading"), ("End^", "dkl", "End."), ("a ^ b", "fsl", "a us b"),
      ("'^'", "fsl", "'us'"), ("é^é", "dsjk", "été"),
    ])
  func aCellIsReadAmongTheLettersAroundIt(text: String, dots: String, result: String) throws {
    var reader = try brailleReader(text)
    reader.type(dots + " ")
    try reader.keys("ctrl+k")
    #expect(reader.text == result)
  }

  @Test(.needsBraille, arguments: [("c^t", "cut"), ("yo^", "you "), ("^two", "us two")])
  func spaceEndsAWordAndNeverSplitsOne(text: String, result: String) throws {
    var reader = try brailleReader(text)
    reader.type("fsl  ")
    #expect(reader.text == result)
  }

  @Test(.needsBraille) func aForwardOnlyTableIsRefused() throws {
    let refusal = "The braille table de-g2.ctb only turns print into braille. Choose another in the settings."
    var reader = try brailleReader(table: "de-g2.ctb")
    #expect(reader.phrases.last == refusal)
    #expect(reader.type("f  ") == [refusal, refusal, refusal])
    #expect(reader.text == "")
  }

  @Test(.needsBraille) func aMissingTableNamesThePackage() throws {
    var reader = try brailleReader(table: "none.ctb")
    #expect(
      reader.type("f  ").last
        == "There is no braille table none.ctb. Tables come with the Debian package liblouis-data.")
  }

  @Test(arguments: ["timer", "step"]) func aSwitchWritesAndCorrects(mode: String) throws {
    var reader = Reader("", settings: ["scanning": mode, "scan-pace": "500", "scan-keyboard": "qwerty"])
    func choose(_ names: String...) throws {
      for name in names {
        for _ in 0..<14 where reader.phrases.last != name {
          if mode == "timer" { reader.wait(seconds: 0.5) } else { reader.type(" ") }
        }
        try #require(reader.phrases.last == name)
        reader.type(mode == "timer" ? " " : "\n")
      }
    }
    let top = "q to p"
    let home = "a to Caps Lock"
    let bottom = "Numbers and symbols to Return"
    let commands = "Erase to Escape"
    try choose(
      "Shift to Delete", "Shift, off", "A to Caps Lock", "G", top, "o", bottom, "Space", top, "back", top, "o"
    )
    try choose(home, "k", commands, "Erase", "Shift to Delete", "n", bottom, "dot")
    #expect(reader.text == "Go on.")
  }

  @Test(arguments: ["timer", "step"]) func aSwitchSavesARealFileAndQuits(mode: String) throws {
    let sandbox = try Sandbox()
    let terminal = try PseudoTerminal(
      speakboard: "--no-speech", "--set", "scanning=" + mode, "--set", "scan-pace=600", "--keyboard", "qwerty", "note",
      in: sandbox)
    func choose(_ name: String, afterSteps steps: Int) throws {
      if mode == "step" { try terminal.send(String(repeating: " ", count: steps)) }
      try terminal.expect(name + "\r\n")
      try terminal.send(Keys.enter)
    }
    try choose("q to p", afterSteps: 0)
    try choose("w", afterSteps: 1)
    try choose("Erase to Escape", afterSteps: 4)
    try choose("Save", afterSteps: 1)
    try terminal.expect("Saved note")
    #expect(try sandbox.text("note") == "w")
    try choose("Erase to Escape", afterSteps: 5)
    try choose("Quit", afterSteps: 2)
    #expect(try terminal.finish() == 0)
  }

  @Test func theScanTimerWaitsForSpeech() {
    var session = Reader("", settings: ["scanning": "timer", "scan-keyboard": "qwerty"]).session
    #expect(session.advance(to: 60).phrases == [])
    session.speechDidFinish(at: 60)
    #expect(session.advance(to: 60.9).phrases == [])
    #expect(session.advance(to: 61).phrases == ["a to Caps Lock"])
  }
}
