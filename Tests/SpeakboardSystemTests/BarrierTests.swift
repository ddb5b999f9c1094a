import SpeakboardCore
import SpeakboardRandom
import SpeakboardSystem
import Testing

@testable import LinuxSupport
@testable import SpeakboardTerminal

/// What the audit makes of a program's frames. Each case is one that the real Orca was heard in.
@Suite(.needsTerminal) struct BarrierTests {
  static let wipe = "\u{1B}[H\u{1B}[2J"
  static let page = "\u{1B}[?1049h\u{1B}[?25l"
  static let text = "The kettle is on\r\nThe door is shut\r\n"

  /// Each frame is drawn in turn. One that starts with a key's name and a tab answers that key.
  func barriers(_ frames: [String]) throws -> [Barrier] {
    var model = try ScreenModel(size: Size(width: 80, height: 24))
    var finder = BarrierFinder(model.screen)
    var environment = systemEnvironment()
    var found: [Barrier] = []
    for frame in frames {
      let parts = frame.split(separator: "\t", omittingEmptySubsequences: false).map(String.init)
      if parts.count > 1 {
        found += finder.settle(on: model.screen, in: environment)
        environment.time += 10
        finder.note(try #require(Keystroke(named: parts[0])), in: environment)
      }
      model.handle(Array(parts[parts.count - 1].utf8))
      found += finder.see(model.screen, in: environment)
    }
    return found + finder.settle(on: model.screen, in: environment)
  }

  func kinds(_ frames: [String]) throws -> Set<Barrier.Kind> { Set(try barriers(frames).map(\.kind)) }

  /// A list with one item reversed, and then the cursor in a row.
  static func menu(_ focus: Int, cursor: Int, chosen: String = "") -> String {
    let items = ["Oak", "Ash", "Elm", "Yew"].enumerated().map { index, name in
      "\u{1B}[\(index + 3);3H\u{1B}[\(index == focus ? "7;" : "")\(name == chosen ? 33 : 39)m\(name)\u{1B}[m"
    }
    return "\u{1B}[1;1HTrees" + items.joined() + "\u{1B}[\(cursor + 3);3H"
  }

  @Test func theCursorMustGoWithTheFocusThoughItIsHidden() throws {
    let start = Self.page + Self.menu(0, cursor: 0)
    #expect(try barriers([start, "down\t" + Self.menu(1, cursor: 1), "down\t" + Self.menu(2, cursor: 2)]) == [])
    #expect(try barriers([start, "down\t" + Self.menu(1, cursor: 0)]) == [Barrier(.cursorOffFocus, in: "Ash")])
    #expect(try kinds([Self.page + Self.menu(0, cursor: 1), "down\t" + Self.menu(1, cursor: 1)]) == [.cursorOffFocus])
  }

  @Test func aFocusThatCannotBeNamedIsQuotedWithItsNeighbour() throws {
    let frames = [Self.page + "Oak <--\r\nAsh\r\n", "down\t\u{1B}[HOak    \r\nAsh <--\r\n"]
    #expect(try barriers(frames) == [Barrier(.cursorOffFocus, in: "Oak / Ash <--")])
    #expect(try kinds(frames.map { $0.replacing("<--", with: "now") }) == [.cursorOffFocus])
  }

  @Test(arguments: ["@ (selected)", "\u{1B}[1m@", "\u{1B}[3m@", "\u{1B}[5m@", "\u{1B}[6m@", "\u{1B}[53m@", "capitals"])
  func theCursorMustBeOnTheItemWhateverMarksIt(mark: String) throws {
    func list(of count: Int = 4, _ focus: Int, cursor: Int) -> String {
      let rows = ["Oak", "Ash", "Elm", "Yew"].prefix(count).enumerated().map { index, name in
        index != focus ? name : mark == "capitals" ? name.uppercased() : mark.replacing("@", with: name)
      }
      return "\u{1B}[H" + rows.map { $0 + "\u{1B}[m\u{1B}[K\r\n" }.joined() + "\u{1B}[\(cursor + 1)H"
    }
    for (key, focus) in [("down\t", 2), ("up\t", 0)] {
      let start = Self.page + list(1, cursor: 1)
      #expect(try kinds([start, key + list(focus, cursor: focus)]) == [])
      #expect(try kinds([start, key + list(focus, cursor: 1)]) == [.cursorOffFocus])
      #expect(try kinds([Self.page + list(1, cursor: 2 - focus), key + list(focus, cursor: 1)]) == [.cursorOffFocus])
      #expect(try kinds([Self.page + list(1, cursor: 6), key + list(focus, cursor: 6)]) == [.cursorOffFocus])
    }
    #expect(try kinds([Self.page + list(1, cursor: 2), "down\t" + list(2, cursor: 3)]) == [.cursorOffFocus])
    #expect(try kinds([Self.page + list(2, cursor: 1), "up\t" + list(1, cursor: 0)]) == [.cursorOffFocus])
    #expect(try kinds([Self.page + list(of: 2, 1, cursor: 1), "down\t" + list(of: 2, 0, cursor: 0)]) == [])
  }

  @Test func anEditorsMatchingBracketsAreNoFocus() throws {
    func code(cursor: Int, isMatched: Bool) -> String {
      let style = isMatched ? "\u{1B}[1m" : ""
      return "\u{1B}[Hone\r\n\(style){\u{1B}[m two\r\n\(style)}\u{1B}[m three\r\nfour\u{1B}[\(cursor)H"
    }
    let page = "\u{1B}[?1049h"
    #expect(try kinds([page + code(cursor: 1, isMatched: false), "down\t" + code(cursor: 2, isMatched: true)]) == [])
    #expect(try kinds([page + code(cursor: 3, isMatched: true), "down\t" + code(cursor: 4, isMatched: false)]) == [])
  }

  @Test func aToggleMustChangeTheText() throws {
    let start = Self.page + Self.menu(0, cursor: 0)
    for style in [1, 3, 4, 5, 6, 9, 53] {
      #expect(try kinds([start, "space\t\u{1B}[7;\(style)mOak\u{1B}[m\u{1B}[3D"]) == [.stateByColour])
    }
    #expect(
      try barriers([start, "space\t" + Self.menu(0, cursor: 0, chosen: "Oak")]) == [Barrier(.stateByColour, in: "Oak")])
    #expect(
      try barriers([start, "space\t" + Self.menu(1, cursor: 1, chosen: "Oak")]) == [Barrier(.stateByColour, in: "Oak")])
    #expect(try barriers([start, "space\t" + Self.menu(0, cursor: 0, chosen: "Oak") + "\u{1B}[Dx"]) == [])
    #expect(try barriers([start, "space\t" + Self.menu(1, cursor: 1)]) == [])
  }

  @Test(arguments: [
    ("G●N web\r\nR●N store", true), ("Gweb\r\nRstoreN", true), ("G●N web up\r\nR●N store down", false),
    ("Gweb\r\nRstore: timed outN", false), ("Gok\r\nRfailedN", false), ("Gweb=ok\r\nRstore...lostN", false),
    ("Gtest_home\r\nRtest_error_pageN", true),
    ("\u{1B}[42mwebN\r\n\u{1B}[41mstoreN", true), ("G●N web server\r\nR●N mail server", true),
    ("G✓N web\r\nR✗N store", false), ("R-milk\r\nG+teaN", false), ("G●N web\r\nG●N store", false),
  ])
  func redAndGreenNeedAnotherSign(lines: String, isBarrier: Bool) throws {
    let drawn = lines.replacing("G", with: "\u{1B}[32m").replacing("R", with: "\u{1B}[31m").replacing(
      "N", with: "\u{1B}[m")
    #expect(try kinds([drawn]) == (isBarrier ? [.stateByColour] : []))
  }

  @Test(arguments: [
    (["| Wait", "/ Wait", "- Wait", "\\ Wait", "| Wait"], true), (["⠋", "⠙", "⠹", "⠸", "⠼"], true),
    ([".", "..", "...", "....", "....."], true), (["1.0 kB", "2.1 kB", "3.2 kB", "4.3 kB", "5.4 kB"], true),
    (["Sent 1%", "Sent 2%", "Sent 3%", "Sent 40%", "Sent 50%"], false), (["| Wait", "/ Wait", "Done"], false),
    (["| ant", "/ ant", "- ant", "| bee", "/ bee", "- bee"], true),
    (["A", "A tale,", "A tale, told", "A tale, told in", "A tale, told in words."], false),
  ])
  func aLineThatKeepsChangingMustTellSomething(lines: [String], isBarrier: Bool) throws {
    #expect(try kinds(lines.map { "\r\u{1B}[K" + $0 }) == (isBarrier ? [.animation] : []))
  }

  @Test func whatIsTypedIsNoAnimation() throws {
    #expect(try kinds(["> "] + Array(repeating: ".\t.", count: 8)) == [])
  }

  @Test func onlyARepaintThatTheTerminalReportsIsABarrier() throws {
    #expect(try kinds([Self.text, Self.wipe + Self.text]) == [.repaint])
    #expect(try kinds([Self.text, Self.wipe, Self.text]) == [.repaint])
    #expect(try kinds([Self.text, "ctrl+l\t" + Self.wipe + Self.text]) == [])
    #expect(try kinds([Self.text] + Array(repeating: "\u{1B}[H\u{1B}[J" + Self.text, count: 3)) == [])
    let between = (1...3).map { "\u{1B}[Hclock \($0)\r\n" + Self.text + "count \($0)" }
    #expect(try kinds(between) == [.repaint])
    #expect(try kinds(Array(between.prefix(2))) == [])
    #expect(try kinds([Self.text] + Array(repeating: "enter\t" + Self.text, count: 3)) == [])
    #expect(try kinds([Self.text] + Array(repeating: "n\t" + Self.text, count: 3)) == [.repaint])
  }

  @Test(arguments: [
    ("CPU ▁▂▃▅▇", true), ("⣀⣤⣶⣿", true), ("██╗ ██╗", true), ("Disk ████░░░░", true), ("████░░░░ 50%", false),
    ("▊▔▔▔▔▔▔▎▊▔▔▔▔▎", false), ("▊ Oak ▎▊ Ash ▎▊ Elm ▎", false), ("┌──────┐", false), ("⠋ Wait", false),
  ])
  func aPictureIsToldFromAFrameAndALabelledBar(line: String, isBarrier: Bool) throws {
    #expect(try kinds([line]) == (isBarrier ? [.picture] : []))
  }

  @Test func plainLinesOfNewWordsAreNeverABarrier() throws {
    var random = SeededRandom(seed: 3)
    let frames = (0..<120).map { _ in
      let words = (0..<Int.random(in: 1...20, using: &random)).map { _ in
        String((0..<6).compactMap { _ in "abcdefgh".randomElement(using: &random) })
      }
      let key = ["enter\t", "down\t", "space\t", "", ""].randomElement(using: &random) ?? ""
      return key + words.joined(separator: " ") + "\r\n"
    }
    #expect(try barriers(frames) == [])
  }
}
