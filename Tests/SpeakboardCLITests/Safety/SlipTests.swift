import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// One slip of the finger costs nothing.
struct SlipTests {
  @Test(arguments: ["essay.doc", "Essay.XLSX", "essay.rtf ", "essay.txt.gz"])
  func noTextIsSavedUnderTheNameOfAnotherFormat(name: String) throws {
    let sandbox = try Sandbox()
    let heard = try sandbox.heard(keys: "Dear all" + Keys.saveAs + name + Keys.enter)
    #expect(heard.last?.contains("is not plain text") == true)
    #expect(!sandbox.path(name.trimmed).fileExists)
  }

  @Test(arguments: ["essay.docx", "Essay.PDF", "essay.odt "])
  func withNoConverterNothingIsWrittenUnderADocumentsName(name: String) throws {
    let sandbox = try Sandbox()
    sandbox.environment["PATH"] = sandbox.folder
    let heard = try sandbox.heard(keys: "Dear all" + Keys.saveAs + name + Keys.enter)
    #expect(heard.last == "Not exported: it needs the Debian package pandoc.")
    #expect(!sandbox.path(name.trimmed).fileExists)
  }

  @Test func mutingLastsForOneRunAndSaysHowToUndoIt() throws {
    let sandbox = try Sandbox()
    let settings = StoredFormatTests.settingsPath
    #expect(try sandbox.speakboard(keys: Keys.alt("3")).lines.last == "Speech is off. Alt 3 turns it on.")
    #expect(!sandbox.path(settings).fileExists)
    try sandbox.write(settings, "speech = off\n")
    let terminal = try PseudoTerminal([Sandbox.speakboard], in: sandbox)
    try terminal.expect("Speech is off. Alt 3 turns it on.")
    try terminal.send(Keys.alt("3"), expecting: "speech on")
    #expect(try sandbox.text(settings) == "speech = auto\n")
  }
}
