import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardSystem

/// The offsets here are those that the release with format 1 of bookmarks stored for this page.
@Suite(.needsDocuments) struct PlaceMigrationTests {
  static let page = """
    <title>Log</title><table><tr><th>Day<th>Miles<tr><td>One<td>40</table><p>We <s>rowed</s> <img src=a> sailed.</p>
    <hr><ol><li>Reef early.</ol><p>The wind fell.</p><p>The wind rose.</p>
    """
  let sandbox: Sandbox
  let history: FileHistory

  init() throws {
    sandbox = try Sandbox()
    history = FileHistory(in: UserFolders(environment: sandbox.environment))
    let path = try sandbox.write("a.html", Self.page)
    try history.storeCaret(81, in: path)
    let stored = #"{"bookmarks":[{"after":"Reef early.","before":"1.  ","offset":52}],"format":1}"#
    try sandbox.write(".local/state/speakboard/bookmarks/\(Checksum(path).text).json", stored)
  }

  @Test(.needs("pandoc")) func storedPlacesLandOnTheirWords() throws {
    for _ in 0..<2 {
      let lines = try sandbox.speakboard("read", "a.html", "--no-speech", keys: "jzq").lines
      #expect(
        lines.filter { !$0.hasSuffix("for help.") }.prefix(4) == [
          "a.html", "The wind rose.", "1. Reef early.", "The wind rose.",
        ])
    }
  }

  @Test func withoutPandocABookmarkLandsAndTheCaretIsDoubted() throws {
    sandbox.environment["PATH"] = sandbox.folder
    let lines = try sandbox.speakboard("read", "a.html", "--no-speech", keys: "j").lines
    #expect(lines[1] == "your place in it may have moved a little")
    #expect(lines.last == "1. Reef early.")
  }

  @Test func aReadingPlaceOfFormat1Opens() throws {
    let name = ".local/state/speakboard/reading-places/\(Checksum("/a").text).json"
    try sandbox.write(name, TextFile.read(fixture("reading-place-1/place.json")))
    #expect(history.readingPlace(in: "/a")?.offset(in: TextBuffer("one more line\nthe second\n")) == 18)
  }
}
