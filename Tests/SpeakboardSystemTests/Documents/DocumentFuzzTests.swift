import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardDocuments
@testable import SpeakboardTesting

/// Damages documents at random. What still opens is walked with every kind of command.
@Suite(.needsDocuments) struct DocumentFuzzTests {
  static let html = """
    <h1 id="t">A <br/> title</h1><ol start="2"><li value="3">One<sup><a href="#n">1</a></sup><ul><li><del>Two, three</del></li></ul></li></ol>
    <table><tr><td colspan="2" rowspan="2">Wide <p>cell</p></td><td><img alt="fox"/></td></tr><tr><td lang="fr">été</td></tr></table>
    <span type="pagebreak" title="4"/><pre><code> a\n b</code></pre><p id="n"><a href="#t">Back</a>
    <math><mmultiscripts><mi>x</mi><mn>1</mn><none/><mprescripts/><mn>2</mn></mmultiscripts><mfenced><mi>y</mi></mfenced></math></p>
    """
  static let samples: [SampleDocument] =
    WordProcessorTests.letters + SpreadsheetTests.workbooks + [
      .page(html), .book([html], navigation: "<nav type=\"toc\"><li><a href=\"text/0.xhtml#n\">N</a></li></nav>"),
    ]

  /// Damage to the bytes of XML seldom leaves it well formed, so here the tree is what is damaged.
  @Test(arguments: samples) func aDamagedDocumentIsReadOrRefused(sample: SampleDocument) throws {
    let sandbox = try Sandbox()
    let parser = try XMLLibrary(progress: JobProgress())
    let (name, content) = try #require(sample.parts.sorted { $0.key < $1.key }.max { $0.value.count < $1.value.count })
    // A cell that lands in a million empty rows would fill the text, which has a test of its own.
    let small = content.replacing("1048000", with: "3").replacing("16384", with: "3")
    let root = try #require(
      parser.xml(Array((name == sample.name ? "<p>\(small)</p>" : small).utf8))?.elements.first)
    var random = SeededRandom(seed: content.count)
    var openedCount = 0
    for _ in 0..<fuzzRounds / 10 {
      var damaged = sample
      damaged.parts[name] = Self.xml(of: root, mixingIn: Self.nodes(of: root), random: &random)
      guard let reader = try? sandbox.reader(of: damaged.write(in: sandbox)) else { continue }
      try Self.walk(reader)
      openedCount += 1
    }
    #expect(openedCount > 0)
  }

  @Test func aPageWithDamagedBytesIsReadOrRefused() throws {
    let sandbox = try Sandbox()
    try fuzz(Array(Self.html.utf8)) { bytes in
      guard let opening = try? sandbox.opening(of: sandbox.write("a.html", bytes: bytes)) else { return false }
      Self.checkMarks(of: opening.document.buffer)
      return true
    }
  }

  @Test func aDamagedArchiveGivesItsOwnTextOrNone() throws {
    let sandbox = try Sandbox()
    try SampleDocument.openDocument("<p>Own words</p>").write(in: sandbox)
    try fuzz(sandbox.bytes("a.odt")) { bytes in
      guard let opening = try? sandbox.opening(of: sandbox.write("b.odt", bytes: bytes)) else { return false }
      #expect(opening.document.text == "Own words")
      return true
    }
  }

  @Test(.needsPDF) func aDamagedPDFLayoutGivesTextOrNone() throws {
    let source =
      ".ps 20\nFruit\n.ps 10\n.sp\n\\(bu pear ...... 4\n.TS\nl20 l.\nName\tPrice\nfig\t12\n.TE\n.sp 3\n1\n.bp\n2\n"
    let printed = try Sandbox().run(["sh", "-c", "groff -t -Tpdf | pdftotext -bbox-layout - -"], input: source).output
    try fuzz(Array(printed.replacing("Name", with: "םש").utf8)) { bytes in
      let pages = PDFLine.pages(in: bytes).map { DotLeaders.replacing(in: ReadingOrder.restoring($0)) }
      let layout = PDFLayout(lines: pages.joined())
      let margins = PageMargins(of: pages, bodyHeight: layout.bodyHeight)
      #expect(margins.labels.count == pages.count)
      return "\(margins.pages.map(Ledger.markingCells).flatMap(layout.blocks))".contains("Fruit")
    }
  }

  private static func walk(_ reader: Reader) throws {
    var reader = reader
    checkMarks(of: reader.document.buffer)
    try reader.keys("h i b tab c i g k enter z l d alt+w p s down t enter escape G K B up g space")
    #expect(!reader.phrases.joined().contains { $0.isUnprintable })
  }

  private static func checkMarks(of buffer: TextBuffer) {
    var open = [buffer.whole]
    for mark in buffer.marks?.all ?? [] {
      while open.count > 1, open[open.count - 1].upperBound <= mark.range.lowerBound { open.removeLast() }
      #expect(mark.range.clamped(to: open[open.count - 1]) == mark.range)
      #expect(mark.inner.clamped(to: mark.range) == mark.inner)
      open.append(mark.range)
    }
  }

  private static func nodes(of node: XMLNode) -> [XMLNode] { [node] + node.children.flatMap(nodes) }

  /// Here and there, a node is lost, doubled, renamed or given one of `others`, and a value is made wild.
  private static func xml(of node: XMLNode, mixingIn others: [XMLNode], random: inout SeededRandom) -> String {
    guard !node.isText else { return node.text }
    var node = node
    switch others.isEmpty ? -1 : random.number(below: 40) {
    case 0: node.children = Array(node.children.dropFirst())
    case 1: node.children += node.children.suffix(1)
    case 2: node.name = random.pick(others.filter { !$0.isText }).name
    case 3, 4: node.children.insert(XMLNode(text: xml(of: random.pick(others), mixingIn: [], random: &random)), at: 0)
    default: break
    }
    let attributes = node.attributes.map { name, value in
      " \(name)=\"\(random.number(below: 8) == 0 ? random.pick(["-1", "0", "99", "9223372036854775807", "", "A0"]) : value)\""
    }
    let inside = node.children.map { xml(of: $0, mixingIn: others, random: &random) }
    return "<\(node.name)\(attributes.joined())>\(inside.joined())</\(node.name)>"
  }
}
