import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// The proofreader on a book that others wrote and edited.
struct ProofreadBookTests {
  static let book = Unpacked.root + "/usr/share/doc/debian-policy/policy.epub"

  /// Every alarm counts as false, though the book has a few true slips.
  @Test(.needs("pandoc", book)) func aBookRaisesFewerThanOneAlarmIn2000Words() throws {
    let text = try Sandbox().run(["pandoc", Self.book, "--to", "gfm-raw_html"]).output
    let words = text.split(whereSeparator: \.isWhitespace).count { $0.contains(where: \.isLetter) }
    try #require(words > 50_000)
    let buffer = TextBuffer(text + "\n\nThe last line , alone, is spoilt on purpose.\n")
    let proofreader = Proofreader(language: .english, syntax: Syntax.of(buffer, named: "policy.md"))
    let slips = proofreader.slips(in: buffer.whole, of: buffer)
    #expect(slips.last?.range.lowerBound == text.utf8.count + "\n\nThe last line".utf8.count)
    #expect((slips.count - 1) * 2000 < words)
  }
}
