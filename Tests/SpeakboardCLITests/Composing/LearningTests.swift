import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import LinuxSupport

struct LearningTests {
  static let file = ".local/state/speakboard/learnt-words.json"
  static let complete = Keys.function(10)
  static let delete = "\u{1B}[3~"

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

  @Test func deleteInTheListForgetsAWordAndMovesOn() throws {
    try write("my quokka sleeps")
    let keys = "quo" + Self.complete + Self.delete + Keys.escape + Self.complete + Keys.escape + Keys.save + Keys.quit
    let said = try sandbox.speakboard("new.txt", "--no-speech", keys: keys).output
    #expect(said.contains("quokka, 1 of 5\nquokka, forgotten\nquote, 1 of 4\ncancelled\nquote, 1 of 5\n"))
    #expect(stored.words.counts == ["my": 1, "sleeps": 1, "quo": 1])
    #expect(stored.pairs.counts == [:])
  }

  @Test(arguments: [
    ("wat", "water is no longer learnt, but is still offered as a common word", ["quokka": 1]),
    ("quokka quok", "quokka is no longer learnt, but is offered while it is in an open text", ["water": 1]),
    ("peop", "people is not a learnt word", ["quokka": 1, "water": 1]),
  ])
  func aWordThatStaysOnOfferIsNotCalledForgotten(typed: String, said: String, left: [String: Int]) throws {
    try write("water quokka")
    let keys = typed + Self.complete + Self.delete + Keys.escape + Keys.quit + "n"
    #expect(try sandbox.speakboard("new.txt", "--no-speech", keys: keys).lines.contains(said))
    #expect(stored.words.counts == left)
  }

  @Test(arguments: ["Quokka", "quokka "]) func theCommandForgetsTheWordAtTheCaretThoughItIsThenSaved(typed: String)
    throws
  {
    try write("my quokka")
    try write(typed + Keys.command("forget-word"), in: "b.txt")
    #expect(stored.words.counts == ["my": 1])
    #expect(stored.pairs.counts == [:])
  }

  @Test func aRunningEditorDoesNotBringBackWhatAnotherForgets() throws {
    let other = try PseudoTerminal(speakboard: "b.txt", Sandbox.printsAll, in: sandbox)
    try other.expect("for help")
    try other.send("my quokka" + Keys.save, expecting: "Saved")
    try wait(for: "the word to be stored") { stored.holds("quokka") }
    try write("quokka" + Keys.command("forget-word"))
    try other.send(Keys.quit)
    #expect(try other.finish() == 0)
    #expect(stored.words.counts == ["my": 1])
  }

  @Test(arguments: [#"{"format":2}"#, #"{"format":1,"words":{"quo"#])
  func aNewerOrDamagedFileIsLeftAloneAndSaidToBe(text: String) throws {
    try sandbox.write(Self.file, text)
    let result = try sandbox.speakboard("a.txt", "--no-speech", keys: "quokka" + Keys.save + Keys.quit)
    #expect(result.errors.contains("Learnt words cannot be kept"))
    #expect(try sandbox.text(Self.file) == text)
  }
}
