import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardCLI
@testable import SpeakboardTesting

struct FullViewTests {
  static let small = Size(width: 40, height: 12)
  static let sentence = "Every one of these words has to be drawn in one piece."

  func lines(_ reader: Reader, _ size: Size = small, banner: Banner = Banner()) -> [String] {
    FullView(presentation: reader.session.presentation, size: size, banner: banner).rows.map(\.cells.text)
  }

  /// WCAG's relative luminance, of one of the terminal's 240 fixed colours.
  func luminance(_ colour: UInt8) -> Double {
    let levels = [0.0, 95, 135, 175, 215, 255]
    let index = Int(colour) - 16
    let grey = Double(8 + 10 * (index - 216))
    let channels = index < 216 ? [levels[index / 36], levels[index / 6 % 6], levels[index % 6]] : [grey, grey, grey]
    let linear = channels.map { $0 / 255 }.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
    return zip(linear, [0.2126, 0.7152, 0.0722]).map(*).reduce(0, +)
  }

  @Test(arguments: [Theme(.dark), Theme(.light)]) func everyContrastIsAtLeast7(theme: Theme) throws {
    for look in [theme.text, theme.caretLine, theme.caret, theme.announcement] {
      guard case .colours(let text, let background) = look else { throw HarnessError("it has no colours") }
      let both = [luminance(text), luminance(background)].sorted()
      #expect((both[1] + 0.05) / (both[0] + 0.05) >= 7)
    }
  }

  @Test(arguments: [small, Size(width: 200, height: 50), Size(width: 21, height: 7), Size(width: 8, height: 3)])
  func theEditedLineKeepsItsRow(size: Size) throws {
    let filler = String(repeating: "日本語の行です、とても長い行です\n", count: 50)
    var reader = systemReader(filler + "here^\nnext\n" + filler, settings: ["large-key": "on"])
    reader.driver.outputs.conditions.screenWidth = size.width
    var banner = Banner()
    for keys in ["alt+i", "ctrl+k", "alt+k", "alt+k"] {
      try reader.keys(keys)
      banner.handle(reader.utterances, of: reader.session.presentation)
      let rows = FullView(presentation: reader.session.presentation, size: size, banner: banner).rows
      #expect(rows.count == size.height)
      #expect(rows.allSatisfy { $0.cells.columns <= size.width })
      #expect(rows.indices.filter { rows[$0].look == \.caretLine } == [size.height / 3])
      #expect(rows[size.height / 3].cells.text == "here ")
      #expect(size.height == 3 || rows[size.height / 3 + 1].cells.text == "next ")
      #expect(keys == "alt+i" || rows.contains { $0.cells.text.contains("[") })
    }
  }

  @Test(arguments: [20, 400]) func aParagraphWrapsAtWordsAndKeepsItsShape(sentences: Int) throws {
    let half = String(repeating: Self.sentence + " ", count: sentences / 2)
    var reader = systemReader(half + "^" + half)
    let words = Set(Self.sentence.split(separator: " "))
    var before = lines(reader)
    for _ in 0..<150 {
      try reader.keys("right")
      let after = lines(reader)
      #expect(after.allSatisfy { words.isSuperset(of: $0.split(separator: " ")) })
      #expect(after == before || after.dropLast() == before.dropFirst())
      before = after
    }
  }

  @Test(arguments: [2, 5, 30]) func anAnnouncementCanBeReadWhole(sentences: Int) throws {
    let text = (1...sentences).map { "\($0) " + Self.sentence }.joined(separator: " ")
    var reader = systemReader("")
    var banner = Banner()
    var read: [String] = []
    reader.driver.outputs.forgetSpeech()
    _ = reader.feed { $0.announce(.verbatim(text)) }
    for _ in 0..<sentences {
      banner.handle(reader.utterances, of: reader.session.presentation)
      read += lines(reader, banner: banner).filter { !$0.allSatisfy(\.isWhitespace) }
      guard read.last == "More: Alt r" else { break }
      read.removeLast()
      reader.driver.outputs.forgetSpeech()
      try reader.keys("alt+r")
    }
    #expect(read.joined() == text)
  }

