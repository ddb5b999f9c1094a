import Foundation
import SpeakboardCore
import SpeakboardRandom
import SpeakboardSystem
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardSession
@testable import SpeakboardTerminal

/// The model of the screen, and what is said of it as time passes.
@Suite(.needsTerminal) struct ScreenModelTests {
  static let marked = "ö\u{301}"
  static let pieces = [
    "a", "日", "é", marked, "😀", "\r\n", "\n", "\r", "\t", "\u{8}", "\u{9B}", "\u{E}",
    "\u{1B}#8", "\u{1B}7", "\u{1B}8", "\u{1B}M", "\u{1B}c", "\u{1B}(0", "\u{1B}]133;A\u{7}", "\u{1B}]133;D;1\u{1B}\\",
    "\u{1B}_G\u{1B}\\", "\u{1B}[?1049h", "\u{1B}[?1049l", "\u{1B}[?7l", "\u{1B}[2J", "│", "┌", "\u{1B}[7m",
    "wide text ", "\u{1B}[?25l", String(repeating: "long ", count: 90), "\u{1B}[H\u{1B}[J", ":", "> ",
    "┌──┐\r\n│  │\r\n└──┘", "▊▔▔▎", "[x] ", "● ", "⠋ ", "\u{1B}[44m", "\u{1B}[m", "\u{1B}[?69h", "\u{1B}[?2026h",
    "\u{1B}[?2026l",
  ]

  func noise(_ random: inout SeededRandom) -> [UInt8] {
    guard random.number(below: 3) == 0 else { return Array(random.pick(Self.pieces).utf8) }
    let numbers = (0..<random.pick([0, 1, 1, 2, 2, 40])).map { _ in String(random.pick([0, 1, 2, 4, 9, 9999, .max])) }
    return "\u{1B}[\(numbers.joined(separator: ";"))".utf8 + [UInt8(0x40 + random.number(below: 0x3F))]
  }

  @Test(arguments: 1...4) func anyOutputGivesTheSameScreenHoweverItIsSplit(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var whole = try Timeline(rows: 6)
    var split = try ScreenModel(size: Size(width: 80, height: 6))
    let rounds = ProcessInfo.processInfo.environment["SPEAKBOARD_FUZZ_ROUNDS"].flatMap { Int($0) } ?? 60
    for round in 0..<rounds {
      let bytes = (0..<12).flatMap { _ in noise(&random) }
      _ = whole.session.handle(Keystroke(.named(random.pick([.enter, .down, .backspace, .tab]))), at: Double(round))
      whole.write(String(decoding: bytes, as: UTF8.self), at: Double(round))
      // In the last column, libvterm drops a mark that comes apart from its letter.
      var rest = bytes[...]
      while !rest.isEmpty {
        let length = rest.starts(with: Self.marked.utf8) ? Self.marked.utf8.count : 1
        split.handle(Array(rest.prefix(length)))
        rest = rest.dropFirst(length)
      }
      try #require(whole.model.screen.rows.map(\.text) == split.screen.rows.map(\.text))
      guard random.number(below: 5) == 0 else { continue }
      let size = Size(width: random.number(below: 30), height: random.number(below: 9))
      whole.model.resize(to: size)
      split.resize(to: size)
    }
  }

  @Test func aLineThatWrapsIsOneLineAndAFullOneIsNot() throws {
    var timeline = try Timeline(rows: 3)
    let long = String(repeating: "日本 ", count: 50) + "end"
    let full = String(repeating: "word", count: 20)
    timeline.write("\(long)\r\n\(full)\r\nnext\r\n", at: 0)
    let screen = timeline.model.screen
    #expect((screen.scrollback.last(9) + screen.lines).map(\.text) == [long, full, "next", ""])
  }

  @Test func aSteadyLogNeverLeavesThePromptAMinuteBehind() throws {
    var timeline = try Timeline()
    for index in 0..<600 {
      timeline.write("compiling the file that has number \(index)\r\n", at: Double(index) / 2)
      #expect(timeline.silence < Double(index) / 2 + 60)
    }
    timeline.write("$ ", at: 300)
    timeline.pass(to: 301)
    #expect(timeline.said.last == "dollar")
    #expect(timeline.session.settlingTime == nil)
  }

  @Test func aSlowProgressBarIsToldSecondsApart() throws {
    var timeline = try Timeline()
    for step in 0...50 { timeline.write("\r\(step * 2)", at: Double(step) / 2) }
    timeline.pass(to: 99)
    #expect(timeline.said == ["0", "12", "36", "84", "100"])
  }

  @Test func aFullPageWithNoCursorIsReadFromItsTopForAMinute() throws {
    var timeline = try Timeline()
    let rows = (1...22).map { "row \($0) " + String(repeating: "word ", count: 13) + "\r\n" }
    timeline.write("\u{1B}[?1049h\u{1B}[?25l" + rows.joined(), at: 0)
    timeline.pass(to: 9)
    #expect(timeline.said.first?.hasPrefix("row 1 word") == true)
    #expect(timeline.said.last == "lines skipped")
  }

  @Test func theShellIsWhereItWasAfterAPageHasShrunk() throws {
    var timeline = try Timeline()
    timeline.write((1...30).map { "\($0)\r\n" }.joined() + "$ vi\r\n", at: 0)
    timeline.write("\u{1B}[?1049h\u{1B}[Htext\u{1B}[H", at: 1)
    timeline.pass(to: 2)
    timeline.model.resize(to: Size(width: 60, height: 15))
    try timeline.press("left", showing: "", at: 3)
    #expect(timeline.said == [])
    try timeline.press("q", showing: "\u{1B}[?1049l$ ", at: 5)
    #expect(timeline.said == ["dollar"])
  }

  @Test func typingAheadDoesNotHideThePrompt() throws {
    var timeline = try Timeline()
    try timeline.press("a", showing: "a", at: 0)
    timeline.write("$ a", at: 1.5)
    timeline.pass(to: 9)
    #expect(timeline.said == ["a", "dollar a"])
  }

  @Test(arguments: ["tab", "right"]) func aSuggestionThatIsTakenIsSaid(key: String) throws {
    var timeline = try Timeline()
    timeline.write("$ ls alpha\u{1B}[3D", at: 0)
    try timeline.press(key, showing: "pha", at: 1)
    #expect(timeline.said == ["pha"])
  }

  @Test func aMenuThatMovesAPointerSaysTheNewItemAlone() throws {
    var timeline = try Timeline()
    timeline.write("Fruit?\r\n❯ Apple\r\n  Banana\r\n", at: 0)
    try timeline.press("down", showing: "\u{1B}[2A  Apple\r\n❯ Banana\r\n", at: 1)
    #expect(timeline.said == ["Banana"])
  }
}
