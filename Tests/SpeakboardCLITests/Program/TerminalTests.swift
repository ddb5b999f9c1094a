import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardCLI
@testable import SpeakboardTesting

/// What the program writes to control a terminal.
private enum Codes {
  static let eraseLine = "\u{1B}[K"
  static let bold = "\u{1B}[0;1m"
  static let underlined = "\u{1B}[0;1;4m"
  static let reverseVideo = "\u{1B}[7m"
  static let restoreAltKey = "\u{1B}[?1036r"
  static let stopMarkingPastes = "\u{1B}[?2004l"
  /// Part of any code that sets a background.
  static let background = ";48;5;"

  static func move(toRow row: Int) -> String { "\u{1B}[\(row);1H" }
  static func setClipboard(base64: String) -> String { "\u{1B}]52;c;\(base64)\u{7}" }
}

struct TerminalTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func editor(_ text: String = "one two\n", name: String = "a") throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(speakboard: Sandbox.printsAll, sandbox.write(name, text), in: sandbox)
    try terminal.expect("for help")
    return terminal
  }

  @Test func theBottomLineLeavesTheCursorAtTheCaret() throws {
    let terminal = try editor()
    try terminal.send(Keys.wordRight, expecting: "two\r\none two\rone ")
    #expect(terminal.output.hasSuffix("\rone "))
  }

  @Test func controlsInAFileOrItsNameAreNamed() throws {
    let terminal = try editor("\u{1B}]0;title\u{7}\u{9B}2J\n", name: "a\u{1B}[2J")
    try terminal.send(Keys.quit, expecting: "closed")
    #expect(terminal.output.contains("a<escape>[2J"))
    #expect(!terminal.output.contains(/\u{1B}\]|\u{1B}\[2J|\u{7}|\u{9B}/))
  }

  @Test func copiedTextIsOfferedToTheTerminal() throws {
    let terminal = try editor("olá")
    try terminal.send(Keys.selectAll + Keys.copy, expecting: "olá, copied")
    #expect(terminal.output.contains(Codes.setClipboard(base64: "b2zDoQ==")))
  }

  @Test(
    .needs("xclip"),
    arguments: [
      ([:], "Other programs may not get what you copy."),
      (["DISPLAY": "not a display"], "Other programs may not get what you copy."),
      (["DISPLAY": "not a display", "PATH": "/none"], "To copy to other programs, install xclip."),
      (["WAYLAND_DISPLAY": "none", "PATH": "/none"], "install wl-clipboard."),
    ])
  func aClipboardThatWasNotReachedIsToldOnce(variables: [String: String], warning: String) throws {
    sandbox.environment.merge(variables) { $1 }
    let terminal = try editor()
    try terminal.send(Keys.selectAll + Keys.copy, expecting: warning)
    try terminal.send(Keys.copy + Keys.quit, expecting: "closed")
    #expect(terminal.output.ranges(of: "programs").count == 1)
  }

  @Test(arguments: [0, SIGTERM, SIGINT, SIGSEGV, SIGILL]) func theTerminalIsRestored(signal: Int32) throws {
    let terminal = try editor()
    #expect(terminal.isRaw)
    if signal == 0 { try terminal.send(Keys.quit) } else { terminal.child.send(signal) }
    #expect(try terminal.finish() == (signal == 0 ? 0 : 128 + signal))
    #expect(!terminal.isRaw)
    #expect(terminal.output.contains(Codes.restoreAltKey + Codes.stopMarkingPastes))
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
    try terminal.send("x" + Keys.save + Keys.enter + "n", expecting: "not saved")
    #expect(try sandbox.text("a") == "theirs")
    try terminal.send(Keys.save + "y", expecting: "Saved")
    #expect(try sandbox.text("a") == "xone two\n")
  }

  @Test func aSecondEditorIsToldAndHarmsNothing() throws {
    let first = try editor()
    try first.send("x", expecting: "x\r\n")
    let second = try sandbox.speakboard("--no-speech", "a", keys: "y" + Keys.quit + "n")
    #expect(second.output.contains("also open in another"))
    first.child.send(SIGKILL)
    try first.finish()
    #expect(try sandbox.speakboard("--no-speech", "a").lines[2] == "xone two")
  }

  @Test func theFullViewFollowsAResizeAndHonoursNoColor() throws {
    sandbox.environment["NO_COLOR"] = "1"
    let terminal = try PseudoTerminal(
      speakboard: "form", example("order.json"), "--view", "full", "--no-speech", in: sandbox)
    try terminal.send(Keys.tab + Keys.keyboard, expecting: Codes.reverseVideo + "[")
    terminal.skip()
    terminal.resize(columns: 40, rows: 7)
    try terminal.expect(Codes.move(toRow: 3) + Codes.underlined + Codes.eraseLine + "> Amount")
    #expect(!terminal.output.contains(Codes.background))
  }

  @Test func aChosenThemeWinsOverNoColor() throws {
    sandbox.environment["NO_COLOR"] = "1"
    let terminal = try PseudoTerminal(speakboard: "--view", "full", "--no-speech", "--set", "theme=dark", in: sandbox)
    try terminal.expect(Theme(.dark).caretLine.sequence)
  }

  @Test func aNarrowKeyboardDoesNotCutItsAccessoryBar() throws {
    var reader = Reader(try Form(contentsOfFile: example("order.json")))
    try reader.focus("pin")
    let rows = KeyboardDrawing(presentation: reader.session.presentation, screen: Size(width: 60, height: 12)).rows(
      atMost: 9)
    #expect(rows[0].text.contains("Done"))
    #expect(rows[1].columns == 45)
  }
}
