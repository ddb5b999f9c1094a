import Foundation
import SpeakboardAudit
import Testing

@testable import PortableSupport

/// With no import of the product but `SpeakboardAudit`, as an app would have it.
struct FolderTests {
  static let unnamed = #"{"name": "Pad", "rows": [["1", {"id": "erase", "image": "x", "action": "delete"}]]}"#

  let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  @Test func aFaultInAFolderIsFoundUnlessTheBaselineListsIt() throws {
    try folder.write("app/pads/pad.json", Self.unnamed)
    let found = try Audit().findings(inFolder: folder.path("app"))
    #expect(found.map(\.rule) == ["missing-label"])
    let entry = #"{"file": "app/pads/pad.json", "rule": "missing-label", "key": "erase"}"#
    let baseline = try folder.write("known.json", #"{"format": 1, "findings": [\#(entry)]}"#)
    #expect(try Audit().findings(inFolder: folder.path("app"), baseline: baseline) == [])
  }

  @Test func aFolderThatCouldNotBeCheckedDoesNotPass() throws {
    try folder.write("empty/notes.md", "")
    try folder.write("broken/good.json", #"{"name": "Pad", "rows": [["1"]]}"#)
    try folder.write("broken/pad.xib", "<document><objects>")
    for name in ["empty", "broken", "missing"] {
      #expect(throws: InputError.self) { try Audit().findings(inFolder: folder.path(name)) }
    }
  }

  @Test func aFolderOfSwiftAloneSaysThatItNeedsTheCommand() throws {
    try folder.write("PinPad.swift", TextFile.read(example("PinPad.swift")))
    let error = #expect(throws: InputError.self) { try Audit().findings(inFolder: folder.path("")) }
    #expect(error?.message.contains("needs the speakboard command") == true)
  }

  @Test func aRuleThatDoesNotExistIsAnError() throws {
    let audit = Audit(disabledRules: ["missing-lable"])
    #expect(audit.findings(in: Keyboard(name: "Pad", rows: [["1"]])).map(\.rule) == ["unknown-rule"])
    try folder.write("pad.json", Self.unnamed)
    let error = #expect(throws: InputError.self) { try audit.findings(inFolder: folder.path("")) }
    #expect(error?.message == #"unknown rule "missing-lable". Did you mean "missing-label"?"#)
  }

  @Test func aBaselineWorksThroughALink() throws {
    try folder.write("app/pad.json", Self.unnamed)
    let entry = #"{"file": "pad.json", "rule": "missing-label", "key": "erase"}"#
    let baseline = try folder.write("app/known.json", #"{"format": 1, "findings": [\#(entry)]}"#)
    try FileManager.default.createSymbolicLink(atPath: folder.path("link.json"), withDestinationPath: baseline)
    #expect(try Audit().findings(inFolder: folder.path("app"), baseline: folder.path("link.json")) == [])
  }

  @Test func aKeyboardCanBeMadeAndChecked() {
    let keyboard = Keyboard(name: "Pad", rows: [["1", Key("⌫", action: .deleteBackward)]])
    #expect(Audit(locale: UserLocale("en_US")).findings(in: keyboard).map(\.rule) == ["glyph-label"])
  }
}
