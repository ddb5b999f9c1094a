import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct PlacesTests {
  @Test func aBookmarkFollowsEditsAndMovedLines() throws {
    var reader = Reader("one\n^two\nthree\n")
    #expect(try reader.keys("alt+shift+m") == ["bookmark set"])
    try reader.keys("up")
    reader.type("zero\n")
    #expect(try reader.keys("alt+pagedown ctrl+end alt+j") == ["two"])
    #expect(reader.marked == "zero\n^two\none\nthree\n")
    #expect(try reader.keys("right alt+shift+m") == ["bookmark removed"])
  }

  @Test(arguments: ["ctrl+end", "alt+h", "ctrl+g 4 enter", "ctrl+f z enter", "alt+t z enter", "alt+m"])
  func goBackReturnsFromAnyJump(keys: String) throws {
    var reader = Reader("one ^(two\n\n\n# z)\n")
    try reader.keys(keys)
    #expect(try reader.keys("alt+z") == ["one two"])
    #expect(reader.marked == "one ^(two\n\n\n# z)\n")
  }

  @Test func findHasAHistory() throws {
    var reader = Reader("^one two")
    try reader.answer("ctrl+f", with: "one")
    try reader.answer("ctrl+f", with: "two")
    #expect(try reader.keys("ctrl+f x up") == ["two"])
    #expect(try reader.keys("down") == ["x"])
    #expect(try reader.keys("up up up") == ["top"])
    try reader.keys("enter")
    #expect(reader.marked == "^one two")
  }

  @Test func aMarkedSelectionSurvivesFind() throws {
    var reader = Reader("^one\ntwo\nthree four\n")
    try reader.keys("ctrl+space")
    #expect(try reader.answer("ctrl+f", with: "four") == ["1 of 1, three four", "3 lines, selected"])
    #expect(reader.document.selectedText == "one\ntwo\nthree ")
  }

  @Test func changesSayTheWordsThatDiffer() throws {
    var reader = Reader("^The quick fox.\nsame\nsame\ngone\nsame again\nf(a)\n")
    #expect(try reader.keys("alt+shift+c") == ["same as the saved file"])
    try reader.keys("alt+f ctrl+delete")
    reader.type("slow ")
    try reader.keys("down down down ctrl+shift+delete down end backspace")
    #expect(try reader.keys("alt+shift+c") == ["wrapped", "quick, changed to, slow, line 1, 1 of 3"])
    #expect(reader.marked.hasPrefix("The ^slow"))
    #expect(try reader.keys("alt+shift+c") == ["gone, removed, line 4, 2 of 3"])
    #expect(try reader.keys("alt+shift+c") == ["right paren, removed, line 5, 3 of 3"])
  }

  @Test(arguments: ["ctrl+shift+delete", "ctrl+a x", "up alt+pagedown"]) func undoPutsABookmarkBack(edit: String) throws
  {
    var reader = Reader("one\nt^wo\nthree\n")
    try reader.keys("alt+shift+m \(edit) ctrl+z ctrl+y ctrl+z alt+< alt+j")
    #expect(try reader.keys("alt+c") == ["w"])
  }

  @Test func frontMatterIsNoHeading() throws {
    var reader = Reader("---\ntitle: Hello\n---\n\n## Q &amp; A ##\n", named: "a.md", isForReading: true)
    try reader.keys("h")
    #expect(try reader.keys("ctrl+l") == ["Q ampersand A, heading level 2"])
  }
}
