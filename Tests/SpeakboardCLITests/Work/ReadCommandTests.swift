import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import SpeakboardSystem

struct ReadCommandTests {
  static let markdown =
    "# Fruit\n\nSee [the_list](http://a.org).\n\n- pear\n- plum\n\n| Name | Price |\n|-|-|\n| fig | 12 |\n"
  static let fruit = ["Fruit", "See the underscore list.", "pear", "plum.", "Name, Price", "fig, 12"]
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func pager(of command: String, options: String = "--no-speech") throws -> PseudoTerminal {
    try PseudoTerminal(["sh", "-c", "\(command) | \"$0\" read - \(options)", Sandbox.speakboard], in: sandbox)
  }

  @Test(.needsAudio) func spacePausesAndResumesAndAPipeIsFollowed() throws {
    let audio = try AudioServer(.pulseAudio, in: sandbox)
    try sandbox.write("first", "This is the first sentence, and it takes a while to say it all.\n")
    let terminal = try pager(of: "(cat first; until [ -e go ]; do sleep 0.1; done; echo Later.)", options: "--rate 400")
    try terminal.expect("first sentence")
    try terminal.send("  ", expecting: "stopped")
    let start = uptime()
    try terminal.send(" ", expecting: "say it all.")
    _ = try audio.waitForSound(since: start)
    try audio.waitForSilence(since: start)
    try sandbox.write("go", "")
    try terminal.expect("Later.\r\n")
  }

  @Test func aSlowPipeIsReadAsItArrives() throws {
    let terminal = try pager(of: "(until [ -e go ]; do sleep 0.1; done; printf 'Name? '; sleep 30)")
    try terminal.expect("waiting for text")
    try sandbox.write("go", "")
    try terminal.expect("Name?")
    try terminal.send(Keys.down, expecting: "bottom, so far")
    terminal.child.killGroup()
  }

  @Test func withSpeechOffAPipesNewLinesArePrintedOnceAllIsRead() throws {
    let later = "until [ -e go ]; do sleep 0.1; done; echo Second.; until [ -e on ]; do sleep 0.1; done; echo Third."
    let terminal = try pager(of: "(echo First.; \(later); sleep 30)")
    try terminal.expect("First.")
    try terminal.send(" ", expecting: "First.")
    for (file, line) in [("go", "Second."), ("on", "Third.")] {
      try sandbox.write(file, "")
      try terminal.expect(line)
    }
    terminal.child.killGroup()
  }

  @Test func anEndlessPipeStopsAtTheLimit() throws {
    let terminal = try pager(of: "yes \(String(repeating: "word", count: 100))")
    try terminal.expect("Stopped at the limit of 64 megabytes.")
    try terminal.send("q")
    #expect(try terminal.finish() == 0)
  }

  @Test func withNoTerminalItAllIsReadOut() throws {
    let result = try sandbox.run(
      ["setsid", "--wait", Sandbox.speakboard, "read", "-", "--no-speech"], input: "One.\nTwo.")
    #expect(result.lines.suffix(2) == ["One.", "Two."])
  }

  @Test(.needs("pandoc"), arguments: ["docx", "odt", "epub", "html"]) func aDocumentKeepsItsShape(ending: String) throws
  {
    let name = "-my fruit." + ending
    try sandbox.run(["pandoc", "--quiet", "--output=./" + name], input: Self.markdown)
    try sandbox.run(["gzip", "--keep", "./" + name])
    #expect(try sandbox.heard("read", "./" + name, keys: " ") == Self.fruit)
    let heard = try sandbox.heard("read", "./\(name).gz", keys: "GH/the_list\r/fig\r\t")
    #expect(heard[1] == "Fruit, heading level 1")
    #expect(heard[3] == "1 of 1, See the underscore list.")
    #expect(heard.last == "Price, 12")
  }

  @Test(.needsDocuments) func aDocumentsOwnMarksAreNoMarkdown() throws {
    try sandbox.write(
      "a.html",
      "<p># of __init__</p><pre># note\n~~~^\na[i](b)</pre><h1>*Next*</h1><table><tr><td>_x_</td></tr></table>")
    let keys = Keys.readLine + String(repeating: Keys.down, count: 4) + "gh" + Keys.down + Keys.down
    let heard = try sandbox.heard("read", "a.html", "--set", "punctuation=all", keys: keys)
    #expect(heard[0].hasSuffix("hash of underscore underscore init underscore underscore"))
    #expect(heard[2].hasSuffix("hash note"))
    #expect(heard[4].hasSuffix("a left bracket i right bracket left paren b right paren"))
    #expect(heard[6] == "star Next star, heading level 1")
    #expect(heard[8] == "underscore x underscore")
  }

  @Test(.needs("groff", "pdftotext")) func aPDFKeepsItsShape() throws {
    let source =
      ".ps 20\nFruit\n.ps 10\n.sp 2\nSee the_list.\n.sp\n\\(bu pear\n.br\n\\(bu plum\n.sp\n.TS\nl20 l.\nName\tPrice\nfig\t12\n.TE\n"
    try sandbox.run(["sh", "-c", "groff -t -Tpdf > a.pdf"], input: source)
    #expect(try sandbox.heard("read", "a.pdf", keys: " ") == Self.fruit.map { $0 == "pear" ? "pear." : $0 })
    #expect(try sandbox.heard("read", "a.pdf", keys: "H") == ["Fruit, heading level 1"])
  }

  @Test(.needsDocuments) func nothingThatAPageNamesIsFetched() throws {
    let other = try sandbox.write("other.html", "<p>Private</p>")
    try sandbox.write("a.html", "<p>Own</p><iframe src=\"\(other)\"></iframe>")
    #expect(try sandbox.heard("read", "a.html", keys: " ") == ["Own.", "embedded object, not read"])
  }

  @Test(arguments: [("a.rtf", "{\\rtf1 a}", "pandoc"), ("a.pdf", "%PDF-1.4", "poppler-utils")])
  func aMissingConverterIsNamed(name: String, text: String, package: String) throws {
    try sandbox.write(name, text)
    sandbox.environment["PATH"] = sandbox.folder
    let result = try sandbox.speakboard("read", name, "--no-speech")
    #expect(result.errors == "speakboard: Cannot open \(name): it needs the Debian package \(package).\n")
    #expect(result.status == 2)
  }

  @Test func editNeverWritesOverSuchAFile() throws {
    try sandbox.write("a.pdf", "%PDF-1.4\n")
    let result = try sandbox.speakboard("edit", "a.pdf", "--encoding", "utf-8", "--no-speech", keys: "x" + Keys.save)
    #expect(result.errors.contains("run speakboard read a.pdf"))
    try sandbox.run(["ln", "a.pdf", "paper"])
    let heard = try sandbox.heard(keys: "x" + Keys.save + "paper" + Keys.enter + "y")
    #expect(heard[1].hasPrefix("Not saved: text would ruin that file."))
    #expect(try sandbox.text("a.pdf") == "%PDF-1.4\n")
  }

  @Test func readingLeavesUnsavedEditsToBeRecovered() throws {
    try sandbox.write("a.txt", "one\n")
    try sandbox.speakboard("a.txt", "--no-speech", keys: "x")
    #expect(try sandbox.speakboard("read", "a.txt", "--no-speech", keys: "q").lines[1] == "one")
    #expect(try sandbox.speakboard("a.txt", "--no-speech").lines[2] == "xone")
  }
}
