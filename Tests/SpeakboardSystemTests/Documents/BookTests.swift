import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardTesting

@Suite(.needsDocuments) struct BookTests {
  @Test func everyChapterIsReadOrNamed() throws {
    var book = SampleDocument.book(
      ["<section type='titlepage'>Ferry</section>", "Lost", "<p>a&nbsp;loose<br>tag", "Notes"], outside: 1)
    book.parts["book/text/1.xhtml"] = nil
    #expect(try book.heard() == ["Ferry.", "a part is missing or damaged here", "a loose", "tag.", "Notes"])
  }

  @Test func theOutlineIsTheBooksOwn() throws {
    let entries = "<li><a href='text/0.xhtml'>Ferry</a><ol><li><a href='text/1.xhtml#i'>Inn</a></li></ol></li>"
    var reader = try SampleDocument.book(
      ["Water.", "Road. <b id='i'>Beer.</b>"], navigation: "<nav type='toc'><ol>\(entries)</ol></nav>"
    ).reader()
    #expect(try reader.keys("t down") == ["Inn, heading level 2, 2 of 2"])
    try reader.keys("enter")
    #expect(reader.marked.hasSuffix("^Beer."))
  }

  @Test func printPagesAreSilentUntilAskedFor() throws {
    let chapter =
      "<p><a type='pagebreak' title='xii'/>Before.</p><p>She bought <span type='pagebreak'>41</span> eggs.</p>"
    var reader = try SampleDocument.book([chapter]).reader()
    #expect(reader.readingOn() == ["Before.", "She bought eggs."])
    #expect(try reader.answer("#", with: "41") == ["page 41, eggs."])
    #expect(try reader.keys("i").first?.hasPrefix("page 41, line 3") == true)
    #expect(try reader.answer("#", with: "9") == ["No such page. They go from xii to 41."])
    #expect(try reader.answer("#", with: "XII") == ["page xii, Before."])
  }

  @Test func aNoteInAnotherFileIsFollowed() throws {
    var reader = try SampleDocument.book([
      "Sheep<a type='noteref' href='../text/1.xhtml#n%201'>7</a>", "<p>One</p><p id='n 1'>Ewes.</p>",
    ]).reader()
    #expect(try reader.keys("enter") == ["Ewes."])
    #expect(try reader.keys("z") == ["Sheep, note 7"])
  }

  @Test func noEntityIsExpanded() throws {
    let sandbox = try Sandbox()
    let secret = try sandbox.write("secret", "Private")
    var book = SampleDocument.book([""])
    book.parts["book/text/0.xhtml"] =
      "<!DOCTYPE html [<!ENTITY far SYSTEM 'file://\(secret)'>]><html><p>Own &far;</p></html>"
    #expect(try sandbox.opening(of: book.write(in: sandbox)).document.text == "Own &far;")
  }

  @Test func aLockedBookIsRefused() throws {
    let sandbox = try Sandbox()
    var book = SampleDocument.book(["Noise"])
    book.parts["META-INF/encryption.xml"] = "<e><CipherReference URI='book/text/0.xhtml'/></e>"
    #expect(sandbox.refusal(of: try book.write(in: sandbox)) == "it is locked by a password or by copy protection")
  }

  /// The archive only states the size. Had it been unpacked first, it would be called damaged.
  @Test func anArchiveThatUnpacksPastTheLimitIsRefusedUnread() throws {
    let sandbox = try Sandbox()
    try SampleDocument.openDocument("<p>Text</p>").write(in: sandbox)
    var bytes = try sandbox.bytes("a.odt")
    let entry = try #require(bytes[...].offsets(of: [0x50, 0x4B, 1, 2]).first)
    bytes[entry + 27] = 0x7F
    #expect(sandbox.refusal(of: try sandbox.write("a.odt", bytes: bytes)) == "it unpacks to more than 128 megabytes")
  }
}