  @Test func aLongFirstLineDoesNotCrowdOutTheOpeningWords() {
    let reader = systemReader(String(repeating: Self.sentence + " ", count: 20))
    var banner = Banner()
    banner.handle(reader.utterances, of: reader.session.presentation)
    #expect(lines(reader, banner: banner) == ["notes.txt | Control e or F1 for help."] + lines(reader).dropFirst())
  }

  @Test func aMenusItemIsUnderTheCursorAndTheTextGoesOn() throws {
    var reader = systemReader("one\ntwo")
    try reader.keys("f5")
    #expect(lines(reader)[3...6] == ["one ", "Settings:  ", "rate 175, 1 of \(Setting.all.count)", "two "])
  }

  @Test func theMatchToReplaceIsMarkedOnTheCaretsRow() throws {
    var reader = systemReader("cat, dog, cat")
    try reader.keys("ctrl+t c a t enter x enter n")
    let rows = FullView(presentation: reader.session.presentation, size: Self.small).rows
    #expect(rows[4].cells.indices.filter { rows[4].cells[$0].isSelected } == [10, 11, 12])
    #expect(rows[5].cells.text.hasPrefix("Replace?"))
  }

  @Test func theFocusedKeyCanBeLarge() throws {
    var reader = systemReader("", settings: ["large-key": "on"])
    try reader.keys("ctrl+k t")
    let picture = lines(reader)[7...10].map { String($0.dropFirst(17)) }
    #expect(picture == [" ▄   ", "▄█▄  ", " █ ▄ ", "  ▀  "])
    #expect(lines(reader)[11].contains("[t]"))
  }

  @Test func upAndDownCanGoByRowAndTheTopDoesNotRepeatTheText() throws {
    var reader = systemReader("^" + Self.sentence + "\nLast.")
    reader.driver.outputs.conditions.screenRows = RowLayout(reader.session.presentation, width: Self.small.width)
    try reader.keys("right")
    reader.driver.outputs.forgetSpeech()
    #expect(try reader.keys("down") == ["drawn in one piece."])
    #expect(reader.marked.contains("d^rawn"))
    var banner = Banner()
    banner.handle(reader.utterances, of: reader.session.presentation)
    #expect(lines(reader, banner: banner) == lines(reader))
    #expect(try reader.keys("down") == ["Last."])
    try reader.keys("up up")
    #expect(reader.marked.hasPrefix("E^"))
  }

  @Test func goingByRowTellsTheIndentationOfAWrappedLine() throws {
    var reader = systemReader("^a\n    " + Self.sentence + "\n    b", settings: ["indentation": "words"])
    reader.driver.outputs.conditions.screenRows = RowLayout(reader.session.presentation, width: Self.small.width)
    #expect(try reader.keys("down").first?.hasPrefix("4 spaces, ") == true)
    #expect(try reader.keys("down").first?.hasPrefix("4 spaces") == false)
  }

  @Test func wrappedCodeKeepsItsIndentation() {
    let rows = lines(Reader("^    " + Self.sentence, named: "a.py")).filter { !$0.isEmpty }
    #expect(rows.count == 2 && rows.allSatisfy { $0.hasPrefix("    ") && !$0.hasPrefix("     ") })
  }

  @Test(.needsAudio) func theWordThatIsSpokenIsMarked() throws {
    let sandbox = try Sandbox()
    let server = try AudioServer(.pulseAudio, in: sandbox)
    defer { server.stop() }
    let terminal = try PseudoTerminal(
      speakboard: sandbox.write("a", "Red green blue. Then amber."), "--view", "full", "--set", "theme=light",
      in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Keys.readOn)
    for word in ["green", "blue", "amber"] {
      try terminal.expect("\u{1B}[7m" + word)
    }
    #expect(terminal.output.contains(Theme(.light).caretLine.sequence))
    try terminal.send(Keys.quit, expecting: "\u{1B}[0 q")
    try terminal.expect("\u{1B}[2J\u{1B}[?1049l")
  }
}
