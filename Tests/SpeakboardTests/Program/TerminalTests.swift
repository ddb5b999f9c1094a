import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import SpeakboardCLI
@testable import SpeakboardTesting

struct TerminalTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func editor(_ text: String = "one two\n", name: String = "a") throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(speakboard: "--no-speech", sandbox.write(name, text), in: sandbox)
    try terminal.expect("for help")
    return terminal
  }

  @Test func theBottomLineLeavesTheCursorAtTheCaret() throws {
    let terminal = try editor()
    try terminal.send("\u{1B}f", expecting: "two\r\none two\rone ")
    #expect(terminal.output.hasSuffix("\rone "))
  }

  @Test func controlsInAFileOrItsNameAreNamed() throws {
    let terminal = try editor("\u{1B}]0;title\u{7}\u{9B}2J\n", name: "a\u{1B}[2J")
    try terminal.send("\u{11}", expecting: "closed")
    #expect(terminal.output.contains("a<escape>[2J") && !terminal.output.contains(/\u{1B}\]|\u{1B}\[2J|\u{7}|\u{9B}/))
  }

  @Test func copiedTextIsOfferedToTheTerminal() throws {
    let terminal = try editor("olá")
    try terminal.send("\u{1}\u{3}", expecting: "olá, copied")
    #expect(terminal.output.contains("\u{1B}]52;c;b2zDoQ==\u{7}"))
  }

  @Test(
    .needs("xclip"),
    arguments: [
      ([:], "Other programs may not get what you copy."),
      (["DISPLAY": "not a display"], "Other programs may not get what you copy."),
      (["DISPLAY": "not a display", "PATH": "/none"], "To copy to other programs, install the Debian package xclip."),
      (["WAYLAND_DISPLAY": "none", "PATH": "/none"], "install the Debian package wl-clipboard."),
    ])
  func aClipboardThatWasNotReachedIsToldOnce(variables: [String: String], warning: String) throws {
    sandbox.environment.merge(variables) { $1 }
    let terminal = try editor()
    try terminal.send("\u{1}\u{3}", expecting: warning)
    try terminal.send("\u{3}\u{11}", expecting: "closed")
    #expect(terminal.output.ranges(of: "programs").count == 1)
  }

  @Test(arguments: [0, SIGTERM, SIGINT, SIGSEGV, SIGILL]) func theTerminalIsRestored(signal: Int32) throws {
    let terminal = try editor()
    #expect(terminal.isRaw)
    if signal == 0 { try terminal.send("\u{11}") } else { terminal.child.send(signal) }
    #expect(try terminal.finish() == (signal == 0 ? 0 : 128 + signal))
    #expect(!terminal.isRaw)
    #expect(terminal.output.contains("\u{1B}[?1036r\u{1B}[?2004l"))
  }

  @Test func suspendingGivesTheTerminalBack() throws {
    let terminal = try editor()
    terminal.child.send(SIGTSTP)
    try wait(for: "the stop") { PseudoTerminal.status(of: terminal.child.id)["State"] == "T" }
    #expect(!terminal.isRaw)
    terminal.child.send(SIGCONT)
    try terminal.expect("line 1, column 1")
    #expect(terminal.isRaw)
  }

  @Test func aFileThatChangedOnDiskIsAskedAbout() throws {
    let terminal = try editor()
    try sandbox.write("a", "theirs")
    try terminal.send("x\u{13}\rn", expecting: "not saved")
    #expect(try sandbox.text("a") == "theirs")
    try terminal.send("\u{13}y", expecting: "Saved")
    #expect(try sandbox.text("a") == "xone two\n")
  }

  @Test func aSecondEditorIsToldAndHarmsNothing() throws {
    let first = try editor()
    try first.send("x", expecting: "x\r\n")
    #expect(try sandbox.speakboard("--no-speech", "a", keys: "y\u{11}n").output.contains("also open in another"))
    first.child.send(SIGKILL)
    try first.finish()
    #expect(try sandbox.speakboard("--no-speech", "a").lines[2] == "xone two")
  }

  @Test func theFullViewFollowsAResizeAndHonoursNoColor() throws {
    sandbox.environment["NO_COLOR"] = "1"
    let terminal = try PseudoTerminal(
      speakboard: "form", example("order.json"), "--view", "full", "--no-speech", in: sandbox)
    try terminal.send("\t\u{0B}", expecting: "\u{1B}[7m[")
    terminal.skip()
    terminal.resize(columns: 40, rows: 7)
    try terminal.expect("\u{1B}[2;1H\u{1B}[K> Amount")
    #expect(!terminal.output.contains("97;40m"))
  }

  @Test func aNarrowKeyboardDoesNotCutItsAccessoryBar() throws {
    var reader = Reader(try Form(contentsOfFile: example("order.json")))
    try reader.focus("pin")
    let rows = KeyboardDrawing(session: reader.session, screen: Size(width: 60, height: 12)).rows(atMost: 9)
    #expect(rows[0].text.contains("Done") && rows[1].columns == 45)
  }

  @Test(arguments: [Size(width: 80, height: 24), Size(width: 21, height: 7), Size(width: 8, height: 3)])
  func theEditedLineStaysJustAboveTheKeyboard(size: Size) throws {
    var reader = Reader(String(repeating: "日本語の行です、とても長い行です\n", count: 50) + "last^")
    reader.session.router.environment.screenWidth = size.width
    for keys in ["ctrl+k", "alt+k", "alt+k"] {
      try reader.keys(keys)
      let rows = FullView(session: reader.session, size: size, usesColour: false).rows(announcement: "")
      let keyboard = min(try #require(reader.session.keyboard).rows.count, size.height - 1)
      #expect(rows.count == size.height && rows.allSatisfy { $0.columns <= size.width })
      #expect(
        rows[size.height - keyboard - 1].text == "last " && rows.suffix(keyboard).contains { $0.text.contains("[") })
    }
  }
}
