import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct WaysToTypeTests {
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
    let commands = "Erase to Commands"
    try choose(
      "Shift to Delete", "Shift, off", "A to Caps Lock", "G", top, "o", bottom, "Space", top, "back", top, "o"
    )
    try choose(home, "k", commands, "Erase", "Shift to Delete", "n", bottom, "dot")
    #expect(reader.text == "Go on.")
  }

  @Test func theScanTimerWaitsForSpeech() {
    var session = Reader("", settings: ["scanning": "timer", "scan-keyboard": "qwerty"]).session
    #expect(session.advance(to: 60).phrases == [])
    session.speechDidFinish(at: 60)
    #expect(session.advance(to: 60.9).phrases == [])
    #expect(session.advance(to: 61).phrases == ["a to Caps Lock"])
  }
}
