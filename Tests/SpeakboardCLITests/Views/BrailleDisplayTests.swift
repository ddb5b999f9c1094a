import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// The program, and a real brltty. It draws the cursor as dots 7 and 8.
@Suite(.needsDisplay) struct BrailleDisplayTests {
  static let options = ["--no-speech", "--set", "braille-display=on"]
  let sandbox: Sandbox
  let display: VirtualDisplay

  init() throws {
    sandbox = try Sandbox()
    display = try VirtualDisplay(in: sandbox)
  }

  func start(_ arguments: String...) throws -> PseudoTerminal {
    try PseudoTerminal([Sandbox.speakboard] + arguments + Self.options, in: sandbox)
  }

  /// With its opening words dismissed.
  func editor(_ text: String) throws -> PseudoTerminal {
    let terminal = try start(sandbox.write("a", text))
    try wait(for: "the file's name") { display.cells.hasPrefix("⠁⠀") }
    try display.press("Home")
    return terminal
  }

  /// brltty draws it again at the next key that it gets.
  func expectOwnScreen() throws {
    try wait(for: "brltty's own screen") {
      try display.press("Home")
      return display.cells.contains("⠕⠀⠎⠉⠗⠑⠑⠝")
    }
  }

  @Test func aFileIsReadAndEditedFromTheDisplayAlone() throws {
    try display.start(width: 12)
    let terminal = try editor("the standing people walk slowly\nlast line\n")
    try display.expect("⣮⠀⠌⠯⠬⠀⠏⠀⠺⠁⠇⠅")
    try display.press("FwinRt")
    try display.expect("⠎⠇⠪⠇⠽")
    try display.press("Route 3")
    try display.expect("⠎⠇⠕⠺⣇⠽")
    try display.press("Key_Delete", "Key_Delete", "FwinRt")
    try display.expect("⣇⠁⠌⠀⠇⠔⠑")
    try display.press("LnEnd", "PassDots 128")
    try display.type("⠠⠮⠀⠅⠭")
    try display.press("PassDots 64", "Key_Enter", "Control", "PassDots 14")
    try terminal.expect("Saved")
    try display.expect(braille("Saved a"))
    #expect(try sandbox.text("a") == "the standing people walk slow\nlast line\nThe knowledge\n\n")
    try terminal.send(Keys.quit)
    #expect(try terminal.finish() == 0)
    try display.expect("")
    try expectOwnScreen()
  }

  @Test func brlttyKeepsItsOwnCommandsAndGetsTheDisplayWithTheFocus() throws {
    try display.start()
    let terminal = try editor("cat")
    try terminal.expect("\u{1B}[?1004h")
    try terminal.send("\u{1B}[O")
    try expectOwnScreen()
    try terminal.send("\u{1B}[I")
    try wait(for: "the text") { display.cells.contains("⠁⠞") }
    try display.press("PrefMenu")
    try wait(for: "brltty's preferences") { display.cells.contains("⠗⠑⠋⠑⠗⠑⠝⠉⠑⠎") }
    try terminal.send(Keys.abort, expecting: "\u{1B}[?1004l")
  }

  @Test func anAbsentBrlttyIsToldOnceAndFoundAgain() throws {
    let terminal = try start(sandbox.write("a", "cat"))
    for _ in 1...2 {
      try terminal.expect("No braille display.")
      try terminal.send(Keys.readLine, expecting: "cat")
      try display.start()
      try terminal.expect("Braille display connected.")
      try terminal.send(Keys.readLine)
      try display.expect("⣉⠁⠞")
      display.stop()
    }
    try terminal.expect("No braille display.")
    #expect(terminal.output.ranges(of: "No braille").count == 3)
  }

  /// An empty file that comes first in the search stands for a library that is not there.
  @Test(arguments: [("libbrlapi.so.0.8", "libbrlapi0.8"), ("liblouis.so.20", "liblouis20")])
  func aMissingLibraryIsNamedOnce(file: String, package: String) throws {
    try display.start()
    let folders = [try sandbox.write("lib/" + file, "").parentFolder, sandbox.environment["LD_LIBRARY_PATH"]]
    sandbox.environment["LD_LIBRARY_PATH"] = folders.compactMap(\.self).joined(separator: ":")
    let terminal = try start(sandbox.write("a", "cat"))
    try terminal.expect("install the Debian package " + package)
    try terminal.send(Keys.readLine, expecting: "cat")
    try expectOwnScreen()
    #expect(terminal.output.ranges(of: package).count == 1)
  }

  @Test func aFrozenBrlttyHoldsNothingUp() throws {
    try display.start()
    let terminal = try editor("")
    display.send(SIGSTOP)
    for letter in "abc" { try terminal.send(String(letter), expecting: String(letter)) }
    try terminal.send(Keys.save + Keys.quit)
    #expect(try terminal.finish() == 0)
  }

