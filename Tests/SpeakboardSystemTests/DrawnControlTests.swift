import SpeakboardCore
import Testing

@testable import LinuxSupport
@testable import SpeakboardSession

/// The focus, the fields and the panes of programs that draw them themselves.
@Suite(.needsTerminal) struct DrawnControlTests {
  static let meals = ["Porridge", "Kippers", "Toast"]

  static func painted(_ text: String, _ codes: String) -> String { "\u{1B}[\(codes)m\(text)\u{1B}[m" }

  /// Goes down a list and up again, and checks that each item is named alone.
  func walk(
    count: Int, separator: String = "\r\n", ending: String = "", drawing item: @escaping (String, Bool) -> String
  ) throws {
    let draw = { (focus: Int) in
      let items = Self.meals.prefix(count).enumerated().map { item($1, $0 == focus) }
      return "\u{1B}[HBreakfast?\r\n" + items.joined(separator: separator) + "\r\n"
    }
    var timeline = try Timeline.drawing(draw(0))
    for (step, focus) in (Array(1..<count) + (0..<count - 1).reversed()).enumerated() {
      try timeline.press(step < count - 1 ? "down" : "up", showing: draw(focus), at: Double(step * 2 + 2))
      #expect(timeline.said == [Self.meals[focus] + ending])
      let shown = timeline.session.presentation.brailleScene.text.document
      #expect(
        shown.buffer.string(in: shown.caret..<shown.buffer.line(at: shown.caret).upperBound).hasPrefix(
          Self.meals[focus]))
    }
  }

  @Test(
    arguments: [("36", "0"), ("1", "0"), ("0", "2"), ("0", "90"), ("4", "0"), ("7", "0"), ("45;97", "40;37")], 2...3)
  func aChangeOfColourOrWeightIsTheFocus(codes: (on: String, off: String), count: Int) throws {
    for separator in ["\r\n", "   "] {
      try walk(count: count, separator: separator) { Self.painted($0, $1 ? codes.on : codes.off) }
    }
  }

  @Test(arguments: [">", "❯", "»", "*", "👉"], 2...3) func anyMarkThatMovesIsAPointer(glyph: String, count: Int) throws {
    try walk(count: count) { ($1 ? glyph : glyph == "👉" ? "  " : " ") + " " + $0 }
  }

  @Test func aRadioMarkThatMovesIsTheFocusAndAState() throws {
    try walk(count: 3, ending: ", on") { ($1 ? "● " : "○ ") + $0 }
  }

  @Test(arguments: [("◉", "◯"), ("[x]", "[ ]"), ("(*)", "( )"), ("☑", "☐"), ("✓", "•")])
  func aMarkIsAStateInWords(on: String, off: String) throws {
    var timeline = try Timeline.drawing("❯ \(off) Porridge\r\n  \(off) Kippers\r\n")
    #expect(timeline.said == ["Porridge, off"])
    try timeline.press("space", showing: "\u{1B}[H❯ \(on) Porridge\r\n\n", at: 2)
    #expect(timeline.said == ["Porridge, on"])
    try timeline.press("down", showing: "\u{1B}[H \r\n❯\r\n", at: 4)
    #expect(timeline.said == ["Kippers, off"])
  }

  @Test func twoControlsThatLightUpTogetherAreNotGuessedBetween() throws {
    var timeline = try Timeline.drawing("Save\r\n\n\nQuit\r\n")
    try timeline.press("tab", showing: "\u{1B}[H" + Self.painted("Save\r\n\n\nQuit\r\n", "7"), at: 2)
    #expect(timeline.said == ["screen changed"])
  }

  @Test func aFocusThatGoesOutBeforeTheNextLightsIsOneMove() throws {
    var timeline = try Timeline.drawing(Self.painted("Save", "7") + "  Quit\r\n")
    timeline.said = timeline.session.handle(Keystroke(.named(.tab)), at: 2).phrases
    timeline.write("\u{1B}[HSave\r\n", at: 2)
    timeline.write("\u{1B}[1;7H" + Self.painted("Quit", "7") + "\r\n", at: 2.1)
    timeline.pass(to: 9)
    #expect(timeline.said == ["Quit"])
  }

  @Test func aQuestionInABoxEndsWithItsFocusedAnswer() throws {
    let lines = ["rm build", "Go on?", "❯ Yes", "  No"].map {
      "│ " + $0.padding(toLength: 77, withPad: " ", startingAt: 0) + "│"
    }
    let rule = String(repeating: "─", count: 78)
    let timeline = try Timeline.drawing((["╭\(rule)╮"] + lines + ["╰\(rule)╯", ""]).joined(separator: "\r\n"))
    #expect(timeline.said == ["rm build", "Go on?", "Yes"])
  }

  @Test func numbersThatScrollInAPaneAreAllRead() throws {
    let pane = { (first: Int) in (0..<23).map { "\u{1B}[\($0 + 1);41H│\($0 < 22 ? String(first + $0) : "")" }.joined() }
    var timeline = try Timeline()
    timeline.write("\u{1B}[?1049h" + pane(100), at: 0)
    for (time, numbers) in [(5.0, 122...124), (9, 500...521)] {
      timeline.pass(to: time)
      timeline.said = []
      timeline.write(pane(numbers.upperBound - 21), at: time)
      timeline.pass(to: time + 1)
      #expect(timeline.said == numbers.map(String.init))
    }
  }

  @Test func aQuotationThatWrapsIsNoList() throws {
    let first = String(repeating: "word ", count: 15)
    #expect(try Timeline.drawing("> \(first)\r\n  second line\r\nend.\r\n").said.contains("second line"))
  }

  @Test func aDrawnFieldEchoesAsAPromptDoesThoughItsCaretBlinks() throws {
    let field = { (before: String, under: String, after: String, isLit: Bool) in
      let padding = String(repeating: " ", count: 9 - (before + after).count)
      return
        "\u{1B}[H╭─────────────╮\r\n│ > \(before)\(Self.painted(under, isLit ? "7" : "0"))\(after)\(padding)│\r\n╰─────────────╯\r\n"
    }
    var timeline = try Timeline.drawing(field("", " ", "", true))
    let steps = [
      ("c", "c", " ", "", "c"), ("a", "ca", " ", "", "a"), ("t", "cat", " ", "", "t"), ("left", "ca", "t", "", "t"),
      ("left", "c", "a", "t", "a"), ("backspace", "", "a", "t", "c"),
    ]
    for (number, (key, before, under, after, heard)) in steps.enumerated() {
      try timeline.press(key, showing: field(before, under, after, true), at: Double(number * 4 + 2))
      timeline.write(field(before, under, after, false), at: Double(number * 4 + 3))
      timeline.pass(to: Double(number * 4 + 5))
      #expect(timeline.said == [heard])
    }
  }

  @Test func aPaneThatScrollsBetweenSideMarginsLeavesTheOtherAlone() throws {
    let rows = (1...23).map { "left \($0)".padding(toLength: 40, withPad: " ", startingAt: 0) + "│right \($0)" }
    var timeline = try Timeline()
    timeline.write("\u{1B}[?1049h" + rows.joined(separator: "\r\n"), at: 0)
    let scrolling = "\u{1B}[?69h\u{1B}[1;23r\u{1B}[42;80s\u{1B}[2S\u{1B}[r\u{1B}[s\u{1B}[22;42Hdone\u{1B}[23;42H$ "
    try timeline.press("enter", showing: scrolling, at: 2)
    #expect(timeline.said == ["done", "dollar"])
    #expect(timeline.model.screen.rows[0].text.split(separator: " ") == ["left", "1", "│right", "3"])
  }
}
