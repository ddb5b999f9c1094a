import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport

struct CommandTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test func askPrintsOnlyItsResult() throws {
    sandbox.environment["LC_NUMERIC"] = "ar_EG.UTF-8"
    let plain = try sandbox.speakboard("ask", "Sum", "--keyboard", "decimal", "--no-speech", keys: "1.5" + Keys.enter)
    #expect(plain.status == 0)
    #expect(plain.output == "١٫٥\n")
    #expect(plain.errors.hasPrefix("Sum, blank, text field\n"))
    let ascii = try sandbox.speakboard(
      "ask", "Sum", "--keyboard=decimal", "--no-speech", "--ascii-numbers", keys: "1,5" + Keys.enter)
    #expect(ascii.output == "1.5\n")
  }

  @Test(arguments: [Keys.quit, "", Keys.keyboard + Keys.up + Keys.enter + Keys.enter])
  func cancellingOrHangingUpPrintsNothing(ending: String) throws {
    let result = try sandbox.speakboard("ask", "Name", "--no-speech", keys: "Ann" + ending)
    #expect(result.status == 1)
    #expect(result.output == "")
  }

  @Test func aFormPrintsJSONAndLeavesNoTraceOfASecret() throws {
    let answers = ["A \"b\"", "2.5", "", "4711", "1"]
    let keys = answers.map { $0 + Keys.enter }.joined()
    let result = try sandbox.speakboard(
      "form", example("order.json"), "--transcript", "log", "--wav", "a.wav", keys: keys)
    let values = try JSONDecoder().decode([String: String].self, from: Data(result.output.utf8))
    #expect(values == ["name": "A \"b\"", "amount": "2.5", "tip": "", "pin": "4711", "timer": "PT1H0M"])
    #expect(try sandbox.text("log") == result.errors)
    #expect(!result.errors.contains("7"))
    #expect(!result.errors.contains("\u{1B}"))
    try sandbox.speakboard("form", example("order.json"), "--wav", "b.wav", keys: keys.replacing("4711", with: "9350"))
    #expect(try sandbox.bytes("a.wav") == sandbox.bytes("b.wav"))
  }

  @Test func promptsTakeALineEachFromOnePipe() throws {
    let script = "cat | { \"$0\" ask A --no-speech; \"$0\" ask B --no-speech; }"
    #expect(try sandbox.run(["sh", "-c", script, Sandbox.speakboard], input: "one\r\ntwo\n").lines == ["one", "two"])
  }

  @Test func sayTakesLinesAndSpells() throws {
    let spelt = try sandbox.speakboard("say", "--no-speech", "--spell", keys: "a.\r\n\n⌫")
    #expect(spelt.lines == ["a, dot", "blank", "delete left"])
    #expect(try sandbox.speakboard("say", "--no-speech", "--phonemes", "moon").lines == ["mˈuːn"])
  }

  @Test func screenPrintsJSONWithSpacersCounted() throws {
    let line = try sandbox.speakboard("screen", "numeric", "--format", "json").lines.dropLast().last
    #expect(
      line
        == #"  {"id": "r4c3", "title": "⌫", "label": "Delete", "traits": ["keyboardKey"], "row": 4, "column": 3, "spoken": "Delete"}"#
    )
  }

  @Test(arguments: [
    (["audti", "a"], "Did you mean \"audit\"?"), (["--keybaord", "a"], "Did you mean --keyboard?"),
    (["screen", "decmal"], "Did you mean \"decimal\"?"),
    (["say", "--rate", "9", "a"], "80 to 900"), (["say", "--voice", "nobody", "a"], "unknown voice"),
    (["ask"], "Usage: speakboard ask PROMPT"),
    (["a", "--transcript", "a"], "would overwrite"),
  ])
  func badUsageSaysWhatWasMeant(arguments: [String], advice: String) throws {
    let result = try sandbox.run([Sandbox.speakboard, "--no-speech"] + arguments)
    #expect(result.status == 2)
    #expect(result.errors.contains(advice))
  }

  @Test(.needsLayouts) func layoutsAreSearchedAndSuggested() throws {
    #expect(try sandbox.speakboard("keyboards", "german", "neo").lines == ["xkb:de(neo)\tGerman (Neo 2)"])
    #expect(try sandbox.speakboard("screen", "xkb:de(noe)", "--no-speech").errors.contains("Did you mean xkb:de(neo)"))
  }

  @Test func theDoctorNamesEachFix() throws {
    let result = try sandbox.speakboard("doctor", "--locale", "eo")
    #expect(result.status == 1)
    #expect(result.output.contains("Sound: does not work. Start PulseAudio"))
    #expect(result.output.contains("Speech engine: works"))
    #expect(result.output.contains("install the Debian package"))
  }

  @Test func theDoctorNamesWhatIsOptionalAndCountsItAsNoFault() throws {
    let healthy = try sandbox.speakboard("doctor", "--no-speech").lines.filter { $0.hasSuffix("attention.") }
    sandbox.environment["PATH"] = sandbox.folder
    sandbox.environment["WAYLAND_DISPLAY"] = "none"
    sandbox.environment["SPEAKBOARD_SWIFT_READER"] = sandbox.path("none")
    let lines = try sandbox.speakboard("doctor", "--no-speech").lines
    for package in ["pandoc", "poppler-utils", "tesseract-ocr", "universal-ctags", "wl-clipboard", "speakboard-swift"] {
      #expect(lines.contains { $0.contains("not in use") && $0.hasSuffix(" \(package).") })
    }
    #expect(healthy == [lines[lines.count - 2]])
    #expect(lines.last?.hasPrefix("Optional, and not installed:") == true)
  }

  @Test(.needs("man", "zsh", "fish")) func theManPageAndCompletionsWork() throws {
    for kind in ["man", "bash", "zsh", "fish"] {
      try sandbox.write("page." + kind, sandbox.speakboard("generate", kind).output)
    }
    let page = try sandbox.run(["man", "--warnings", "-l", "page.man"])
    #expect(page.errors == "")
    #expect(page.output.contains("--update-baseline"))
    #expect(page.output.contains("ctrl+delete, alt+delete"))
    let bash = "source page.bash; COMP_WORDS=(speakboard audit --format s); COMP_CWORD=3; _speakboard; echo $COMPREPLY"
    #expect(try sandbox.run(["bash", "-c", bash]).lines == ["sarif"])
    let zsh = "compadd() { echo $@ }; _files() {}; words=(speakboard audit --format s); CURRENT=4; source ./page.zsh"
    #expect(try sandbox.run(["zsh", "-fc", zsh]).lines == ["-- text json sarif github html"])
    let fish = "source page.fish; complete -C 'speakboard audit --format s'"
    #expect(try sandbox.run(["fish", "-Nc", fish]).output.hasPrefix("sarif"))
  }
}