  @Test func itIsHandedBackWhileSuspended() throws {
    try display.start()
    let terminal = try editor("cat")
    terminal.child.send(SIGTSTP)
    try expectOwnScreen()
    try wait(for: "the stop") { PseudoTerminal.status(of: terminal.child.id)["State"] == "T" }
    terminal.child.send(SIGCONT)
    try wait(for: "where the caret is") { try display.cells.hasPrefix(braille("line 1")) }
  }

  @Test func aMissingTableIsToldInTheDefaultOneAndCannotBeChosen() throws {
    try display.start()
    let terminal = try start(sandbox.write("a", "cat"), "--set", "braille-table=none")
    try terminal.expect("There is no braille table none.")
    try wait(for: "the reason") { try display.cells.hasPrefix(braille("There is no braille table none.")) }
    try terminal.send(Keys.readLine)
    try display.expect("⣉⠁⠞")
    try terminal.send(Keys.function(5) + "braille t" + Keys.enter + "g1" + Keys.enter, expecting: "no braille table g1")
    #expect(terminal.output.ranges(of: "no braille table none").count == 1)
    #expect(!sandbox.path(".config/speakboard/settings.conf").fileExists)
  }

  @Test func cellsThatWereNotAWordYetSurviveAKill() throws {
    try display.start()
    let terminal = try editor("")
    try display.type("⠮⠀⠅")
    try display.expect("⠮⠀⠅⣀")
    terminal.child.send(SIGKILL)
    try terminal.finish()
    #expect(try sandbox.speakboard("--no-speech", "a", keys: "y").lines.contains("the knowledge"))
  }

  @Test func aSecurePromptShowsOnlyStars() throws {
    try display.start()
    let terminal = try start("ask", "Pin", "--secure")
    try wait(for: "the prompt") { display.cells.hasPrefix("⠠⠏⠔") }
    try terminal.send("ab")
    try display.expect("⠠⠏⠔⠒⠀⠐⠔⠐⠔⣀")
  }

  @Test func theDoctorTriesIt() throws {
    func report() throws -> String { try sandbox.run([Sandbox.speakboard, "doctor"] + Self.options).output }
    #expect(try report().contains("Braille display: does not work. Start brltty"))
    try display.start(width: 20)
    #expect(try report().contains("Braille display: works, 20 cells."))
  }

  @Test(.needsTerminal) func aPasswordInDotsReachesOnlyItsProgram() throws {
    try display.start()
    let shell = try RunListener.shell(options: Self.options, in: sandbox)
    try shell.run("read -s -p Key: word; echo \"$word\" | tr a-z A-Z > got", upTo: "Key:")
    try wait(for: "the prompt") { display.cells.hasPrefix("⠸⠅⠑⠽⠱") }
    for cell in ["⠟", "⠥", "⠕", "⠅"] {
      try display.type(cell)
      #expect(try shell.hear(upTo: "star") == ["star"])
      try display.expect("⠸⠅⠑⠽⠱⣀")
    }
    try display.press("Key_Enter")
    try shell.hear(upTo: "dollar")
    try shell.terminal.send("exit\r")
    try shell.terminal.finish()
    #expect(try sandbox.text("got") == "QUOK\n")
    #expect(!shell.terminal.output.contains("quok"))
    #expect(try sandbox.run(["grep", "-rl", "quok", "."]).output == "")
  }

  @Test(.needsTerminal) func aShellIsTypedIntoRoutedAndReviewed() throws {
    try display.start()
    let shell = try RunListener.shell(options: Self.options, in: sandbox)
    try wait(for: "the prompt") { display.cells.hasPrefix("⠫") || display.cells.contains("⠗⠑⠧⠊⠑⠺") }
    try display.type("⠑⠉⠓⠕⠀⠉⠞")
    try display.expect("⠫⠀⠑⠉⠓⠕⠀⠉⠞⣀")
    try display.press("Route 8")
    try display.expect("⠫⠀⠑⠉⠓⠕⠀⠉⣞")
    try display.type("⠁")
    try display.press("Key_Enter")
    try shell.hear(upTo: "cat")
    try shell.hear(upTo: "dollar")
    try display.press("Home")
    try display.expect("⠫⠀⣀")
    try display.press("LnUp")
    try display.expect("⠉⠁⠞")
    try display.press("FwinLt")
    try display.expect("⠫⠀⠑⠉⠓⠕⠀⠉⠁⠞")
    try shell.run("echo '(a.b)'; sleep 0.2; echo c-d")
    try wait(for: "both lines, as they are") {
      try display.cells.hasPrefix(braille("(a.b)  c-d", table: "en-us-comp6.ctb"))
    }
  }
}
