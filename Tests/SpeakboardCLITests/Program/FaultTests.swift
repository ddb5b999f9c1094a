import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import Testing

@testable import LinuxSupport
@testable import SpeakboardSystem

struct FaultTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  /// A process has its folder from the moment that it is forked, even if it has yet to run.
  func hasProcessInSandbox() throws -> Bool {
    try FileManager.default.contentsOfDirectory(atPath: "/proc").contains {
      (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\($0)/cwd")) == sandbox.folder
    }
  }

  /// Each round types, saves here and there, and is killed. Four seeds make 240 kills.
  @Test(arguments: 1...4) func killingLosesNoAnnouncedEdit(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let original = "\n" + String(repeating: "A line that must stay as it is.\r\n", count: 3000)
    try sandbox.write("a", original)
    if seed == 4 { link(sandbox.path("a"), sandbox.path("hard link")) }
    for _ in 0..<60 {
      try sandbox.write("a", original)
      let typed = String((0..<30).map { _ in random.pick(Array("0123456789")) })
      let terminal = try PseudoTerminal(speakboard: "--no-speech", "+1", "a", in: sandbox)
      try terminal.expect("for help")
      for key in typed.prefix(1 + random.number(below: 30)) {
        let saves = random.number(below: 4) == 0
        try terminal.send(String(key) + (saves ? Keys.save : ""))
        usleep(UInt32(random.number(below: 1500)))
      }
      terminal.child.send(SIGKILL)
      try terminal.finish()
      let announced = terminal.output.matches(of: /\d\r\n/).count
      // A file with hard links is rewritten by a process that outlives the editor for a moment.
      if seed == 4 { try wait(for: "the writer") { try !hasProcessInSandbox() } }
      let onDisk = try sandbox.text("a")
      try #require(onDisk.hasSuffix(original))
      try #require(typed.hasPrefix(onDisk.dropLast(original.count)))
      try sandbox.speakboard("--no-speech", "a", keys: Keys.save + Keys.quit)
      let recovered = try sandbox.text("a")
      try #require(recovered.hasSuffix(original))
      try #require(typed.hasPrefix(recovered.dropLast(original.count)))
      try #require(recovered.count - original.count >= announced)
    }
    #expect(try sandbox.run(["find", ".", "-name", ".speakboard-*"]).output == "")
  }

  /// Each file has a journal of its own, and a bookmark that is stored again at each save.
  @Test(arguments: 1...2) func killingLosesNoEditOrBookmarkInAnyDocument(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let names = ["a", "b", "c"]
    for _ in 0..<12 {
      try sandbox.run(["rm", "-rf", ".local"])
      for name in names { try sandbox.write(name, "\nmarked line\n") }
      let terminal = try PseudoTerminal([Sandbox.speakboard, "--no-speech"] + names, in: sandbox)
      for _ in names {
        try terminal.send(Keys.down + Keys.bookmark + Keys.up + Keys.nextDocument, expecting: "bookmark")
      }
      for turn in 0...random.number(below: 20) {
        let saves = random.number(below: 3) == 0
        try terminal.send(String(turn % names.count) + (saves ? Keys.save : "") + Keys.nextDocument)
        usleep(UInt32(random.number(below: 3000)))
      }
      terminal.child.send(SIGKILL)
      try terminal.finish()
      for (index, name) in names.enumerated() {
        let announced = terminal.output.ranges(of: "\u{1B}[K\(index)\r\n").count
        let heard = try sandbox.heard(name, keys: Keys.nextBookmark + Keys.save + Keys.quit)
        let typed = try sandbox.text(name).prefix { $0 == Character(String(index)) }
        try #require(heard.first == "marked line")
        try #require(try sandbox.text(name) == typed + "\nmarked line\n")
        try #require(typed.count >= announced)
      }
    }
  }

  /// They are written on the way out, which is where the kills fall.
  @Test func killingLeavesLearntWordsWhole() throws {
    var random = SeededRandom(seed: 1)
    try sandbox.speakboard("--no-speech", "a", keys: "quokka " + Keys.save + Keys.quit)
    for _ in 0..<20 {
      let terminal = try PseudoTerminal(speakboard: "--no-speech", "a", in: sandbox)
      try terminal.expect("for help")
      try terminal.send(" wombat " + Keys.save + Keys.quit, expecting: "closed")
      usleep(UInt32(random.number(below: 3000)))
      terminal.child.send(SIGKILL)
      try terminal.finish()
      let stored = LearntWordStore(in: UserFolders(environment: sandbox.environment)).parts
      try #require(stored.first?.words.counts["quokka"] == 1)
    }
  }

  @Test(.needsTerminal) func killingRunKeepsEditsFromReviewAndEndsTheProgram() throws {
    try sandbox.write("a.txt", "old")
    let program = try RunListener(["sh", "-c", "echo $$ > id; printf a.txt; exec sleep 600"], in: sandbox)
    try program.hear(upTo: "F12 to review.")
    try program.send(RunListener.review + "e", hearing: "old")
    try program.send("x", hearing: "x")
    program.terminal.child.send(SIGKILL)
    try program.terminal.finish()
    let id = try #require(pid_t(try sandbox.text("id").trimmed))
    try wait(for: "the program to end") { [nil, "Z"].contains(PseudoTerminal.status(of: id)["State"]) }
    try sandbox.speakboard("--no-speech", "a.txt", keys: Keys.save)
    #expect(try sandbox.text("a.txt") == "xold")
  }

  /// Runs `script` with a real file system of 64 KB at `disk`.
  func onSmallDisk(_ script: String, keys: String) throws -> [String] {
    let mount = "mkdir disk && mount -t tmpfs -o size=64k none disk && "
    let result = try sandbox.run(["unshare", "-rm", "sh", "-c", mount + script, Sandbox.speakboard], input: keys)
    try #require(result.errors == "")
    return result.lines
  }

  @Test(.canMount, arguments: ["", "ln disk/a disk/b;"]) func aFullDiskLeavesTheFileAndTheText(link: String) throws {
    let paste = String(repeating: "x", count: 100_000)
    let lines = try onSmallDisk(
      "echo old > disk/a; \(link) \"$0\" --no-speech disk/a; cat disk/a",
      keys: Keys.paste(paste) + Keys.save + Keys.saveAs + "copy" + Keys.enter)
    #expect(lines.contains("Not saved: the disk is full. F4 saves under another name."))
    #expect(lines.last == "old")
    #expect(try sandbox.text("copy") == paste + "old\n")
  }

  @Test(.canMount) func aFullDiskForTheJournalIsSaidOnceAndEditingGoesOn() throws {
    let lines = try onSmallDisk(
      "head -c 64k /dev/zero > disk/full; XDG_STATE_HOME=$PWD/disk \"$0\" --no-speech a", keys: "abc" + Keys.save)
    #expect(lines.count { $0 == "Edits cannot be kept for recovery: the disk is full. Save soon." } == 1)
    #expect(try sandbox.text("a") == "abc")
  }

  @Test(arguments: [SIGHUP, SIGKILL]) func whenTheEditorEndsSoDoesItsEngineAndEditsStay(signal: Int32) throws {
    let terminal = try PseudoTerminal(speakboard: "--wav", "a.wav", "a", in: sandbox)
    try terminal.expect("for help")
    try terminal.send("x", expecting: "x\r\n")
    let engine = try #require(terminal.children.first)
    kill(engine, SIGSTOP)
    if signal == SIGHUP { terminal.hangUp() } else { terminal.child.send(signal) }
    try terminal.finish()
    try wait(for: "the engine to end") { [nil, "Z"].contains(PseudoTerminal.status(of: engine)["State"]) }
    #expect(try sandbox.speakboard("--no-speech", "a").lines.suffix(2) == ["x", "Control e or F1 for help."])
  }

  @Test func aClosedOutputPipeEndsQuietly() throws {
    for command in ["say", "edit a"] {
      let result = try sandbox.run(["sh", "-c", "yes | \"$0\" \(command) --no-speech | head -1", Sandbox.speakboard])
      #expect(result.lines.count == 1)
      #expect(result.errors == "")
    }
  }
}

extension Trait where Self == ConditionTrait {
  fileprivate static var canMount: Self {
    .enabled(
      if: (try? Sandbox().run(["unshare", "-rm", "mount", "-t", "tmpfs", "none", "."]))?.status == 0,
      "This system allows no private mount.")
  }
}
