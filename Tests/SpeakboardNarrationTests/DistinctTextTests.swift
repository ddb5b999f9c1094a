import SpeakboardCore
import Testing

@testable import PortableSupport

/// The marks and the white space that tell one text from another.
struct DistinctTextTests {
  func say(_ text: String, in name: String) -> String {
    let syntax = name == "terminal" ? Syntax.terminal : Syntax.of(TextBuffer(""), named: name)
    let line = name == "terminal" ? Borders.removed(from: text) : text
    return environment().styled(Style(syntax: syntax)).narrator.text(.text(line))
  }

  @Test(arguments: [
    ("rm -r ./build", "rm dash r, dot slash build"), ("cp a ../b", "cp a dot dot slash b"),
    ("rm -r / build", "rm dash r, slash space build"), ("either / or", "either slash or"),
    ("ann_lee@example.org", "ann underscore lee at example dot org"),
    ("(ann-lee@example.org).", "ann dash lee at example dot org."), ("app.2.log", "app dot 2 dot log"),
    ("use --no-speech, then", "use dash dash no dash speech, then"), ("in a/.. or", "in a slash dot dot or"),
    ("1.0-beta, 3.5-inch", "1.0 dash beta, 3.5 inch"), ("/a/1,234", "slash a slash 1 comma 234"),
    ("wait...what, e.g. this", "wait... what, e. g. this"), ("20 1", "20, 1"),
    ("Ann\t\t3", "Ann, blank, 3"), ("Ann Lee\t3\t", "Ann Lee, 3, blank"), ("type \" \" here", "type space here"),
    ("(see [1]) now", "see 1 now"), ("C/ Mayor", "C slash Mayor"),
    ("call `f[x]` now", "call f left bracket x right bracket now"), (" M a.md", "space M a dot md"),
    ("{a: [1], b: ()}", "left brace a: left bracket 1 right bracket, b: left paren right paren right brace"),
  ])
  func inProse(text: String, printed: String) { #expect(say(text, in: "a.txt") == printed) }

  @Test(arguments: [
    ("\"\"", "quote quote"), ("\" \"", "quote space quote"), ("\"a  b \"", "quote a 2 spaces b space quote"),
    ("\"Hello World\"", "quote Hello World quote"), ("\"HelloWorld\"", "quote HelloWorld quote"),
    ("'a,\tb'", "apostrophe a comma tab b apostrophe"), ("it's", "it apostrophe s"),
    ("f(1,234)", "f left paren 1 comma 234 right paren"), ("0 0", "0 space 0"), ("x = –5", "x equals en dash 5"),
    ("a \\ ", "a backslash space"), ("a\t\tb", "a 2 tabs b"), ("a  =  b", "a equals b"), ("a / b", "a slash b"),
    ("rm -r / b", "rm dash r, slash space b"),
  ])
  func inCode(text: String, printed: String) { #expect(say(text, in: "a.py") == printed) }

  @Test(arguments: [
    (" M a.md", "space M a dot md"), ("M  a.md", "M space a dot md"), (">>>>>>> main", "7 greater main"),
    ("++=======", "plus plus 7 equals"), ("#### Title", "4 hash Title"), ("+----", "plus 4 dash"), ("----", "4 dash"),
    ("||||||| base", "7 bar base"),
    ("a | 6 ++++++", "a bar 6 6 plus"), ("==== 3 passed ====", "3 passed"), (">>> rm a *", "3 greater rm a, star"),
    ("{'a': [1, 2]}", "brace tick a tick colon bracket 1 comma 2 close close"),
    ("f(x]", "f left paren x right bracket"),
    ("error: it isn't up-to-date.", "error: it isn't up dash to dash date."), ("b'ab'", "b tick ab tick"),
    ("Traceback (most recent call last):", "Traceback (most recent call last):"), ("Loading...", "Loading ellipsis"),
    ("no ‘a_b’ <x>", "no tick a under b tick less x greater"), ("saved in /tmp (twice)", "saved in slash tmp (twice)"),
    ("cd /tmp", "cd, slash tmp"),
    ("print('a  b')", "print paren tick a 2 spaces b tick close"),
    ("---------- 1 root Jan 20 06:05 a", "no access 1 root Jan 20, 6 oh 5 a"), ("6:05 16 23", "6 colon 05 16, 23"),
    ("$5.00 for 5 km", "dollar 5.00 for 5 km"),
  ])
  func inATerminal(text: String, printed: String) { #expect(say(text, in: "terminal") == printed) }

  @Test func aHashIsSaidByItsDigits() {
    let narrator = environment().styled(Style(syntax: .terminal)).narrator
    #expect(narrator.utterance(.text("ab24206")).runs.map(\.text).joined() == "ab2 4 2 0 6")
  }

  @Test func anOrdinalInATerminalIsNotSpelt() {
    let narrator = environment().styled(Style(syntax: .terminal)).narrator
    #expect(narrator.utterance(.text("the 2nd run")).runs.map(\.text).joined() == "the 2nd run")
  }

  @Test func aLineInFullTellsEverySpaceAndCapital() {
    let said = environment().narrator.text(.inFull("\tThe  URLs of McDonald, iOS "))
    #expect(
      said == "tab cap The 2 spaces all caps URL s space of space cap Mc cap Donald comma space i all caps OS space")
  }
}
