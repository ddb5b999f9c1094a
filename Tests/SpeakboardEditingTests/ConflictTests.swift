import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct ConflictTests {
  static let text = """
    <<<<<<< HEAD
    red
    ||||||| start
    grey
    =======
    blue
    >>>>>>> paint
    middle
    <<<<<<< HEAD
    =======
    new
    >>>>>>> paint

    """

  @Test func aTypedLetterChoosesTheSameWhateverTheBranchIsCalled() throws {
    var reader = Reader("^<<<<<<< HEAD\na\n=======\nb\n>>>>>>> bugfix\n")
    #expect(try reader.keys("f1").joined().contains("F8 chooses a side"))
    try reader.keys("escape f8 b enter")
    #expect(reader.text == "a\nb\n")
  }

  @Test func conflictsAreToldOnOpeningAndSaving() throws {
    var reader = Reader(Self.text)
    #expect(reader.phrases.contains("2 merge conflicts. Alt Shift k goes to them."))
    #expect(try reader.keys("ctrl+s") == ["Saved notes.txt", "2 merge conflicts. Alt Shift k goes to them."])
  }

  @Test func eachSideIsHeardByName() throws {
    var reader = Reader(Self.text)
    #expect(
      try reader.keys("alt+shift+k") == [
        "conflict, 1 of 2, line 1", "ours, HEAD: red", "theirs, paint: blue", "F8 chooses.",
      ])
    #expect(try reader.keys("alt+shift+w") == ["red, changed to, blue"])
    let lines = try (0..<5).flatMap { _ in try reader.keys("down") }
    #expect(lines == ["common base, start", "grey", "theirs, paint", "blue", "end of conflict"])
    #expect(try reader.keys("alt+shift+k")[1] == "ours, HEAD: no lines")
    #expect(try reader.keys("alt+shift+k").prefix(2) == ["wrapped", "conflict, 1 of 2, line 1"])
  }

  @Test(arguments: [("ours", "red\n"), ("theirs", "blue\n"), ("both", "red\nblue\n")])
  func aSideIsKeptInOneUndoStep(side: String, kept: String) throws {
    for lineEnd in ["\n", "\r\n"] {
      let text = Self.text.replacing("\n", with: lineEnd)
      var reader = Reader(text)
      #expect(try reader.answer("ctrl+p", with: "keep-" + side) == ["\(side) kept, 1 conflict left"])
      #expect(reader.text.hasPrefix((kept + "middle\n<<<").replacing("\n", with: lineEnd)))
      #expect(try reader.answer("ctrl+p", with: "keep-" + side) == ["Not in a conflict. Alt Shift k goes to one."])
      #expect(try reader.keys("ctrl+z") == ["undo, Keep \(side)"])
      #expect(reader.text == text)
    }
  }

  @Test func sidesThatSoundAlikeAreToldApart() throws {
    var reader = Reader("<<<<<<< a\nx\n=======\n  x\n>>>>>>> b\n")
    #expect(try reader.keys("alt+shift+k").contains("indented"))
  }

  @Test func aConflictWithUnclearSidesIsNotResolved() throws {
    let text = "<<<<<<< a\nHeading\n=======\nx\n=======\ny\n>>>>>>> b\n"
    var reader = Reader(text, named: "a.md")
    #expect(try reader.perform(.keepOurs) == ["One of its markers is missing or doubled. Edit it by hand."])
    #expect(reader.text == text)
  }

  @Test func aMarkerThatWasLeftBehindIsToldOnSaving() throws {
    var reader = Reader("<<<<<<< a\n=======\ny\n>>>>>>> b\n")
    #expect(
      try reader.keys("ctrl+shift+delete ctrl+shift+delete ctrl+s").last == "1 merge conflict. Alt Shift k goes there.")
  }

  @Test(arguments: ["Heading\n=======\n", ">>>>>>> deep in a mail\n", "a <<<<<<< b\n", "<<<<<<< Title >>>>>>>\n"])
  func otherSignsAreNoConflict(text: String) throws {
    var reader = Reader(text)
    #expect(try reader.keys("alt+shift+k") == ["no merge conflicts"])
  }

  @Test func aMarkerIsFoundAcrossThePiecesOfAnEditedText() {
    let text = "x\n<<<<<<< a\n=======\n>>>>>>> b\n"
    for cut in 0...text.count {
      var buffer = TextBuffer(String(text.prefix(cut)))
      buffer.replace(cut..<cut, with: ArraySlice(text.dropFirst(cut).utf8))
      #expect(Conflict.all(in: buffer).map(\.isWhole) == [true])
    }
  }
}
