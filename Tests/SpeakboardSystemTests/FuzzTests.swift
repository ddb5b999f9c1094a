import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardSystem
@testable import SpeakboardTesting
@testable import SpeakboardText

/// Damages good input at random. SPEAKBOARD_FUZZ_ROUNDS makes the run longer.
struct FuzzTests {
  @Test func aDamagedJournalGivesOnlyEditsThatWereMade() throws {
    let original = Array(try TextFile.data(fixture("format-1/letter.journal")))
    let changes = try #require(JournalFormat(original)).changes
    try fuzz(original) { bytes in
      guard let journal = JournalFormat(bytes) else { return false }
      #expect(journal.changes.allSatisfy(changes.contains))
      return journal.replay(on: TextBuffer("Dear all,\n")) != nil
    }
  }

  /// What comes of each has to be used, since a wild number does its harm only then.
  @Test(arguments: ["places-1/bookmarks.json", "places-1/recent-files.json", "learnt-1/learnt-words.json"])
  func aDamagedStoreIsUsedOrLeft(name: String) throws {
    let sandbox = try Sandbox()
    let folders = UserFolders(environment: sandbox.environment)
    let file = name.hasSuffix("bookmarks.json") ? "bookmarks/\(Checksum("/a").text).json" : name.fileName
    let spaced = try TextFile.read(fixture(name)).replacing(":", with: ": ").replacing("}", with: " }")
    try fuzz(Array(spaced.utf8)) { bytes in
      try sandbox.write(".local/state/speakboard/" + file, bytes: bytes)
      let places = FileHistory(in: folders)
      let text = TextBuffer("first line\nthe second\n")
      let offsets = places.bookmarks(in: "/a").compactMap { $0.offset(in: text) }
      #expect(offsets.allSatisfy((0...text.count).contains))
      var learnt = LearntWords()
      for part in LearntWordStore(in: folders).parts { learnt.add(part) }
      let once = learnt
      learnt.add(once)
      return !offsets.isEmpty || !places.recentFiles.isEmpty || learnt != LearntWords()
    }
  }

  @Test(arguments: [
    ("a.md", "---\ntitle: a\n---\n# One *two*\n\n- [a](b) `c`\n\n| a | b |\n|---|---|\n| 1 | 2 |\n```c\nint a;\n```\n"),
    ("a.csv", "name,note\r\nfig,\"a, \"\"b\"\"\nc\"\r\nplum,3\r\n"),
    ("a.diff", "diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@ main\n one\n-two\n+three\n"),
    ("a.1", "NAME\n  ls \u{1B}[1m- list\u{1B}[0m\nOPTIONS\n  -a, --all\n    b\u{8}bo\u{8}old \u{1B}]8;;x\u{7}a\n"),
  ])
  func aDamagedTextIsStillRead(name: String, text: String) throws {
    try fuzz(Array(text.utf8)) { bytes in
      var reader = systemReader(PrintedText.clean(bytes[...]), named: name, isForReading: true)
      try reader.keys("h i tab c down i p t escape g space")
      #expect(!reader.phrases.joined().contains { $0.isUnprintable })
      return reader.document.caret > 0
    }
  }

  /// A line that no longer sets anything must be reported, and a line that is unharmed must not.
  @Test func damagedSettingsAreReported() throws {
    let original = try TextFile.read(fixture("format-1/settings.conf"))
    let settingLines = original.lines.prefix { !$0.hasPrefix("[") }
    var reportCount = 0
    try fuzz(Array(settingLines.joined(separator: "\n").utf8)) { bytes in
      let text = String(decoding: bytes, as: UTF8.self)
      let file = SettingsFile(text: text)
      let reports = file.mistakes.map(Narrator.english.text)
      for (index, line) in text.lines.map(\.trimmed).enumerated() where !line.isEmpty && !line.hasPrefix("#") {
        let isReported = reports.contains { $0.hasPrefix("Settings file, line \(index + 1):") }
        let name = String(line.prefix { $0 != "=" })
        if Setting.named(name) == nil, !name.contains("format") { #expect(isReported, "\(line)") }
        if name == "rate ", Int(line.dropFirst(6).trimmed) == nil, !line.contains(/[#"]/) {
          #expect(isReported, "\(line)")
        }
        if settingLines.contains(line) { #expect(!isReported, "\(line)") }
        if line.hasPrefix("[") { break }
      }
      reportCount += reports.count
      #expect((80...900).contains(file.settings.rate))
      return reports.isEmpty
    }
    #expect(reportCount > 0)
  }
}
