import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import SpeakboardSystem

struct LostTextTests {
  static let kept = "Edits kept for a week. Open it again and use Control p, Restore discarded text."
  static let question = "Save before quitting? Y for yes, N for no, Escape to stay."

  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    try sandbox.write("a.txt", "apple\n")
    try sandbox.write("b.txt", "banana\n")
  }

  func editor(_ files: String...) throws -> PseudoTerminal {
    let terminal = try PseudoTerminal([Sandbox.speakboard, Sandbox.printsAll] + files, in: sandbox)
    try terminal.expect("for help")
    return terminal
  }

  @Test(arguments: ["rm b.txt", "echo other > b.txt", "echo other > c; mv c b.txt"])
  func quittingAsksAboutAnyFileThatWasLost(change: String) throws {
    let terminal = try editor("a.txt", "b.txt")
    try sandbox.run(["sh", "-c", change])
    try terminal.send(Keys.quit, expecting: "b.txt was changed or removed on disk.\r\n" + Self.question)
    try terminal.send("n", expecting: Self.kept)
    try terminal.finish()
    #expect(try sandbox.heard("b.txt", keys: Keys.restore + Keys.alt("<")).last == "banana")
  }

  @Test func aFileThatComesBackIsSavedAgain() throws {
    let terminal = try editor("a.txt")
    try sandbox.run(["mv", "a.txt", "away"])
    try terminal.send(Keys.end, expecting: "gone from disk")
    try sandbox.run(["cp", "away", "a.txt"])
    try terminal.send(Keys.quit, expecting: "closed")
  }

  @Test func aFileThatGoesDuringAJobIsToldOf() throws {
    let terminal = try editor("a.txt")
    try terminal.send(Keys.runCommand("rm a.txt; sleep 0.5"), expecting: "running")
    try terminal.send(Keys.end, expecting: "a.txt is gone from disk")
    try terminal.send(Keys.quit, expecting: Self.question)
  }

  @Test func aFileThatGoesWhileTheEditorIsIdleOutlastsACrash() throws {
    let terminal = try editor("a.txt")
    try sandbox.run(["rm", "a.txt"])
    try wait(for: "the journal") { try sandbox.run(["grep", "-rq", "speakboard-journal", ".local"]).status == 0 }
    terminal.child.send(SIGKILL)
    try terminal.finish()
    try sandbox.speakboard("a.txt", "--no-speech", keys: "y" + Keys.save)
    #expect(try sandbox.text("a.txt") == "apple\n")
  }

  @Test(arguments: ["now then", " and then", "so n"]) func typingOnAfterAStrayQuitAnswersNothing(words: String) throws {
    let heard = try sandbox.heard("a.txt", keys: "x" + Keys.quit + words)
    #expect(heard.last == Self.question)
    #expect(try sandbox.speakboard("a.txt", "--no-speech").lines.contains("xapple"))
  }

  @Test(arguments: ["n", "n\r", "no\r"]) func aDiscardedTextComesBackAndThenTheOneBefore(answer: String) throws {
    for letter in ["x", "y"] {
      let heard = try sandbox.heard("a.txt", keys: Keys.home + letter + Keys.quit + answer)
      #expect(heard.suffix(2) == ["closed without saving", Self.kept])
    }
    let heard = try sandbox.heard("a.txt", keys: Keys.restore + Keys.restore + Keys.undo + Keys.save)
    #expect(heard.contains(["Discarded text restored, 1 of 2", "yapple"]))
    #expect(heard.contains(["Discarded text restored, 2 of 2", "xapple"]))
    #expect(try sandbox.text("a.txt") == "yapple\n")
    #expect(try sandbox.heard("b.txt", keys: Keys.restore).last == "No discarded text is kept for this file.")
  }

  @Test func whatAReloadOrAnOverwriteReplacesCanBeRestored() throws {
    let terminal = try editor("a.txt")
    try sandbox.write("a.txt", "second\n")
    try terminal.send(
      Keys.reload, expecting: "The earlier text is set aside. For it, use Control p, Restore discarded text.")
    try sandbox.write("a.txt", bytes: Array("third ".utf8) + [0xE9, 0x0A])
    try terminal.send(Keys.save, expecting: "Overwrite it?")
    try terminal.send("y" + Keys.quit)
    try terminal.finish()
    let heard = try sandbox.heard("a.txt", keys: Keys.restore + Keys.restore)
    #expect(heard.contains("third byte E9") && heard.contains("apple"))
  }

  @Test(arguments: [Keys.abort, Keys.quit + "n\r"]) func leavingAsksWhenItCanKeepNothing(keys: String) throws {
    try sandbox.write(".local/state/speakboard/recovered", "in the way")
    let stayed = try sandbox.speakboard("a.txt", "--no-speech", keys: "x" + keys + "n" + Keys.save)
    #expect(stayed.lines.contains("Go on, and lose it? Y for yes, N for no."))
    #expect(try sandbox.text("a.txt") == "xapple\n")
    #expect(try sandbox.speakboard("a.txt", "--no-speech", keys: "x" + keys).status == 1)
    #expect(try sandbox.heard("a.txt", keys: Keys.abort + "y").last == "aborted")
  }

  @Test func aTextThatIsSetAsideKeepsItsStrayBytes() throws {
    try sandbox.write("log", bytes: [0x61, 0xFF, 0x0A])
    try sandbox.speakboard("log", "--encoding", "utf-8", "--no-speech", keys: "x" + Keys.abort)
    try sandbox.run(["sh", "-c", "cp .local/state/speakboard/recovered/* copy"])
    try sandbox.speakboard("log", "--encoding", "utf-8", "--no-speech", keys: Keys.restore + Keys.save)
    #expect(try [sandbox.bytes("copy"), sandbox.bytes("log")].allSatisfy { $0 == [0x78, 0x61, 0xFF, 0x0A] })
  }

  /// The trace shows what had reached the disk before the first byte was rewritten. The file is then cut in two.
  @Test(.needs("strace"), arguments: ["", "é"]) func aPowerCutWhileAHardLinkIsRewrittenLosesNothing(edit: String) throws
  {
    try sandbox.write("a.txt", "ééé\n")
    try sandbox.run(["ln", "a.txt", "twin"])
    let tracing = ["strace", "-fy", "-o", "trace", "-e", "trace=fsync,fdatasync,pwrite64", "-P", sandbox.path("a.txt")]
    let journal = ".local/state/speakboard/journals/\(Checksum(sandbox.path("a.txt")).text)-1"
    let watching = [".journal", ".base"].flatMap { ["-P", sandbox.path(journal + $0)] }
    // The editor dies as it waits for the rewritten file to reach the disk. Before that it has synced only the copy.
    let dying = ["-e", "inject=fsync:signal=SIGKILL:when=2"]
    try sandbox.run(tracing + watching + dying + [Sandbox.speakboard, "a.txt", "--no-speech"], input: edit + Keys.save)
    let before = try sandbox.text("trace").lines.prefix { !$0.contains("pwrite64(0") }
    #expect(before.contains { $0.contains("fdatasync") } && before.contains { $0.contains("fsync") })
    try sandbox.run(["truncate", "-s", "3", "a.txt"])
    try sandbox.speakboard("a.txt", "--no-speech", keys: "y" + Keys.save)
    #expect(try sandbox.text("twin") == edit + "ééé\n")
  }

  @Test func editorsThatCloseTogetherKeepEachOthersWordsBookmarksAndFiles() throws {
    let words = ["aardwolf", "bilby", "cuscus", "dibbler", "euro", "fossa"]
    try sandbox.write("shared", words.joined(separator: "\n"))
    let editors = try words.enumerated().map { index, word in
      let terminal = try editor(word + ".txt", "shared:\(index + 1)")
      try terminal.send(word + Keys.save + Keys.nextDocument + Keys.bookmark, expecting: "bookmark set")
      return terminal
    }
    for editor in editors { try editor.send(Keys.quit) }
    for editor in editors { try editor.finish() }
    let folders = UserFolders(environment: sandbox.environment)
    #expect(LearntWordStore(in: folders).parts[0].words.counts.keys.sorted() == words)
    #expect(FileHistory(in: folders).bookmarks(in: sandbox.path("shared")).map(\.after) == words)
    #expect(FileHistory(in: folders).recentFiles.count == words.count + 1)
  }

  @Test func cancellingAFormAsksBeforeSeveralLinesAreLost() throws {
    let keys = "Dear all" + Keys.quit + "n!" + Keys.save
    #expect(try sandbox.speakboard("ask", "Letter", "--multiline", "--no-speech", keys: keys).output == "Dear all!\n")
  }
}
