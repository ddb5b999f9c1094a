import Testing

@testable import PortableSupport
@testable import SpeakboardEditing
@testable import SpeakboardNarration
@testable import SpeakboardSession
@testable import SpeakboardTesting
@testable import SpeakboardText

struct SwitchTests {
  static let book = "^# One\n\nFirst part. It goes on.\n\n# Two\n\nLast part.\n"

  /// Steps with Space until the announcement holds each name in turn, and chooses it with Enter.
  @discardableResult
  func choose(_ names: String..., in reader: inout Reader) throws -> [String] {
    var said: [String] = []
    for name in names {
      var steps = 0
      while reader.phrases.last?.lowercased().contains(name.lowercased()) != true {
        try reader.keys("space")
        steps += 1
        try #require(steps < 80, "\(name) is never offered")
      }
      said = try reader.keys("enter")
    }
    return said
  }

  @Test func thePaletteOffersASwitchEveryCommand() throws {
    let environment = environment(settings: ["scanning": "step"])
    var palette = Help.palette(of: Command.listed, in: environment)
    palette.prepareForSwitches()
    let reached = palette.switchRows.flatMap(\.choices).compactMap { choice -> Command? in
      var menu = palette
      guard case .close(var events) = menu.handle(choice.input, typed: "", in: environment) else { return nil }
      if case .then(.open(let dialog)) = events.first, let question = dialog as? Question {
        events = question.choices[0].outcome
      }
      guard case .send(let message) = events.first else { return nil }
      return message.command
    }
    #expect(Set(reached) == Set(Command.allCases))
  }

  @Test func strayPressesCannotLockASwitchOut() throws {
    var reader = Reader("", settings: ["scanning": "step", "verbosity": "high"])
    func openScanning() throws {
      try choose("Commands", "Commands", in: &reader)
      for _ in 0..<40 where reader.phrases.last != "Settings" { try reader.keys("space") }
      try choose("Settings", "scanning two switches", in: &reader)
    }
    try openScanning()
    #expect(try reader.keys("enter").first == "scanning two switches")
    try openScanning()
    let asked = try choose("off", in: &reader)
    #expect(asked == ["Your switch will stop working. Turn scanning off?", "Cancel"])
    #expect(try reader.keys("enter").first == "cancelled")
    try choose("Commands", "Commands", "Topic: settings", "Speech on", in: &reader)
    #expect(try choose("yes", in: &reader).first == "Speech is off. Commands, Speech on or off turns it on.")
  }

  @Test func helpTellsASwitchOfNoKeys() throws {
    var reader = Reader("", settings: ["scanning": "step", "verbosity": "high"])
    let help = try choose("Commands", "Commands", "Topic: basics", "Help", in: &reader)
    #expect(help.first?.hasSuffix("choosing one runs it.") == true)
  }

  @Test func aSwitchFindsAndLeavesKeyHelpAndHearsNoLettersInAQuestion() throws {
    var reader = Reader("^one\nten\n", settings: ["scanning": "step", "verbosity": "high"])
    try choose("Commands", "Commands", "Topic: finding", "Find", "t, Undo", "t", "Accept", "Accept", in: &reader)
    #expect(reader.marked == "one\n^ten\n")
    let opening = try choose("Commands", "Commands", "Topic: basics", "Key help", in: &reader)
    #expect(opening.first?.hasSuffix("your switch to leave.") == true)
    #expect(try reader.keys("enter") == ["key help off"])
    try reader.keys("space")
    #expect(try choose("t, Undo", "t", "Quit", "Quit", in: &reader).contains("Save before quitting?"))
  }

  @Test(arguments: ["space", "enter"]) func oneSwitchReadsOnPausesAndGoesOn(key: String) throws {
    var opening = DocumentOpening(Document(TextBuffer(String(Self.book.dropFirst()))), name: "book.md")
    opening.isForReading = true
    var user = LiveUser(Session(editing: opening, environment: environment(settings: ["scanning": "timer"])))
    #expect(user.driver.outputs.heard.last?.text == "Read on")
    #expect(try user.press(key) == ["One"])
    user.driver.session.speechDidFinish(at: 0)
    #expect(user.wait(until: 60) == [])
    user.driver.feed { $0.reading(.heard(7)) }
    #expect(try user.press(key) == ["stopped", "Read on"])
    #expect(try user.press(key) == ["First part."])
  }
}
