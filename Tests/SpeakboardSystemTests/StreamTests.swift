import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import Testing

@testable import LinuxSupport

/// Text that comes a few letters at a time, and the spinners and counters around it.
@Suite(.needsTerminal) struct StreamTests {
  enum Manner: CaseIterable {
    case printed, redrawn, boxed, cleared, onAPage, synchronized
  }

  static let glyphs = Array("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")

  static func wrapped(_ text: Substring, at width: Int) -> [String] {
    text.split(separator: " ").reduce(into: []) { lines, word in
      guard let last = lines.last, last.count + word.count < width else { return lines.append(String(word)) }
      lines[lines.count - 1] += " " + word
    }
  }

  static func frame(_ manner: Manner, of text: Substring, width: Int, number: Int, over height: Int) -> (String, Int) {
    var lines = wrapped(text, at: width)
    if manner == .boxed { lines = lines.map { "│ " + $0.padding(toLength: width, withPad: " ", startingAt: 0) + " │" } }
    lines += ["", "\(glyphs[number % glyphs.count]) Thinking (\(number / 9)s)", "tokens \(number * 7)"]
    let erasing = String(repeating: "\u{1B}[2K\u{1B}[A", count: height) + "\u{1B}[2K\r"
    let drawn =
      switch manner {
      case .cleared: "\u{1B}[2J\u{1B}[H" + lines.joined(separator: "\r\n") + "\r\n"
      case .onAPage: "\u{1B}[H" + lines.suffix(9).map { "\u{1B}[K" + $0 }.joined(separator: "\r\n")
      default: erasing + lines.joined(separator: "\r\n") + "\r\n"
      }
    return (drawn, lines.count)
  }

  @Test(arguments: Manner.allCases, 1...2) func eachWordIsSaidOnceAndWhole(manner: Manner, seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let words = Array(try RealPrograms.answer().prefix(90))
    let text = words.joined(separator: " ")
    let width = 20 + random.number(below: 50)
    var timeline = try Timeline()
    if manner != .printed { timeline.write("\u{1B}[?25l" + (manner == .onAPage ? "\u{1B}[?1049hChat" : ""), at: 0) }
    timeline.pass(to: 1)
    timeline.said = []
    var time = 5.0
    var end = 0
    var height = 0
    for number in 0... {
      let start = exchange(&end, with: min(end + 1 + random.number(below: 14), text.count))
      let (frame, lineCount) = Self.frame(manner, of: text.prefix(end), width: width, number: number, over: height)
      height = lineCount
      switch manner {
      case .printed: timeline.write(String(text.prefix(end).dropFirst(start)), at: time)
      case .synchronized:
        timeline.write("\u{1B}[?2026h" + frame.prefix(frame.count / 2), at: time)
        time += 0.1
        timeline.write(frame.dropFirst(frame.count / 2) + "\u{1B}[?2026l", at: time)
      default: timeline.write(frame, at: time)
      }
      time += random.pick([0.01, 0.03, 0.1, 0.25])
      if end == text.count { break }
    }
    timeline.pass(to: time + 0.5)
    #expect(RealPrograms.words(in: timeline.said.joined(separator: " ")) == words)
  }

  @Test(.needs(RealPrograms.folder + "/python"), arguments: ["stream", "panel"])
  func richsAnswerIsSaidOnceThoughItIsTallerThanTheScreen(kind: String) throws {
    let sandbox = try Sandbox()
    sandbox.environment.merge(["TTY_COMPATIBLE": "1", "COLUMNS": "80", "LINES": "24"]) { $1 }
    let output = try sandbox.run([RealPrograms.folder + "/python", RealPrograms.apps + "/rich_app.py", kind, "0.005"])
      .output
    var timeline = try Timeline()
    let start = "\r\u{1B}[2K"
    let frames = output.replacing("\n", with: "\r\n").components(separatedBy: start)
    for (number, frame) in frames.enumerated() { timeline.write(start + frame, at: Double(number) / 12) }
    timeline.pass(to: 99)
    let status = ["Thinking", "tokens"]
    let said = timeline.said.drop { line in status.contains(where: line.hasPrefix) }
    let words = RealPrograms.words(in: said.joined(separator: " ")).filter { $0 != "comma" }
    let difference = Array(words.difference(from: try RealPrograms.answer() + ["Finished"]))
    #expect(difference.isEmpty, "\(timeline.said)")
  }

  @Test func theLastWordIsSaidWithinHalfASecond() throws {
    var timeline = try Timeline()
    timeline.write("kett", at: 0)
    timeline.write("le", at: 0.3)
    timeline.pass(to: 0.7)
    #expect(timeline.said == [])
    timeline.pass(to: 0.8)
    #expect(timeline.said == ["kettle"])
    #expect(timeline.session.settlingTime == nil)
  }

