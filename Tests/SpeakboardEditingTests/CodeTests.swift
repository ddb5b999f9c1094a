import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct CodeTests {
  @Test func whereAmINamesTheEnclosingDefinitions() throws {
    var reader = Reader(samplePython, named: "a.py")
    #expect(try reader.keys("alt+h alt+h") == ["total, line 3"])
    #expect(try reader.keys("ctrl+g 9 enter alt+i")[0].hasPrefix("in total, in Cart, line 9"))
    #expect(try reader.keys("ctrl+g 1 4 enter alt+i")[0].hasPrefix("line 14"))
    #expect(try reader.keys("ctrl+g 2 enter alt+shift+h") == ["no more definitions"])
  }

  @Test func movesFollowIndentation() throws {
    var reader = Reader(samplePython, named: "a.py")
    #expect(try reader.keys("ctrl+g 6 enter alt+shift+i") == ["i"])
    #expect(try reader.keys("alt+y") == ["8 spaces, return 0"])
    #expect(try reader.keys("alt+y") == ["end of block"])
    #expect(try reader.keys("alt+shift+t alt+shift+t") == ["no indent, class Cart colon"])
  }

  @Test(arguments: [
    ("if a:\n^  b\n\n  c\nd", "shift+down shift+down shift+down tab", "if a:\n    b\n\n    c\nd", "3 lines, 4 spaces"),
    ("a\n\tb\n^c", "shift+end tab", "a\n\tb\n\tc", "1 tab"),
    ("a\n    ^b", "shift+tab", "a\nb", "outdented, no indent"),
    ("^  a\n\n    b", "ctrl+a alt+/", "  # a\n\n  #   b", "commented, 3 lines"),
    ("  # ^a", "alt+/", "  a", "uncommented"),
    ("a\n^b", "ctrl+shift+delete", "a", "b, deleted"),
    ("^a\nb\nc\n", "shift+down shift+down ctrl+shift+delete", "c\n", "2 lines, deleted"),
    ("^a\nb", "alt+pagedown", "b\na", "below b"),
    ("a\nb^", "alt+pageup", "b\na", "above a"),
    ("^a\nb\nc\nd\n", "shift+down shift+down alt+pagedown alt+pagedown", "c\nd\na\nb\n", "below d"),
    ("^one two\n", "ctrl+delete", "two\n", "one, deleted"),
  ]) func aLineCommandIsSaidAndCanBeUndone(text: String, keys: String, result: String, heard: String) throws {
    for lineEnd in ["\n", "\r\n"] {
      var reader = Reader(text.replacing("\n", with: lineEnd), named: "a.py")
      let before = reader.text
      #expect(try reader.keys(keys) == [heard])
      #expect(reader.text == result.replacing("\n", with: lineEnd))
      try reader.keys(keys.hasSuffix("alt+pagedown alt+pagedown") ? "ctrl+z ctrl+z" : "ctrl+z")
      #expect(reader.text == before)
    }
  }

  @Test(arguments: [
    ("a.py", "^", "tab tab", "\t\t^", "2 tabs"),
    ("a.py", "if a:\n  b^", "enter tab", "if a:\n  b\n    ^", "4 spaces"),
    ("a.py", "if a:\n    b\n ^c", "tab", "if a:\n    b\n    ^c", "4 spaces"),
    ("a.py", "if a:\n    b^", "tab", "if a:\n    b   ^", "3 spaces"),
    ("a.py", "if a:\n    b^", "enter enter", "if a:\n    b\n\n    ^", "new line"),
    ("a.c", "{\n\ta^", "enter tab", "{\n\ta\n\t\t^", "2 tabs"),
    ("a.yml", "a:^", "enter tab", "a:\n  ^", "2 spaces"),
    ("Makefile", "A = 1 \\\n  2\nall:^", "enter tab", "A = 1 \\\n  2\nall:\n\t^", "1 tab"),
    ("fstab", "a\n  b^", "tab", "a\n  b\t^", "tab"),
    ("a.txt", "a\n  b^", "enter tab", "a\n  b\n\t^", "tab"),
  ]) func indentationFollowsTheFile(name: String, text: String, keys: String, result: String, heard: String) throws {
    var reader = Reader(text, named: name)
    #expect(try reader.keys(keys).last == heard)
    #expect(reader.marked == result)
  }

  @Test(arguments: [
    ("a.c", "int f() ^{\ng(); // }\n@}"), ("a.c", "^{ /* }\n} */ \"// }\" @}"), ("a.c", "// ^(a\n// b@)\n)"),
    ("a.py", "^(a, # )\n'b)', \"\"\"\n)\"\"\"@)"), ("a.rs", "fn f<'a>^(x: &'a str@)"), ("a.sh", "^{ echo $# ${#a}; @}"),
    ("a.el", "^(f '(a) '(b) ; )\n@)"), ("a.txt", "^(it's 5\" long, isn't it@)"), ("a.js", "^(/\\/\\//, '\\')'@)"),
    ("a.swift", #"f^("\(g(")"))", b@)"#), ("a.js", #"f^(/\)/g, ""@)"#), ("a.cpp", #"f^(R"(")", b@)"#),
    ("a.cpp", #"f^(R"x(a ")" b)x", 2@)"#), ("a.cpp", "f^(1'000, ')', u8')'@)"), ("a.js", "f^(`a ) ${g(`)`)}`, 2@)"),
    ("a.js", "f^(s.split(/[)/]+/), /[(]/@)"), ("a.c", "f^(a / (b) / c@)"),
  ]) func bracketsInCommentsAndStringsAreSkipped(name: String, text: String) throws {
    var reader = Reader(text.replacing("@", with: ""), named: name)
    try reader.keys("alt+m")
    #expect(reader.marked == text.replacing("^", with: "").replacing("@", with: "^"))
    try reader.keys("alt+m")
    #expect(reader.marked == text.replacing("@", with: ""))
  }

  @Test func wordsMayBeThePartsOfAName() throws {
    let text = "^maxLineWidth HTTPServer __max_width"
    var reader = Reader(text, named: "a.py", settings: ["name-parts": "on"])
    #expect(try reader.stops(of: "alt+f") == "max|Line|Width |HTTP|Server |__|max_|width")
    #expect(try reader.keys("alt+f") == ["Line"])
    #expect(try Reader(text, named: "a.py").stops(of: "alt+f") == "maxLineWidth |HTTPServer |__max_width")
  }

  @Test func aCommentMayHaveAClosingMark() throws {
    var reader = Reader("^a { }", named: "a.css")
    try reader.keys("alt+/")
    #expect(reader.text == "/* a { } */")
    try reader.keys("alt+/")
    #expect(reader.text == "a { }")
  }

  @Test func theLastLineStaysAboveTheFinalLineEnd() throws {
    var reader = Reader("a\n^b\n")
    #expect(try reader.keys("alt+pagedown") == ["bottom"])
  }

  @Test func helpInARebaseStartsWithItsKeys() throws {
    var reader = Reader("pick 1 a\n", named: "git-rebase-todo")
    #expect(try reader.keys("f1").joined().contains("Alt Shift q cancels the rebase"))
  }
}
