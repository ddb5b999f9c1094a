import Foundation
import SpeakboardHarness
import SpeakboardRandom

/// Opening a book that has never been opened, and going to its last line.
struct BookBench {
  private struct Opening {
    let seconds: Double
    let megabytes: Int
  }

  private static let lastLine = "Here the tale ends."
  private static let chapterSize = 20_000

  let sandbox: Sandbox

  func run() throws {
    try writeBook("small.epub", bytes: 500_000)
    try writeBook("large.epub", bytes: 5_000_000)
    let pandoc = try (0..<3).map { _ in try seconds { try sandbox.run(["pandoc", "-t", "plain", "small.epub"]) } }
    let small = try (0..<5).map { try open("small.epub", as: "small-\($0).epub") }
    let large = try (0..<5).map { try open("large.epub", as: "large-\($0).epub") }
    let time = small.map(\.seconds).median
    Report.ratio("A book of 0.5 MB to its last line, median", time, to: "pandoc", pandoc.median, goal: 0.1)
    Report.ratio("A book of 5 MB, median", large.map(\.seconds).median, to: "0.5 MB", time, goal: 12)
    Report.goal(
      "Peak memory with the book of 5 MB: \(large[0].megabytes) MB, against \(small[0].megabytes). Goal 12 times.",
      isMet: large[0].megabytes <= 12 * small[0].megabytes)
  }

  /// Each run has a copy under a name of its own, so that nothing is remembered of it.
  private func open(_ book: String, as name: String) throws -> Opening {
    try sandbox.write(name, bytes: sandbox.bytes(book))
    let start = Date()
    let terminal = try PseudoTerminal(speakboard: "read", name, in: sandbox)
    try terminal.expect("for help")
    try terminal.send("G", expecting: Self.lastLine)
    return Opening(seconds: Date().timeIntervalSince(start), megabytes: terminal.peakMegabytes)
  }

  private func writeBook(_ name: String, bytes: Int) throws {
    var random = SeededRandom(seed: 1)
    let count = bytes / Self.chapterSize
    var chapters: [String] = []
    for number in 1...count {
      var body = "<h1>Chapter \(number)</h1>"
      var size = 0
      while size < Self.chapterSize {
        let sentences = (0..<4).map { _ in random.pick(Prose.sentences) }
        body +=
          "<p id=\"p\(size)\"><em>\(sentences[0])</em> \(sentences[1...].joined(separator: " "))<sup><a href=\"#p0\">1</a></sup></p>"
        size += sentences.joined(separator: " ").utf8.count
      }
      chapters.append("c\(number).xhtml")
      let ending = number == count ? "<p>\(Self.lastLine)</p>" : ""
      try sandbox.write(
        "c\(number).xhtml", "<html xmlns=\"http://www.w3.org/1999/xhtml\"><body>\(body)\(ending)</body></html>")
    }
    let items = chapters.map { "<item id=\"\($0)\" href=\"\($0)\" media-type=\"application/xhtml+xml\"/>" }.joined()
    let spine = chapters.map { "<itemref idref=\"\($0)\"/>" }.joined()
    try sandbox.write(
      "book.opf",
      "<package xmlns=\"http://www.idpf.org/2007/opf\"><metadata/><manifest>\(items)</manifest><spine>\(spine)</spine></package>"
    )
    try sandbox.write(
      "META-INF/container.xml",
      "<container xmlns=\"urn:oasis:names:tc:opendocument:xmlns:container\"><rootfiles><rootfile full-path=\"book.opf\"/></rootfiles></container>"
    )
    try sandbox.run(["zip", "-q", name, "META-INF/container.xml", "book.opf"] + chapters)
  }
}
