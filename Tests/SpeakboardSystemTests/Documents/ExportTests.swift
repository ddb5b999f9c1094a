import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import SpeakboardSystem
import Testing

@testable import LinuxSupport
@testable import SpeakboardDocuments

@Suite(.needsDocuments, .needs("pandoc")) struct ExportTests {
  private static let formats: [ExportFormat] = [.docx, .odt, .html, .epub]
  private static let picture = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"

  private let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  private func request(_ text: String, _ kind: FileKind = .markdown, as format: ExportFormat) -> ExportRequest {
    ExportRequest(
      Document(TextBuffer(text)), kind: kind, source: sandbox.path(kind == .table ? "text.csv" : "text"),
      target: "~/out." + format.rawValue, format: format, language: "en-GB")
  }

  @discardableResult
  private func export(_ request: ExportRequest, progress: JobProgress = JobProgress()) throws -> ExportSummary {
    try PandocExporter(variables: sandbox.environment).export(request, progress: progress)
  }

  private func text(of format: ExportFormat) throws -> String {
    let formats = DocumentFormats(variables: sandbox.environment, locale: .english)
    let path = sandbox.path("out." + format.rawValue)
    let buffer = try formats.document(at: path, encoding: nil, progress: JobProgress()).document.buffer
    return buffer.string(in: buffer.whole)
  }

  private func words(in text: String) -> [String] { text.split(whereSeparator: \.isWhitespace).map(String.init) }

  /// Puts a shell script on the path, in place of a converter.
  private func install(_ name: String, _ script: String) throws {
    chmod(try sandbox.write("bin/" + name, "#!/bin/sh\n" + script + "\n"), 0o755)
    sandbox.environment["PATH"] = sandbox.path("bin") + ":" + sandbox.environment["PATH", default: ""]
  }

  @Test(arguments: formats) func anyPlainTextComesBackWordForWord(format: ExportFormat) throws {
    let signs = ##"* ** # _ $x$ <b> </b> <!-- \ \input 1986. @ann " ' -- --- ... &amp; [a](b) ![c](d) [^1] ``` | > ~~"##
    let pieces = words(in: signs) + ["word", "Word", "é", "日本", "שלום", "😀", "☐", "http://a.example"]
    let gaps = ["", " ", " ", " ", " ", " ", " ", " ", "  ", "\t", "\n", "\n\n", "\n    ", "\r\n"]
    var random = SeededRandom(seed: format.rawValue.utf8.reduce(0) { $0 + Int($1) })
    let typed: String = (0..<2000).map { _ in random.pick(pieces) + random.pick(gaps) }.joined()
    let summary = try export(request(typed, .prose, as: format))
    let added: [String] = format == .epub ? ["out", "#", "out"] : []
    #expect(try words(in: text(of: format)) == added + words(in: typed))
    #expect(summary.missingWords == [])
    #expect(summary.addedTitle == added.first)
    let counts: [Int] = [summary.lists, summary.links, summary.tables, summary.notes, summary.pictures]
    #expect(counts == [0, 0, 0, 0, 0])
  }

  @Test(arguments: [FileKind.prose, .markdown]) func aLetterKeepsItsShortLinesAndJoinsItsWrappedOnes(kind: FileKind)
    throws
  {
    let wrapped = "Thank you for your letter of the third of May, in which you asked about\nthe rent for the flat."
    let letter = "Ann Lee\n12 High Street\nLeeds\n\n\(wrapped)\n\nYours,\nBob"
    try export(request(letter, kind, as: .docx))
    #expect(try text(of: .docx).trimmed == letter.replacing("about\n", with: "about "))
  }

  @Test(arguments: formats) func whatMarkdownHoldsIsCounted(format: ExportFormat) throws {
    try sandbox.write("my cat.gif", bytes: Array(try #require(Data(base64Encoded: Self.picture))))
    let report = """
      # Report

      See [the site](https://a.example)[^n] and ![a cat](my%20cat.gif) and [costs](#costs).

      - [x] one
        - two

      ## Costs

      | Item | Price |
      |---|---|
      | Tea | $3 and $4 |

      [^n]: A note.
      """
    let summary = try export(request(report, as: format))
    let counts = [summary.headings, summary.lists, summary.tables, summary.links, summary.notes, summary.pictures]
    #expect(counts == [2, 1, 1, 2, 1, 1])
    #expect(summary.missingWords + summary.missingPictures == [])
    #expect(try text(of: format).contains("[a cat]"))
  }

  @Test func whatAParserWouldDropIsKeptOrTold() throws {
    let typed = """
      ---
      title: Rent: a history
      tags: [money]
      ---
      Dear <name>, <b>pay</b> the <table> ![plan](gone.png) [here](notes.md).<!-- or else -->\u{1B}

      <div><h2>Terms</h2></div>

      | a |
      |---|
      | b | surplus |

      [^unused]: Forgotten.

      [//]: # (remark)
      """
    let summary = try export(request(typed, as: .docx))
    let read = try text(of: .docx)
    let kept = ["Rent: a history", "Dear <name>, pay the <table> [plan] here (notes.md).", "## Terms", "surplus"]
    #expect((kept + ["Forgotten."]).filter { !read.contains($0) } == [])
    let counts: [Int] = [summary.tagsAsText, summary.hiddenParts, summary.linksAsText, summary.controlCharacters]
    #expect(counts == [2, 2, 1, 1])
    #expect(summary.unusedFields == ["tags"])
    #expect(summary.missingPictures == ["gone.png"])
    #expect(summary.missingWords == [])
  }

  @Test func anOpenDocumentListKeepsItsFirstNumber() throws {
    try export(request("5. five\n6. six", as: .odt))
    #expect(try text(of: .odt).trimmed == "5. five\n6. six")
  }

  @Test(arguments: [ExportFormat.docx, .odt]) func numbersStayAsTheyWereTyped(format: ExportFormat) throws {
    let typed = "1999. moved\n2024. back\n2025. here\n\nIn the year\n2030. it is 2*3*4 or x*2*3."
    try export(request(typed + "\n\n1. a\n1. b\n2. c\n\t1. d\n\t3. e\n\n> 5. f\n> 9. g", as: format))
    #expect(words(in: try text(of: format)) == words(in: typed + " 1. a 2. b 2. c 1. d 3. e 5. f 9. g"))
  }

  @Test(arguments: [
    (
      "a[^1]\n\n[^1]: note\n\n    3. x\n    8. y\n\n    ```\n    1. p\n    5. q\n    ```",
      ["3. x", "8. y", "1. p\n5. q"]
    ),
    ("1.\n2. x\n4. y\n7.\n8. z", ["2. x", "4. y", "8. z"]),
  ]) func numbersStayInANoteAndAfterAnEmptyItem(typed: String, items: [String]) throws {
    try export(request(typed, as: .docx))
    let made = try text(of: .docx)
    for item in items { #expect(made.contains(item), "\(made)") }
  }

  @Test func aNoteInsideANoteStaysAsText() throws {
    let summary = try export(request("Rent[^a]\n\n[^a]: See [^a] and [^b].\n[^b]: Inner.", as: .odt))
    #expect(try text(of: .odt).trimmed == "Rent[1]\n\n[^b]: Inner.\n\n[1] See [^a] and [^b].")
    #expect(summary.notes == 1)
  }

  @Test func aPageStandsAloneAndRunsNothing() throws {
    try sandbox.write("key.png", "not a picture")
    let typed = """
      <p onclick="run()"><span onclick="run()">Hello</span> <img src="http://a.example/b.png" alt="far"></p>

      <script>run()</script>

      <iframe src="frame.html"></iframe>

      [press](javascript:go) ![](key.png)
      """
    let summary = try export(request(typed, as: .html))
    let page = try sandbox.text("out.html")
    #expect(["run()", "<iframe", "<img", "href", "http"].filter(page.contains) == [])
    #expect([#"<html lang="en-GB" dir="ltr">"#, #"charset="utf-8""#, "<title>out</title>"].allSatisfy(page.contains))
    #expect(summary.missingPictures == ["http://a.example/b.png", "key.png"])
    #expect(try text(of: .html).hasPrefix("Hello [far]"))
  }

  @Test func cellsBecomeATableAndCodeKeepsItsLines() throws {
    #expect(try export(request("Name,Town\n\"Lee, Ann\",Leeds,extra\n", .table, as: .odt)).tables == 1)
    #expect(try text(of: .odt).contains("Lee, Ann | Leeds | extra"))
    let code = "if a < b:\n    # *why*\n\tgo()"
    try export(request(code, .code, as: .html))
    #expect(try text(of: .html).trimmed == code)
  }

  @Test func aWordIsMissingOnlyIfItsLettersAre() {
    #expect(MissingWords.of("pay 5 € to the the bank", in: "pay 5 to the bank") == ["€", "the"])
    #expect(MissingWords.of("office overdraft H2O", in: "H₂O oﬃce over-\ndraft") == [])
  }

  @Test(.needsPDF) func whatAPDFLacksIsTold() throws {
    try install("soffice", #"echo Rent is due | groff -Tpdf > "$TMPDIR/document.pdf""#)
    let summary = try export(request("# Rent\n\nis due tomorrow", as: .pdf))
    let counts: [Int] = [summary.pages, summary.headings]
    #expect(counts == [1, 1])
    #expect(summary.missingWords == ["tomorrow"])
  }

  @Test func noFileIsReplacedUnasked() throws {
    var asked = request("New", as: .html)
    let path = try sandbox.write("out.html", "Old")
    #expect(throws: ExportFailure.alreadyExists) { try export(asked) }
    asked.overwrites = true
    symlink(path, sandbox.path("text"))
    #expect(throws: ExportFailure.isSource) { try export(asked) }
    asked.source = nil
    chmod(path, 0o444)
    #expect(throws: ExportFailure.failed(IOError(.phrase(.fileReadOnly)))) { try export(asked) }
    #expect(try sandbox.text("out.html") == "Old")
    chmod(path, 0o644)
    try export(asked)
    #expect(try text(of: .html).trimmed == "New")
  }

  @Test func eachObstacleIsNamed() throws {
    var asked = request("Text", as: .docx)
    for (target, phrase) in [("~", Phrase.isFolder), ("~/none/a.docx", .noFolder)] {
      asked.target = target
      #expect(throws: ExportFailure.failed(IOError(.phrase(phrase)))) { try export(asked) }
    }
    #expect(throws: ExportFailure.nothingToExport) { try export(request(" \n", .prose, as: .docx)) }
    sandbox.environment["PATH"] = sandbox.path("bin")
    #expect(throws: ExportFailure.failed(.needs(package: "pandoc"))) { try export(request("Text", as: .docx)) }
    try install("pandoc", "")
    #expect(throws: ExportFailure.failed(.needs(package: "libreoffice-writer"))) { try export(request("A", as: .pdf)) }
  }

  @Test func stoppingLeavesTheOldFileAndNothingElse() throws {
    try install("pandoc", #"touch "$TMPDIR/part" ~/started; sleep 60"#)
    try sandbox.write("out.docx", "Old")
    var asked = request("New", as: .docx)
    asked.overwrites = true
    let progress = JobProgress()
    let sign = sandbox.path("started")
    Thread.detachNewThread {
      while !sign.fileExists, !progress.hasEnded { usleep(1000) }
      progress.stop()
    }
    #expect(throws: ExportFailure.failed(.stopped)) { try export(asked, progress: progress) }
    progress.end()
    #expect(try sandbox.text("out.docx") == "Old")
    #expect(sandbox.path("speakboard").folderContents == [])
  }

  @Test func aPrivateTextMakesAFileForItsOwnerAlone() throws {
    var asked = request("Secret", .prose, as: .odt)
    asked.text.privacy = .traceless
    try export(asked)
    #expect(try Descriptor(path: sandbox.path("out.odt"), flags: O_RDONLY).status.st_mode & 0o777 == 0o600)
    #expect(sandbox.path("speakboard").folderContents == [])
  }
}
