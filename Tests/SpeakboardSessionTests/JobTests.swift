import SpeakboardCore
import SpeakboardRandom
import Testing

@testable import PortableSupport
@testable import SpeakboardSession
@testable import SpeakboardTesting

/// A live user, whose jobs run only when the test lets them, so that nothing depends on the clock.
struct JobTests {
  static let filler = String(repeating: "and so on\n", count: 30_000)
  static let book = "one cat\n" + filler + "two cats\n" + filler + "three cats\n"

  @Test func aSlowJobSoundsACueAndThenTellsItsProgress() throws {
    var user = LiveUser(Self.book)
    #expect(try user.press("alt+n") == [])
    #expect(user.driver.deadline == 0.3)
    #expect(user.wait(until: 0.29) == [])
    #expect(user.wait(until: 0.3) == ["counting"])
    #expect(user.driver.outputs.heard[0].cue == .working)
    #expect(user.driver.outputs.heard[0].runs == [])
    #expect(user.wait(until: 1) == ["counting. Escape stops."])
    _ = user.driver.outputs.jobs[0].progress.goesOn(at: 2, of: 5)
    #expect(user.wait(until: 4) == ["counting, 40 percent"])
    #expect(try user.finishJob() == ["180006 words"])
    #expect(try user.press("alt+,").first == "a")
  }

  @Test func otherKeysWaitTheirTurn() throws {
    var user = LiveUser("one cat")
    try user.press("ctrl+f c enter b o b")
    #expect(user.text == "one cat")
    #expect(try user.finishJob() == ["1 of 1, one cat", "b", "o", "b"])
    #expect(user.text == "one bobcat")
  }

  @Test(arguments: ["escape", "ctrl+c"]) func stoppingChangesNothingEvenIfTheJobRunsOn(key: String) throws {
    var user = LiveUser("one cat, two cats")
    user.driver.outputs.holdsJobs = false
    try user.press("ctrl+t c a t enter x enter")
    user.driver.outputs.holdsJobs = true
    #expect(try user.press("a delete delete \(key)") == ["cancelled", "2 waiting keys dropped"])
    #expect(user.driver.outputs.jobs[0].progress.isStopped)
    #expect(try user.finishJob() == [])
    #expect(user.text == "one cat, two cats")
    #expect(try user.press("ctrl+z") == ["nothing to undo"])
  }

  @Test(arguments: ["alt+shift+r y", "alt+shift+c"])
  func aStoppedComparisonWithTheFileChangesNothing(key: String) throws {
    var user = LiveUser("one cat")
    try user.press("x \(key) escape")
    #expect(try user.finishJob() == ["cancelled"])
    #expect(user.text == "xone cat")
    #expect(user.caret == 1)
  }

  @Test func scanningGoesOnAfterAJob() throws {
    let field = Field(id: "a", label: "A", inputView: .keyboard(.numeric()), rules: FieldRules(pattern: "[0-9]+"))
    let form = Form(fields: [field], accessoryBar: .none)
    var user = LiveUser(Session(form: form, environment: environment(settings: ["scanning": "step"])))
    #expect(try user.press("enter enter") == [])
    #expect(try user.finishJob() == ["1", "1 to 3"])
  }

  @Test func keysBehindAStoppedCountAreKept() throws {
    var user = LiveUser(Self.book)
    #expect(try user.press("alt+n x escape") == ["cancelled", "x"])
  }

  @Test func findSaysItsMatchBeforeItsCountAndCountsOnce() throws {
    var user = LiveUser(Self.book)
    try user.press("ctrl+f c a t enter")
    #expect(try user.finishJob() == ["one cat"])
    #expect(!user.driver.isBusy)
    #expect(try user.finishJob() == ["1 of 3"])
    try user.press("ctrl+n")
    #expect(try user.finishJob() == ["2 of 3, two cats"])
    #expect(user.driver.outputs.jobs.isEmpty)
  }

  @Test func aCountIsNotSaidOverLaterKeysNorAfterAnEdit() throws {
    var user = LiveUser(Self.book)
    try user.press("ctrl+f c a t enter")
    try user.finishJob()
    try user.press("delete")
    #expect(try user.finishJob() == [])
    try user.press("ctrl+n")
    #expect(try user.finishJob() == ["two cats"])
    #expect(try user.finishJob() == ["1 of 2"])
  }

