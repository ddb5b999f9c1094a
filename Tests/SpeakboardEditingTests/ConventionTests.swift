import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

/// What people who edit by ear expect to hear.
struct ConventionTests {
  @Test(arguments: [
    ("go ^", "backspace", ["space"], "go^"),
    ("^a🍋b", "right", ["lemon"], "a^🍋b"),
    ("^an\u{303}", "right", ["n with tilde"], "a^n\u{303}"),
    ("^añ", "right", ["n with tilde"], "a^ñ"),
    ("a👨‍👩‍👧^", "backspace", ["family: man, woman, girl"], "a^"),
    ("^👍🏽", "ctrl+l", ["thumbs up, medium skin tone"], "^👍🏽"),
    ("^7,25", "ctrl+l", ["7 comma 25"], "^7,25"),
    ("^type ';' here", "ctrl+l", ["type semicolon here"], "^type ';' here"),
    ("^if x <y then [[stop]]", "ctrl+l", ["if x less than y then stop"], "^if x <y then [[stop]]"),
    ("^one\ntwo", "up", ["top"], "^one\ntwo"),
    ("one\n^two", "down", ["bottom"], "one\n^two"),
    ("^one\n\ntwo", "down", ["blank"], "one\n^\ntwo"),
    ("^one\r\ntwo", "end right", ["t"], "one\r\n^two"),
    ("long li^ne\nx\nanother line", "down down", ["another line"], "long line\nx\nanother^ line"),
    ("^can't 3.14 go", "alt+f", ["3.14"], "can't ^3.14 go"),
    ("can't 3.14^", "alt+b alt+b", ["can't"], "^can't 3.14"),
    ("^one\n\ntwo\nthree", "ctrl+down", ["two three"], "one\n\n^two\nthree"),
    ("^Dr. Li left on Jan. 5. Then rain.", "alt+d", ["Then rain."], "Dr. Li left on Jan. 5. ^Then rain."),
    ("f^(\")\", ')', b)", "alt+m", ["right paren"], "f(\")\", ')', b^)"),
    ("^ab", "delete", ["a"], "^b"),
    ("^ab", "backspace", ["top"], "^ab"),
    ("one two^", "ctrl+w", ["two, deleted"], "one ^"),
    ("one\n^two", "ctrl+w", ["new line"], "one^two"),
    ("one\n  ^two", "ctrl+w", ["2 space, deleted"], "one\n^two"),
    ("^one two", "ctrl+shift+right shift+left", ["space, unselected"], "one^ two"),
    ("^one two", "ctrl+space alt+f", ["one, selected"], "one ^two"),
    ("^one two", "ctrl+space alt+f ctrl+x end ctrl+v", ["one, pasted"], "twoone ^"),
    ("one two^", "ctrl+w ctrl+z", ["undo, two, restored"], "one two^"),
    ("one two^", "ctrl+w ctrl+z ctrl+y", ["redo, two, removed"], "one ^"),
    ("^a", "ctrl+c", ["Nothing selected. To quit, press Control q."], "^a"),
    ("^a", "f12", ["F12 does nothing"], "^a"),
    ("^------------", "ctrl+l", ["12 dash"], "^------------"),
    ("^a", "alt+c alt+c", ["alfa"], "^a"),
    ("^é", "alt+c alt+c alt+c", ["latin small letter e with acute, code 00E9"], "^é"),
    ("^a\n    b\n    c", "down", ["4 spaces, b"], "a\n^    b\n    c"),
    ("^a\n    b\n    c", "down down", ["c"], "a\n    b\n^    c"),
  ])
  func keysAreHeard(start: String, keys: String, heard: [String], end: String) throws {
    var reader = Reader(start)
    #expect(try reader.keys(keys) == heard)
    #expect(reader.marked == end)
  }

  @Test func launchSaysTheNameTheLineAndHowToGetHelp() {
    #expect(Reader("First line\nSecond").phrases == ["notes.txt", "First line", "Control e or F1 for help."])
  }

  @Test(arguments: [
    ("both", ["s", "e", "t", "sunset", "space"]), ("characters", ["s", "e", "t", "space"]), ("words", ["sunset"]),
    ("none", []),
  ])
  func echoReadsTheWholeWordFromTheBuffer(echo: String, heard: [String]) {
    var reader = Reader("sun^", settings: ["echo": echo])
    #expect(reader.type("set ") == heard)
  }

  @Test func otherScreenReadersHabitsAreSettings() throws {
    var reader = Reader("^abc", settings: ["caret-speech": "crossed", "delete-speech": "next"])
    #expect(try reader.keys("right") == ["a"])
    #expect(try reader.keys("delete") == ["c"])
  }

  @Test func aLongPasteIsCountedAndIsOneUndoStep() throws {
    var reader = Reader("a\r\nb^")
    #expect(reader.paste(String(repeating: "word\r", count: 120)) == ["600 characters, pasted"])
    #expect(reader.text == "a\r\nb" + String(repeating: "word\r\n", count: 120))
    try reader.keys("ctrl+z")
    #expect(reader.marked == "a\r\nb^")
  }

  @Test func undoGoesBackAWordAtATime() throws {
    var reader = Reader("^")
    reader.type("one two three")
    try reader.keys("ctrl+z")
    #expect(reader.text == "one two ")
  }

  @Test func focusAndEntrySoundDifferent() throws {
    var reader = Reader(.decimal())
    try reader.keys("ctrl+k enter")
    #expect(reader.text == "1")

    let focus = reader.utterances[0]
    #expect(focus.text == "1")
    #expect(focus.cue == nil)
    #expect(!focus.isEdit)

    let entry = reader.utterances[1]
    #expect(entry.text == "1")
    #expect(entry.cue == .entry)
    #expect(entry.isEdit)
  }
}
