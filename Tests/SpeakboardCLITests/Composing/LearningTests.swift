import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import LinuxSupport

struct LearningTests {
  static let file = ".local/state/speakboard/learnt-words.json"
  static let complete = Keys.function(10)

  let sandbox: Sandbox

  var stored: LearntWords { LearntWordStore(in: UserFolders(environment: sandbox.environment)).parts[0] }

  init() throws { sandbox = try Sandbox() }

  func write(_ keys: String, in name: String = "a.txt", setting: String = "learning=on") throws {
    try sandbox.speakboard(name, "--no-speech", "--set", setting, keys: keys + Keys.save + Keys.quit)
  }

  func offered(after keys: String) throws -> String? {
    try sandbox.heard("new.txt", keys: keys + Self.complete + Keys.escape + Keys.quit + "n").first
  }

  @Test func wordsAndWhatFollowsThemAreOfferedInALaterRun() throws {
    try write("my quokka")
    #expect(try offered(after: "quo") == "quokka, 1 of 5")
    #expect(try offered(after: "My ") == "quokka, 1 of 5")
    let attributes = try FileManager.default.attributesOfItem(atPath: sandbox.path(Self.file))
    #expect(attributes[.posixPermissions] as? Int == 0o600)
  }

  @Test func slipsPastesCodesAndCodeAreNotLearnt() throws {
    try write("teh " + String(repeating: Keys.backspace, count: 3) + "he hunter2 a@b.c " + Keys.paste("pasted "))
    try write("password ", in: "a.conf")
    #expect(stored.words.counts == ["the": 1])
  }

  @Test(arguments: [("secret", " my quokka"), ("secret", ", my quokka"), ("hunter2 ", "my quokka")])
  func typingOnAfterAPasteLearnsNoneOfIt(pasted: String, typed: String) throws {
    try write(Keys.paste(pasted) + typed)
    #expect(stored.words.counts == ["my": 1, "quokka": 1])
    #expect(stored.pairs.counts == ["my quokka": 1])
  }

  @Test func nothingIsLearntWhenItIsOffOrFromASecretOrAScript() throws {
    try write("quokka ", setting: "learning=off")
    try sandbox.speakboard("ask", "Word", "--secure", "--no-speech", keys: "quokka wombat\r")
    let script = try sandbox.write(
      "a.speak", "keyboard qwerty\ntype quokka wombat\npress enter\n> wombat\n> new line\n")
    #expect(try sandbox.speakboard("check", script).status == 0)
    #expect(!sandbox.path(Self.file).fileExists)
    try sandbox.speakboard("ask", "Word", "--no-speech", keys: "quokka\r")
    #expect(stored.words.counts == ["quokka": 1])
  }

  @Test(.needsTerminal) func nothingIsLearntFromATerminal() throws {
    let shell = try RunListener.shell(in: sandbox)
    try shell.send("echo quokka wombat\r", hearing: "dollar")
    try shell.terminal.send("exit\r")
    #expect(try shell.terminal.finish() == 0)
    #expect(!sandbox.path(Self.file).fileExists)
  }

  @Test func aScriptIsOfferedNothingThatWasLearnt() throws {
    try write("quokka quokka")
    let script = try sandbox.write("a.speak", "keyboard qwerty\ntype quo\npress f10\n> quote, 1 of 5\n")
    #expect(try sandbox.speakboard("check", script).status == 0)
  }

  @Test func erasingAsksAndThenRemovesTheFile() throws {
    let erase = Keys.command("forget-words")
    try write("quokka")
    try write(erase + "n")
    #expect(stored.words.counts == ["quokka": 1])
    try write("wombat " + erase + "y")
    #expect(!sandbox.path(Self.file).fileExists)
  }

  @Test(arguments: [#"{"format":2}"#, #"{"format":1,"words":{"quo"#])
  func aNewerOrDamagedFileIsLeftAloneAndSaidToBe(text: String) throws {
    try sandbox.write(Self.file, text)
    let result = try sandbox.speakboard("a.txt", "--no-speech", keys: "quokka" + Keys.save + Keys.quit)
    #expect(result.errors.contains("Learnt words cannot be kept"))
    #expect(try sandbox.text(Self.file) == text)
  }
}
