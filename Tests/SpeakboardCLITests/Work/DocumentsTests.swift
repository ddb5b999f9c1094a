import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// Several documents, with their real files and journals.
struct DocumentsTests {
  static let quitQuestion = "Save before quitting? Y for yes, N for no, Escape to stay."
  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    try sandbox.write("a.txt", "apple\n")
    try sandbox.write("b.txt", "banana\nbread\n")
  }

  @Test func eachHasItsOwnUndoAndTheyShareTheClipboard() throws {
    let copying = "x" + Keys.selectAll + Keys.copy + Keys.nextDocument
    let pasting = Keys.undo + Keys.control("v") + Keys.save
    let heard = try sandbox.heard("a.txt", "+2", "b.txt", "./a.txt", keys: copying + pasting + Keys.nextDocument)
    #expect(heard[2...4] == ["b.txt", "bread", "nothing to undo"])
    #expect(heard.suffix(3).first == "a.txt, not saved")
    #expect(try sandbox.text("b.txt") == "banana\nxapple\nbread\n")
  }

  @Test func quittingGoesThroughTheUnsavedOnes() throws {
    let heard = try sandbox.heard("a.txt", "b.txt", keys: "x" + Keys.nextDocument + "z" + Keys.quit + "ny")
    #expect(
      heard.suffix(7).dropLast() == [
        "b.txt", Self.quitQuestion, "a.txt", Self.quitQuestion, "Saved a.txt", "closed without saving",
      ])
    #expect(try sandbox.text("a.txt") == "xapple\n")
    #expect(try sandbox.speakboard("b.txt", "--no-speech").lines[1] != "Unsaved edits restored.")
  }

  @Test func escapeAtALaterQuestionDiscardsNothing() throws {
    _ = try sandbox.heard("a.txt", "b.txt", keys: "x" + Keys.nextDocument + "z" + Keys.quit + "n" + Keys.escape)
    let lines = try sandbox.speakboard("a.txt", "b.txt", "--no-speech", keys: Keys.nextDocument).lines
    #expect(lines[...2] == ["a.txt, 1 of 2", "Unsaved edits restored.", "xapple"])
    #expect(lines.suffix(3) == ["b.txt, not saved", "Unsaved edits restored.", "zbanana"])
  }

  @Test func closingAsksAndGoesBack() throws {
    let heard = try sandbox.heard("a.txt", keys: Keys.open("b.txt") + "z" + Keys.alt("q") + "y" + Keys.nextDocument)
    #expect(heard.suffix(5) == ["Saved b.txt", "closed", "a.txt", "apple", "No other document. Alt o opens one."])
  }

  @Test func saveAsRefusesAFileThatIsOpen() throws {
    let heard = try sandbox.heard("a.txt", "b.txt", keys: Keys.saveAs + "b.txt" + Keys.enter)
    #expect(heard.last?.hasPrefix("Not saved: that file is open as another document") == true)
  }

  @Test func thePickerCompletesAndListsRecentFiles() throws {
    try sandbox.write("notes/My plan.txt", "plan\n")
    try sandbox.write("notes/My poem.txt", "poem\n")
    let heard = try sandbox.heard("a.txt", keys: Keys.open("no\tm\t\t\t") + Keys.quit)
    #expect(
      heard[1...] == [
        "notes, folder, 2 items", "My p, 2 matches", "My plan.txt, 1 of 2", "My poem.txt, 2 of 2", "My poem.txt",
        "poem",
        "closed",
      ])
    let later = try sandbox.heard(keys: Keys.open(Keys.down))
    #expect(later[1].hasPrefix("My poem.txt, recent, in notes, 1 of"))
    #expect(later.last == "poem")
  }

  @Test func abortLeavesWithStatus1AndKeepsTheTextAside() throws {
    let result = try sandbox.speakboard("a.txt", "--no-speech", keys: "x" + Keys.abort)
    #expect(result.status == 1)
    #expect(result.lines.suffix(2) == ["aborted", LostTextTests.kept])
    #expect(result.errors.hasPrefix(sandbox.path(".local/state/speakboard/recovered/")))
    #expect(try sandbox.run(["sh", "-c", "cat .local/state/speakboard/recovered/*"]).output == "xapple\n")
    #expect(try sandbox.speakboard("a.txt", "--no-speech").lines[1] == "apple")
  }

  @Test func aFileThatIsRemovedCountsAsUnsaved() throws {
    let terminal = try PseudoTerminal(speakboard: "a.txt", Sandbox.printsAll, in: sandbox)
    try terminal.expect("for help")
    try sandbox.run(["rm", "a.txt"])
    try terminal.send(Keys.end, expecting: "a.txt is gone from disk.")
    try terminal.send(Keys.quit, expecting: "Y for yes")
    try terminal.send("y")
    #expect(try terminal.finish() == 0)
    #expect(try sandbox.text("a.txt") == "apple\n")
  }

  @Test func filesOfOneNameAreToldApart() throws {
    try sandbox.run(["sh", "-c", "for top in old new; do mkdir -p $top/src; echo $top > $top/src/m.txt; done"])
    let heard = try sandbox.heard("old/src/m.txt", "new/src/m.txt", keys: Keys.nextDocument + Keys.nextDocument)
    #expect(heard == ["m.txt, in new", "new", "m.txt, in old", "old"])
  }

  @Test func qClosesOnlyTheTextThatIsRead() throws {
    let heard = try sandbox.heard("a.txt", keys: Keys.runCommand("echo hi") + Keys.nextDocument + "q")
    #expect(heard.suffix(3) == ["closed", "a.txt", "apple"])
  }

  @Test func aChangeOnDiskIsOfferedAndReloadingCanBeUndone() throws {
    let terminal = try PseudoTerminal(speakboard: "b.txt", Sandbox.printsAll, in: sandbox)
    try terminal.expect("for help")
    try terminal.send("z" + Keys.down, expecting: "bread")
    try sandbox.write("b.txt", "new\nbanana\nbread\n")
    try terminal.send(Keys.end, expecting: "b.txt has changed on disk. Alt Shift r reloads it.")
    try terminal.send(Keys.reload, expecting: "drop your unsaved edits?")
    try terminal.send("y", expecting: "reloaded\r\nbread")
    try terminal.send(Keys.undo, expecting: "undo, Reload from disk")
    terminal.child.send(SIGKILL)
    try terminal.finish()
    try sandbox.speakboard("b.txt", "--no-speech", keys: Keys.save)
    #expect(try sandbox.text("b.txt") == "zbanana\nbread\n")
  }

  @Test func aFileThatWasOnlyTouchedHasNotChanged() throws {
    #expect(try sandbox.heard("a.txt", keys: Keys.runCommand("touch a.txt")).last == "no output")
    #expect(try sandbox.heard("a.txt", keys: Keys.runCommand("date > a.txt")).last?.contains("changed on disk") == true)
  }

  @Test func bookmarksAreFoundAgainInAFileThatHasChanged() throws {
    try sandbox.speakboard("b.txt", "--no-speech", keys: Keys.down + Keys.bookmark)
    try sandbox.write("b.txt", "several\nnew lines\nbanana\nbread\n")
    #expect(try sandbox.heard("b.txt", keys: Keys.nextBookmark) == ["bread"])
  }

  @Test func goBackCrossesDocuments() throws {
    let keys = Keys.open("b.txt") + Keys.find("bread") + Keys.goBack + Keys.goBack + Keys.goBack
    #expect(try sandbox.heard("a.txt", keys: keys).suffix(4) == ["banana", "a.txt", "apple", "no earlier place"])
  }

  @Test func readAloneTakesStandardInputAndANameLikeItIsAFile() throws {
    #expect(try sandbox.speakboard("read", "--no-speech", keys: "Piped in.\n").lines.last == "Piped in.")
    #expect(try sandbox.speakboard("readme", "--no-speech").lines[...1] == ["readme", "new file"])
    #expect(try sandbox.speakboard("edit", "read", "--no-speech").lines[...1] == ["read", "new file"])
  }

  @Test func aScriptOpensASecondFileAndChangesNone() throws {
    let steps =
      "open a.txt\npress alt+o\ntype b.txt\npress enter\n> b.txt\n> banana\ntype z\npress ctrl+s\n> Saved b.txt\n"
    let noShell = "press alt+!\n> not available here\n"
    #expect(try sandbox.speakboard("check", sandbox.write("two.speak", steps + noShell)).status == 0)
    #expect(try sandbox.text("b.txt") == "banana\nbread\n")
  }
}