  @Test func eachMarkOfAStreamIsSaidOnce() throws {
    var timeline = try Timeline()
    for (number, character) in "Then do this:\r\n- Run\r\n- y = 2\r\n".enumerated() {
      timeline.write(String(character), at: Double(number) / 10)
    }
    timeline.pass(to: 9)
    #expect(
      RealPrograms.words(in: timeline.said.joined(separator: " ")).filter { $0 != "colon" } == [
        "Then", "do", "this", "dash", "Run", "dash", "y", "equals", "2",
      ])
  }

  @Test func aLogIsReadAndTheBarsUnderItAreNot() throws {
    var timeline = try Timeline.drawing("Download 0%\r\nBuild 0%")
    timeline.said = []
    for step in 1...12 {
      let log = step % 6 == 1 ? "file \(step) done\r\n\u{1B}[K" : ""
      timeline.write("\r\u{1B}[A\u{1B}[J\(log)Download \(step)%\r\nBuild \(step)%", at: 1 + Double(step) / 10)
    }
    timeline.pass(to: 2.5)
    #expect(timeline.said == ["file 1 done", "file 7 done"])
  }

  @Test func aJapaneseAnswerIsSaidByItsClauses() throws {
    var timeline = try Timeline()
    let text = "今日は晴れです。明日は雨が降るでしょう。"
    for (number, character) in text.enumerated() { timeline.write(String(character), at: Double(number) / 10) }
    timeline.pass(to: 9)
    #expect(timeline.said == ["今日は晴れです。", "明日は雨が降るでしょう。"])
  }

  @Test(arguments: ["⠋⠙⠹⠸", "|/-\\", "🌑🌒🌓🌔", "·✢✳✶"], [false, true])
  func aSpinnersGlyphIsNeverNamed(glyphs: String, isCursorHidden: Bool) throws {
    var timeline = try Timeline()
    if isCursorHidden { timeline.write("\u{1B}[?25l", at: 0) }
    for number in 0..<80 {
      timeline.write("\r\u{1B}[K\(Array(glyphs)[number % 4]) Packing boxes", at: Double(number) / 10)
    }
    timeline.write("\r\u{1B}[KPacked 9 boxes\r\n", at: 8)
    timeline.pass(to: 20)
    #expect(timeline.said == ["Packing boxes", "Packed 9 boxes"])
  }

  @Test func aSignThatIsPrintedAfterABareSpinnerIsKept() throws {
    var timeline = try Timeline()
    for (number, glyph) in "⠋⠙⠹".enumerated() { timeline.write("\r\(glyph)", at: Double(number) / 10) }
    timeline.write("\r\u{1B}[K- 5\r\n$ ", at: 0.3)
    timeline.pass(to: 9)
    #expect(timeline.said == ["dash 5", "dollar"])
  }

  @Test func brailleThatIsPrintedIsNoSpinner() throws {
    var timeline = try Timeline()
    timeline.write("⠋ f\r\n$ ", at: 0)
    timeline.pass(to: 9)
    #expect(timeline.said == ["braille pattern dots 124 f", "dollar"])
  }

  @Test func aHistoryThatIsPrintedAgainIsNotNew() throws {
    var timeline = try Timeline(rows: 6)
    var history = (1...9).map { "entry \($0)" }
    for (number, note) in ["apple", "birch", "birch"].enumerated() {
      history.append(note)
      timeline.write("\u{1B}[2J\u{1B}[H" + history.map { $0 + "\r\n" }.joined(), at: Double(number))
    }
    timeline.pass(to: 9)
    #expect(timeline.said == history)
  }

  @Test func whatACommandPrintsAgainIsNew() throws {
    var timeline = try Timeline()
    timeline.write("no such file\r\n$ clear; make", at: 0)
    try timeline.press("enter", showing: "\u{1B}[2J\u{1B}[Hno such file\r\n$ ", at: 1)
    #expect(timeline.said == ["no such file", "dollar"])
  }

  @Test func aFrameThatNeverEndsIsReadAfterASecond() throws {
    var timeline = try Timeline()
    timeline.write("\u{1B}[?2026hcrashed\r\n", at: 0)
    timeline.pass(to: 0.9)
    #expect(timeline.said == [])
    timeline.write("$ ", at: 1.1)
    timeline.pass(to: 1.2)
    #expect(timeline.said == ["crashed", "dollar"])
  }

  @Test func aRulerIsToldOnRequestAndNotAfterAMove() throws {
    let ruler = { (line: Int) in "\u{1B}[24H\u{1B}[7mline \(line) of 3\u{1B}[m\u{1B}[\(line)H" }
    var timeline = try Timeline()
    timeline.write("\u{1B}[?1049hred fox\r\ngreen frog" + ruler(1), at: 0)
    try timeline.press("down", showing: ruler(2), at: 1)
    timeline.pass(to: 99)
    #expect(timeline.said == ["green frog"])
    #expect(timeline.session.run(.readStatus).phrases == ["line 2 of 3"])
  }
}
