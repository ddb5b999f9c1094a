import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct MarkdownTests {
  @Test(arguments: [
    ("    code\n---\n\n- # Inside\n", ["Inside, heading level 1"]),
    ("1. ```\n   # code\n   ```\n# After\n", ["After, heading level 1"]),
    ("````\n```\n# code\n````\n## After ##\n", ["After, heading level 2"]),
    ("> Two\n> *lines*\n> ===\n\n> Lazy\n---\n", ["Two lines, heading level 1"]),
    ("<!--\n# note\n-->\n<div>\n# raw\n\n-\t# Tab\n", ["Tab, heading level 1"]),
    ("[a]: b\n===\n\n#no\n\\# no\n\n####### no\n", []),
  ]) func headingsAreThoseOfCommonMark(text: String, headings: [String]) throws {
    var reader = Reader("Top\n\n" + text, named: "a.md", isForReading: true)
    #expect(try (0...headings.count).flatMap { _ in try reader.keys("h") } == headings + ["no more headings"])
  }

  @Test func entitiesAndTasksAreWords() {
    let text = "Caf&eacute;&nbsp;&#x41;n `&lt;`\n\n- [x] milk\n- [ ] eggs\n\n1. [X] tea"
    let heard = Reader(text, named: "a.md", isForReading: true).readingOn()
    #expect(heard == ["Café An ampersand lt semicolon.", "done, milk", "not done, eggs.", "1. done, tea"])
  }

  @Test func struckTextIsSaidToBeSo() {
    let heard = Reader("Do ~~not~~ pay.\n\nA | B\n-|-\n~~600~~900 | 1", named: "a.md", isForReading: true).readingOn()
    #expect(heard == ["Do, struck out not, pay.", "A, B", "struck out 600, 900, 1"])
  }

  @Test func lettersGoToLinksListsAndTables() throws {
    let text = "See [the end](#the-end) and [out][o].\n\n- a1\n- b1\n\nA | B\n-|-\n\n# The end\n\n[o]: http://a.org\n"
    var reader = Reader(text, named: "a.md", isForReading: true)
    #expect(try reader.keys("k") == ["the end, link"])
    #expect(try reader.keys("enter") == ["The end, heading level 1"])
    #expect(try reader.keys("z k enter") == ["leads outside this document, to http://a.org"])
    #expect(try reader.keys("l") == ["list, a1"])
    #expect(try reader.keys("l") == ["no more lists"])
    #expect(try reader.keys("b") == ["table, A, B"])
  }
}
