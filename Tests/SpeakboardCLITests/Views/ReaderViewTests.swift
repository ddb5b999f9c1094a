import SpeakboardCore
import SpeakboardRandom
import SpeakboardSystem
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardCLI
@testable import SpeakboardTesting

/// The bytes for a screen reader, as libvterm shows them.
@Suite(.needsTerminal) struct ReaderViewTests {
  struct Screen {
    let size = Size(width: 30, height: 24)
    var reader: Reader
    var view: ReaderView
    var model: ScreenModel
    var time = 0.0

    var rows: [String] { model.screen.rows.map(\.text) }
    var cursor: TerminalScreen.Position { model.screen.cursor }

    init(_ text: String, beside screenReader: ScreenReader?, isPage: Bool = false) throws {
      reader = Reader(text)
      view = ReaderView(
        habits: ReaderHabits(reader: screenReader, terminalType: nil), canvas: isPage ? PageCanvas() : LineCanvas())
      model = try ScreenModel(size: size)
      reader.driver.outputs.conditions.screenRows = RowLayout(reader.session.presentation, width: size.width - 1)
      _ = show([])
    }

    /// Returns each write.
    @discardableResult
    mutating func press(_ names: String) throws -> [String] {
      try names.split(separator: " ").map { name in
        view.note(try Reader.keystroke(named: String(name)))
        reader.driver.outputs.forgetSpeech()
        try reader.keys(String(name))
        return show(reader.utterances)
      }.last ?? []
    }

    private mutating func show(_ utterances: [Utterance]) -> [String] {
      time += 5
      var writes = [view.show(utterances, of: reader.session.presentation, size: size, at: time)]
      while let deadline = view.deadline {
        time = max(time, deadline)
        writes.append(view.show([], of: reader.session.presentation, size: size, at: time))
      }
      for write in writes { model.handle(Array(write.utf8)) }
      return writes.filter { !$0.isEmpty }
    }
  }

  static let text = "^Dear Ann,\nThe kettle needs descaling every month or so, as the book says.\n\n    Yours, Bob\n"
  static let keys = [
    "left", "right", "up", "down", "home", "end", "backspace", "delete", "enter", "space", "alt+f", "alt+b", "alt+d",
    "ctrl+z", "ctrl+w", "ctrl+home", "ctrl+end", "alt+i", "ctrl+l", "shift+right",
  ]

  /// Speakup says every printable character that the console is sent.
  func printed(_ writes: [String]) -> String {
    writes.joined().replacing(/\e\[[0-9;]*[@A-Za-z]/, with: "").filter { !$0.isUnprintable && !$0.isNewline }
  }

  @Test(arguments: 1...12, [false, true])
  func aLetterWritesOnlyItselfAndTheCursorStaysAtTheCaret(seed: Int, isPage: Bool) throws {
    var random = SeededRandom(seed: seed)
    var screen = try Screen(Self.text, beside: [.speakup, .fenrir, .orca][seed % 3], isPage: isPage)
    for _ in 0..<150 {
      let isLetter = Int.random(in: 0..<5, using: &random) < 3 && screen.reader.document.selection.range.isEmpty
      let key = isLetter ? random.pick(["a", "e", "k"]) : random.pick(Self.keys)
      let before = screen.rows
      let writes = try screen.press(key)
      guard isLetter else { continue }
      #expect(printed(writes) == key, "\(before) became \(screen.rows)")
      let row = screen.rows[screen.cursor.row]
      let document = screen.reader.document
      let line = document.buffer.line(at: document.caret)
      let typed = row.prefix(screen.cursor.column)
      #expect(typed.last.map(String.init) == key)
      #expect(document.buffer.string(in: line.lowerBound..<document.caret).hasSuffix(typed))
      #expect(document.buffer.string(in: document.caret..<line.upperBound).hasPrefix(row.dropFirst(typed.count)))
    }
  }

  @Test(arguments: [false, true]) func fenrirSeesOneChangeForEachKey(isPage: Bool) throws {
    var screen = try Screen(Self.text, beside: .fenrir, isPage: isPage)
    func newRows(after key: String) throws -> [String] {
      let before = screen.rows
      try screen.press(key)
      return screen.rows.filter { !before.contains($0) }.map(\.trimmed)
    }
    #expect(try newRows(after: "x") == ["xDear Ann,"])
    #expect(try newRows(after: "right") == [])
    #expect(try newRows(after: "down") == (isPage ? [] : ["The kettle needs descaling"]))
    #expect(screen.rows[screen.cursor.row] == "The kettle needs descaling")
    let cursor = screen.cursor
    #expect(try newRows(after: "alt+w") == ["The"])
    #expect(screen.cursor == cursor)
  }

  @Test func speakupHearsWhatBackspaceRemovesAndAMessageAfterAnArrow() throws {
    var screen = try Screen("one t^wo", beside: .speakup)
    #expect(try screen.press("backspace") == ["\u{08}\u{1B}[1P"])
    let start = screen.time + 5
    #expect(try printed(screen.press("up")).trimmed == "top")
    #expect(screen.time - start > 0.12)
    #expect(try printed(screen.press("home")).trimmed == "o")
  }

  @Test func goingDownLeavesNoWordOfALongLineUnseen() throws {
    var screen = try Screen(Self.text, beside: .orca)
    var seen = [screen.rows[screen.cursor.row]]
    for _ in 1...5 {
      try screen.press("down")
      seen.append(screen.rows[screen.cursor.row])
    }
    #expect(seen.flatMap { $0.split(separator: " ") } == Self.text.dropFirst().split(whereSeparator: \.isWhitespace))
  }

  @Test func aSentenceIsPrintedOnceAndAnEditSaysOnlyWhatTheRowDoesNot() throws {
    var screen = try Screen("^One.\nTwo is short. Three.", beside: nil)
    #expect(try printed(screen.press("alt+d")).trimmed == "Two is short.")
    #expect(try printed(screen.press("alt+f ctrl+w")).trimmed == "Two , deleted")
    #expect(try printed(screen.press("ctrl+z")) == "Two  undo, restored ")
  }
}
