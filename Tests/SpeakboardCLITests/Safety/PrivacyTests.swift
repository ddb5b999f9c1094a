import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import SpeakboardSystem

struct PrivacyTests {
  enum Ending: CaseIterable {
    case save, discard, abort, hangUp, terminate, kill
  }

  static let passphrase = "quokka wombat"
  static let learntWords = "home/.local/state/speakboard/learnt-words.json"

  let home: Home
  var sandbox: Sandbox { home.sandbox }

  init() throws { home = try Home() }

  /// Types the passphrase, does all that could store something, and ends.
  func edit(through command: [String], ending: Ending) throws {
    let terminal = try PseudoTerminal(command, in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Self.passphrase + " " + Keys.bookmark, expecting: "bookmark set")
    try terminal.send(
      Keys.control("u") + "euro sign" + Keys.enter + Keys.backspace + Keys.readLine, expecting: "wombat")
    try terminal.send(Keys.home + Keys.function(9), expecting: "accepted until you quit")
    let editor = try #require(Int32(sandbox.text("editor").trimmed))
    switch ending {
    case .save: try terminal.send(Keys.save + Keys.quit)
    case .discard: try terminal.send(Keys.quit + "n")
    case .abort: try terminal.send(Keys.abort)
    case .hangUp: terminal.hangUp()
    case .terminate: kill(editor, SIGTERM)
    case .kill: kill(editor, SIGKILL)
    }
    try terminal.finish()
    try wait(for: "the editor to end") { ["Z", nil].contains(PseudoTerminal.status(of: editor)["State"]) }
  }

  /// A program that is the editor, and tells its process id.
  func editor(options: String = "") throws -> String {
    let script =
      "#!/bin/sh\necho $$ > \(sandbox.path("editor"))\nexec \(Sandbox.speakboard) --no-speech \(options) \"$1\"\n"
    let path = try sandbox.write("edit", script)
    chmod(path, 0o755)
    return path
  }