  @Test func aSaveIsNeverGivenUpAndItsKeysAreKept() throws {
    var user = LiveUser("")
    #expect(try user.press("a ctrl+s b escape") == ["stopping"])
    #expect(user.wait(until: 1) == ["stopping"])
    user.driver.settle()
    #expect(user.driver.files?.texts["a"]?.count == 1)
    #expect(user.text == "ab")
    #expect(user.driver.session.hasUnsavedText(in: .first))
  }

  @Test func keysBehindASaveCannotAnswerItsQuestion() throws {
    var user = LiveUser("")
    _ = user.driver.files?.save(TextBuffer("old"), as: SaveRequest(name: "b"), progress: JobProgress())
    try user.press("f4 a enter y e s")
    #expect(try user.finishJob() == ["y", "e", "s", "That file exists. Overwrite it? Y for yes, N for no."])
    #expect(user.text == "yes")
    #expect(user.driver.files?.texts["a"]?.count == 0)
  }

  @Test func aFailedSaveIsToldAfterTheKeysBehindIt() throws {
    var user = LiveUser("")
    user.driver.files = MemoryFiles()
    try user.press("ctrl+s b")
    let heard = try user.finishJob()
    #expect(heard.first == "b")
    #expect(heard.last?.contains("no such file") == true)
  }

  @Test func aLargeEditIsAnnouncedOnlyOnceItIsJournalled() throws {
    var user = LiveUser("")
    user.driver.handle(Keystroke(paste: Self.filler), at: 0)
    #expect(try user.finishJob() == [])
    #expect(try user.finishJob() == ["300000 characters, pasted"])
  }

  @Test func anEditThatIsBeingJournalledDoesNotOfferToStop() throws {
    var user = LiveUser("")
    user.driver.handle(Keystroke(paste: Self.filler), at: 0)
    try user.finishJob()
    #expect(user.wait(until: 0.3) == ["working"])
    #expect(user.wait(until: 1) == ["working"])
    #expect(try user.press("escape") == ["too late to stop"])
    #expect(try user.finishJob() == ["300000 characters, pasted"])
  }

  @Test func manyDeletionsAreJournalledAsAJob() {
    #expect(SlowWork.isSlowToJournal(Array(repeating: Change(range: 0..<1, text: ""), count: 10_000)))
    #expect(!SlowWork.isSlowToJournal([Change(range: 0..<1_000_000, text: "")]))
  }

  @Test func aKeyThatTakesTwoJobsIsOneWait() throws {
    var user = LiveUser("")
    user.driver.handle(Keystroke(paste: Self.filler), at: 0)
    user.driver.outputs.jobs.removeFirst().run()
    #expect(user.wait(until: 0.25) == [])
    #expect(user.wait(until: 0.3) == ["working"])
  }

  @Test(arguments: [
    "ctrl+f z enter", "f7", "f8", "alt+n", "alt+}", "alt+h", "alt+m", "ctrl+a", "ctrl+g 9 enter", "ctrl+s", "ctrl+u",
  ])
  func whatCanBeSlowIsAJob(keys: String) throws {
    var user = LiveUser(Self.book)
    try user.press(keys)
    #expect(user.driver.isBusy)
  }

  @Test func everydayKeysAreNoJobs() throws {
    var user = LiveUser(Self.book)
    try user.press("x backspace left right down up end home enter delete alt+> alt+i ctrl+l")
    #expect(user.driver.outputs.jobs.isEmpty)
  }

  @Test(arguments: 1...8) func jobsSayAndWriteWhatAScriptWould(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let commands = Command.listed.filter { ![.spelling, .settings].contains($0.group) }
    let unfit: [Command] = [.readOn, .quit, .insertCharacter, .repeatLast, .earlier, .later]
    let ways = commands.filter { !unfit.contains($0) }.map { command -> [String] in
      if let key = command.defaultKeys.split(separator: " ").first { return [String(key)] }
      return ["ctrl+p"] + command.rawValue.map(String.init) + ["enter"]
    }
    let text = "one cat\n\n# (two)\ncats"
    var user = LiveUser(text)
    user.driver.outputs.holdsJobs = false
    var reader = Reader(editing: text, name: "a", in: environment())
    let everyday = ["a", "y", "t", "enter", "ctrl+t", "ctrl+n"].map { [$0] }
    let names = (0..<400).flatMap { _ in random.pick(random.pick([ways, everyday])) }
    // A script's keys are ten seconds apart, which type-ahead can tell from a quicker pace.
    for (index, name) in names.enumerated() {
      let live = try user.press(name, at: Double(10 * index))
      let scripted = try reader.press(name)
      #expect(live == scripted, "\(name)")
    }
    #expect(user.text == reader.text)
  }
}
