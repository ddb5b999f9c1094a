import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import SpeakboardSystem
import Testing

@testable import LinuxSupport
@testable import SpeakboardCLI
@testable import SpeakboardSession

@Suite(.needsBraille) struct SecrecyTests {
  /// All that is printed, stored, copied, drawn or shown in braille when `keys` follow a secret.
  func traces(of secret: String, keys: [Keystroke]) -> [String] {
    let form = Form(fields: [Field(id: "a", label: "A", kind: .secure)])
    var session = Session(form: form, environment: systemEnvironment(settings: ["large-key": "on"]))
    session.start()
    var traces: [String] = []
    var display = BrailleView(width: 40, translator: Liblouis())
    for key in secret.map(Keystroke.init(character:)) + keys {
      let response = session.handle(key)
      let view = FullView(presentation: session.presentation, size: Size(width: 60, height: 12))
      traces +=
        response.phrases + response.changes.map(\.text) + [
          view.picture(in: Theme(.dark), fillsRows: true).rows.map(\.cells.text).joined()
        ]
      display.noteKey()
      traces.append("\(Result { try display.show(response.utterances, over: session.presentation, at: 0) })")
      traces += response.requests.map { "\($0)" }
    }
    return traces
  }

  @Test(arguments: 1...10) func noKeysTellOneSecretFromAnother(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    // These open a dialog, which would take the keys that follow.
    let unfit: [Command] = [.help, .keyHelp, .palette, .settings, .forgetWords]
    let names = Command.listed.filter { !unfit.contains($0) && !$0.defaultKeys.isEmpty }.map {
      String($0.defaultKeys.prefix { $0 != " " })
    }
    let keys = try (0..<120).map { _ in try #require(Keystroke(named: random.pick(names))) }
    #expect(traces(of: "kite", keys: keys) == traces(of: "Zé9q", keys: keys))
  }

  @Test func spacesAtTheStartOfASecretAreNotCounted() throws {
    let keys = try ["alt+<", "ctrl+l", "alt+>", "pageup"].map { try #require(Keystroke(named: $0)) }
    #expect(traces(of: "  te", keys: keys) == traces(of: "kite", keys: keys))
  }

  @Test func whereAmIDoesNotTellHowManyBytesACharacterHas() throws {
    let keys = try ["left", "left", "alt+i"].map { try #require(Keystroke(named: $0)) }
    #expect(traces(of: "éète", keys: keys) == traces(of: "kite", keys: keys))
  }

  @Test func keyHelpDoesNotWriteDownASecretTypedIntoIt() throws {
    let help = try #require(Keystroke(named: "f2"))
    let first = [help] + "kite".map(Keystroke.init(character:))
    let second = [help] + "dove".map(Keystroke.init(character:))
    #expect(traces(of: "", keys: first) == traces(of: "", keys: second))
  }

  @Test func aSecretThatIsTypedInDotsLeavesNoTrace() {
    func keys(_ cells: String) -> [Keystroke] {
      cells.unicodeScalars.compactMap(BrailleCell.init).map { Keystroke(.dots($0.dots)) }
    }
    #expect(traces(of: "", keys: keys("⠅⠊⠞⠑⠀⠁")) == traces(of: "", keys: keys("⠙⠕⠧⠑⠀⠿")))
  }

  /// The same form, with a word in a plain field, shows that the search would find one.
  @Test(arguments: [SIGKILL, SIGTERM, 0]) func noFileHoldsASecretHoweverTheFormEnds(signal: Int32) throws {
    let sandbox = try Sandbox()
    let fields = #"[{"id": "a", "label": "Name"}, {"id": "b", "label": "Key", "secure": true}]"#
    let form = try sandbox.write("a.json", "{\"fields\": \(fields)}")
    let options = ["--no-speech", "--view", "full", "--transcript", "said", "--set", "prediction=on"]
    let terminal = try PseudoTerminal([Sandbox.speakboard, "form", form] + options, in: sandbox)
    try terminal.expect("Name")
    let tries = Keys.function(10) + Keys.bookmark + Keys.function(9) + Keys.selectAll + Keys.copy + Keys.end
    try terminal.send("wombat " + Keys.tab + "quokka " + tries + Keys.whereAmI, expecting: "column")
    if signal == 0 { try terminal.send(Keys.quit) } else { terminal.child.send(signal) }
    try terminal.finish()
    #expect(!terminal.output.contains("quokka"))
    #expect(try sandbox.run(["grep", "-rl", "quokka", "."]).output == "")
    #expect(try sandbox.run(["grep", "-rl", "wombat", "."]).output != "")
  }

  @Test func whereTheFocusIsOnTheKeyboardIsOnlySpoken() throws {
    func keys(_ names: String...) throws -> [Keystroke] { try names.map { try #require(Keystroke(named: $0)) } }
    let first = try keys("ctrl+k", "e", "ctrl+o", "down", "enter", "enter")
    let second = try keys("ctrl+k", "u", "ctrl+o", "up", "enter", "enter")
    #expect(traces(of: "", keys: first) == traces(of: "", keys: second))
  }
}