  @Test(.needs("pass", "gpg"), .needsSpelling, arguments: Ending.allCases)
  func passEditLeavesNothingUnderTheHomeFolder(ending: Ending) throws {
    sandbox.environment["GNUPGHOME"] = home.memory + "/keys"
    sandbox.environment["PASSWORD_STORE_DIR"] = sandbox.path("store")
    sandbox.environment["EDITOR"] = try editor()
    defer { _ = try? home.shell("gpgconf --kill all") }
    try home.shell(
      """
      mkdir -m 700 "$GNUPGHOME"
      gpg --batch --passphrase '' --quick-generate-key test@example.org future-default default never
      pass init test@example.org
      echo numbat | pass insert --multiline bank
      """)
    try edit(through: ["pass", "edit", "bank"], ending: ending)
    #expect(try home.stored == [])
    #expect(try home.shell("pass show bank") == (ending == .save ? Self.passphrase + " numbat\n" : "numbat\n"))
    if ending == .save || ending == .discard { #expect(try home.shell("find \(home.memory)/run -type f") == "") }
  }

  /// As crontab and visudo do, it reads the result through the descriptor that it opened before.
  @Test(.needsSpelling, arguments: Ending.allCases, [("600", ""), ("644", "--private")])
  func aCallerThatHoldsItsFileGetsTheTextAndNothingIsLeft(ending: Ending, file: (mode: String, options: String)) throws
  {
    try home.shell("echo numbat > secret-draft; chmod \(file.mode) secret-draft")
    let caller = "exec 3< secret-draft; \(try editor(options: file.options)) secret-draft; cat <&3 > result"
    try edit(through: ["sh", "-c", caller], ending: ending)
    #expect(try home.stored == [])
    if ending == .save { #expect(try sandbox.text("result") == Self.passphrase + " numbat\n") }
    // Even with no option this time.
    let reopened = try sandbox.speakboard("secret-draft", "--no-speech", keys: Keys.save).lines
    #expect(reopened.contains("Unsaved edits restored.") == [.hangUp, .terminate, .kill].contains(ending))
    #expect(try home.files(holding: "quokka") == [])
  }

  @Test(arguments: [[], ["a.txt"]]) func aPrivateRunCostsNoEditsThatWereNeverPrivate(file: [String]) throws {
    let editor = [Sandbox.speakboard, "--no-speech"] + file
    try sandbox.run(editor, input: "my novel")
    try sandbox.run(editor + ["--private"], input: " quokka" + Keys.quit + "n")
    #expect(try sandbox.run(editor).lines.contains("my novel"))
  }

  /// The texts are set aside in no fixed order, so it is tried several times.
  @Test(arguments: 1...6) func keepingOneTextDoesNotHideThatAnotherWasNotKept(round: Int) throws {
    try sandbox.write("home/.local/state/speakboard/recovered", "in the way")
    let keys = "x" + Keys.nextDocument + "y" + Keys.abort
    #expect(try sandbox.speakboard("a.txt", home.memory + "/b", "--no-speech", keys: keys).status == 1)
  }

  @Test func withNoRuntimeFolderPrivateEditsStillComeBack() throws {
    sandbox.environment["XDG_RUNTIME_DIR"] = nil
    let path = home.memory + "/a.txt"
    try sandbox.speakboard(path, "--no-speech", keys: Self.passphrase)
    try sandbox.speakboard(path, "--no-speech", keys: Keys.save + Keys.quit)
    #expect(try home.shell("cat " + path) == Self.passphrase)
    #expect(try home.stored == [])
  }

  @Test func aPrivateTextStaysSoUnderAnotherNameAndATextBecomesSo() throws {
    try sandbox.speakboard(home.memory + "/a", "--no-speech", keys: "quokka " + Keys.saveAs + "b\r" + Keys.quit)
    try sandbox.speakboard("--no-speech", keys: "wombat " + Keys.save + home.memory + "/c\r" + Keys.quit)
    #expect(try home.stored == [])
    #expect(try home.shell("stat -c %a b") == "600\n")
  }

  @Test func aConfidentialFileKeepsItsPlaceAndNoneOfItsWords() throws {
    try sandbox.write("credentials", "numbat\n")
    let writing = Self.passphrase + " " + Keys.bookmark + Keys.save
    let elsewhere = Keys.open("letter.txt") + "quo" + Keys.function(10) + Keys.escape + Keys.quit + "n"
    let heard = try sandbox.heard("credentials", keys: writing + elsewhere)
    #expect(heard.contains("quote, 1 of 5"))
    #expect(try home.files(holding: "quokka\\|numbat") == [])
    #expect(try sandbox.heard("credentials", keys: Keys.home + Keys.nextBookmark + Keys.readCharacter).last == "n")
  }

  @Test func wordsAreLearntOnlyFromWhatWasSavedOrSubmitted() throws {
    try sandbox.speakboard("a.txt", "--no-speech", keys: "quokka " + Keys.quit + "n")
    try sandbox.speakboard("b.txt", "--no-speech", keys: "quokka ")
    try sandbox.speakboard("ask", "Name", "--no-speech", keys: "quokka " + Keys.quit)
    try sandbox.speakboard("ask", "Name", "--private", "--no-speech", keys: "quokka\r")
    try sandbox.speakboard("ask", "API token", "--no-speech", keys: "quokka\r")
    #expect(!sandbox.path(Self.learntWords).fileExists)
    let erased = "quokka\r" + Keys.up + Keys.deleteLine
    try sandbox.speakboard("c.txt", "--no-speech", keys: erased + "wombat " + Keys.save + "numbat " + Keys.quit + "n")
    #expect(LearntWordStore(in: home.folders).parts[0].words.counts == ["wombat": 1])
  }

  @Test(.needsSpelling) func allThatIsStoredIsForItsOwnerAlone() throws {
    let storing = Keys.bookmark + Keys.left + Keys.function(9) + Keys.faster + Keys.control("u") + "euro sign\r"
    try sandbox.speakboard("a.txt", "--no-speech", keys: "my quokka " + storing + Keys.save + "x" + Keys.abort)
    try sandbox.speakboard("a.txt", "--no-speech", keys: "y")
    #expect(try home.stored.count == 11)
    #expect(try home.shell("find home -type f ! -perm 600") == "")
  }
}
