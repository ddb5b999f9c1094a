import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

/// Our keyboards type into a program.
@Suite(.needsTerminal) struct TerminalKeyboardTests {
  /// Someone with two switches, who knows the rows and listens for each key.
  struct SwitchUser {
    static let letters = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]

    let shell: RunListener

    func choose(_ name: String, inRow row: Int) throws {
      for _ in 0..<row { try shell.answer(to: " ") }
      var heard = try shell.answer(to: Keys.enter)
      for _ in 0..<14 where heard != name { heard = try shell.answer(to: " ") }
      try #require(heard == name)
    }

    /// Returns what the program says, before scanning starts again.
    @discardableResult
    func press(_ name: String, inRow row: Int = 4, until last: String? = nil) throws -> [String] {
      try choose(name, inRow: row)
      var heard = try shell.send(Keys.enter, hearing: "q to p")
      if let last, !heard.contains(last) { heard += try shell.hear(upTo: last) }
      return heard.filter { $0 != "q to p" }
    }

    func type(_ text: String) throws {
      for letter in text {
        guard let row = Self.letters.firstIndex(where: { $0.contains(letter) }) else {
          try press("Space", inRow: 3, until: "space")
          continue
        }
        try press(String(letter), inRow: row, until: String(letter))
      }
    }
  }

  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func check(_ script: String) throws {
    let result = try sandbox.speakboard("check", "--allow-run", sandbox.write("a.speak", script))
    try #require(result.output + result.errors == "1 of 1 script passed.\n")
  }

  @Test(.needs("git", "nano")) func aGitCommitWithTwoSwitchesAlone() throws {
    try sandbox.write(".gitconfig", "[user]\nname = Test\nemail = test@example.org\n[core]\neditor = nano\n")
    try sandbox.run(["sh", "-c", "git init -q . && git add client.conf"])
    let shell = try RunListener.shell(
      options: ["--no-speech", "--set", "scanning=step", "--keyboard", "qwerty"], in: sandbox)
    let user = SwitchUser(shell: shell)
    try user.type("git commit")
    try user.press("Accept", until: "blank")
    try user.type("hi")
    #expect(try user.press("Control") == ["Control, on"])
    try user.press("x", inRow: 2, until: "N No caret C Cancel")
    try user.press("y", inRow: 0)
    try user.press("Accept", until: "dollar")
    #expect(try user.press("Last output").contains { $0.contains("file changed") })
    try user.type("q")
    #expect(try sandbox.run(["git", "log", "--format=%s"]).lines == ["hi"])
  }

  @Test func theRowOfTerminalKeysFollowsTheProgramsModes() throws {
    let taps = ["Escape", "Tab", "Control", "c", "Up", "Erase", "Return"].map { "tap \($0)\n" }.joined()
    let program = "stty raw -echo; printf '\\033[?1h'; head -c 8 > got"
    try check("run \(program)\nkeyboard qwerty\n\(taps)status 0\n")
    #expect(try sandbox.text("got") == "\u{1B}\t\u{3}\u{1B}OA\u{7F}\r")
  }

  @Test func fromReviewTheKeyboardTypesIntoTheProgramOrIntoAnOpenPrompt() throws {
    let find = "press f12 ctrl+f ctrl+k enter ctrl+k\npress enter\n> wrapped\n> 1 of 1, quiet\n"
    try check("run echo quiet; head -n 1 > got\n\(find)press ctrl+k enter ctrl+k enter\nstatus 0\n")
    #expect(try sandbox.text("got") == "q\n")
  }

  @Test(.needsLayouts) func aLayoutTypesThroughWithItsDeadKeys() throws {
    let steps = "set type-through on\nkeyboard xkb:de\ntype y=e\n> z\n> dead acute, pending\n> e acute\npress enter\n"
    try check("run head -n 1 > got\n\(steps)status 0\n")
    #expect(try sandbox.text("got") == "zé\n")
  }

  /// In literary braille, l alone is "like".
  @Test(.needsBraille) func eachBrailleCellIsACharacterAtOnce() throws {
    let options = ["--no-speech", "--keyboard", "braille"]
    let program = try RunListener(["sh", "-c", "head -n 1 > got"], options: options, in: sandbox)
    try program.hear(upTo: "F12 to review.")
    try program.send("fds ", hearing: "l")
    try program.send(" sl jkl f d ", hearing: "1")
    try program.terminal.send(Keys.tab + Keys.enter)
    try program.terminal.finish()
    #expect(try sandbox.text("got") == "l -A1\t\n")
  }

  @Test(arguments: ["stty -echo; head -n 1", Sandbox.speakboard + " ask --secure Code"])
  func onScreenKeysAreSecretsAtAPasswordPrompt(command: String) throws {
    let steps = "keyboard qwerty\nfocus k\nsilent\nnext\nsilent\nactivate\n> star\ntap Return\n"
    try check("run \(command) > got\n\(steps)status 0\n")
    #expect(try sandbox.text("got") == "l\n")
  }
}
