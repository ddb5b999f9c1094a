import Foundation
import SpeakboardAudit
import SpeakboardCore
import SpeakboardFormats
import SpeakboardRandom
import Testing

@testable import PortableSupport

extension Keyboard {
  var spoken: [String] { keys.map { Narrator.english.text(.element($0.element)) } }
  var faults: [String] { Audit().findings(in: self).map { "\($0.line) \($0.rule)" } }
}

/// The dumps of Compose and Flutter in logs, whole and damaged.
struct DumpLogTests {
  static let samples = ["compose.txt", "flutter.log"]
  /// Each # stands for a digit that differs from line to line.
  static let prefixes = [
    "03-14 09:26:5#.###  4410  4431 D Tree    : ", "D/Tree    ( 4410): ", "I/flutter ( 123): ", "flutter: ",
    "2025-03-14T09:26:5#.######Z     ", "[ +## ms] I/flutter (4410): ", "\u{1B}[32mD/Tree: \u{1B}[0m", "\t", "// ",
    "2025-03-14 09:26:5#.### 4410-4431/com.shop D/Tree: ", "2025-03-14 09:26:5#.###  4410-4431  Tree   com.shop   D  ",
  ]

  func sample(_ name: String) throws -> String { try TextFile.read(example(name)) }

  @Test(arguments: samples, prefixes)
  func aPrefixChangesNothing(name: String, prefix: String) throws {
    var random = SeededRandom(seed: prefix.count)
    let bare = try Keyboard(capture: sample(name))
    for ending in ["\n", "\r\n"] {
      let lines = try sample(name).lines.map { line in
        prefix.map { $0 == "#" ? String(random.number(below: 10)) : String($0) }.joined() + line
      }
      let logged = try Keyboard(capture: (lines + ["BUILD SUCCESSFUL"]).joined(separator: ending))
      #expect(logged.rows == bare.rows)
    }
  }

  @Test(arguments: samples, [("4410-4431/com.shop D/Tree: ", 4), ("4410-4431  Tree  com.shop  D  ", 54)])
  func androidStudioHeadsOnlySomeLines(name: String, style: (heading: String, indent: Int)) throws {
    let lines = try sample(name).lines.enumerated().map { index, line in
      (index % 5 == 0 ? "2025-03-14 09:26:53.589 " + style.heading : String(repeating: " ", count: style.indent)) + line
    }
    #expect(try Keyboard(capture: lines.joined(separator: "\n")).rows == Keyboard(capture: sample(name)).rows)
  }

  @Test(arguments: samples)
  func otherProgramsLinesAreSkipped(name: String) throws {
    let log = try sample(name).lines.map { "D/Tree: \($0)\nW/Wifi:   signal: 'weak'\n" }.joined()
    #expect(try Keyboard(capture: log).spoken == Keyboard(capture: sample(name)).spoken)
  }

  @Test(arguments: samples)
  func spacesThatDoNotBreakAreSpaces(name: String) throws {
    let copied = try sample(name).replacing("  ", with: " \u{A0}")
    #expect(try Keyboard(capture: copied).spoken == Keyboard(capture: sample(name)).spoken)
  }

  @Test func aLogWithNoDumpIsExplained() {
    let error = #expect(throws: InputError.self) { try Keyboard(capture: "00:01 +1: All tests passed!") }
    #expect(error?.description.hasPrefix("capture: it holds no dump of Compose or Flutter") == true)
  }

  @Test func eachDumpOfALogIsAPart() throws {
    let log = try Self.samples.map(sample).joined()
    #expect(try Keyboard(capture: log).spoken.first == "Basket, heading")
    #expect(try Keyboard(capture: log, part: "2").spoken == ["Share, button", "Gift wrap, switch, on"])
  }

  /// A cut at the end of a line, or in the spaces after it, can leave a tree that is whole.
  @Test(arguments: samples)
  func aCutInsideALineIsRefusedOrHarmless(name: String) throws {
    let text = try sample(name)
    let whole = try Keyboard(capture: text).spoken
    for end in text.indices where text[end] != "\n" {
      let kept = text[..<end]
      let lastLine = kept.lines.last?.trimmed ?? ""
      guard !lastLine.isEmpty, !lastLine.hasSuffix("px"), let cut = try? Keyboard(capture: String(kept)) else {
        continue
      }
      #expect(cut.spoken == whole, "\(lastLine)")
    }
  }

  @Test func aFlutterDumpThatStopsInItsIndentationIsRefused() throws {
    let text = try sample("flutter.log")
    let flags = try #require(text.ranges(of: "flags:").last)
    #expect(throws: InputError.self) { try Keyboard(capture: String(text[..<flags.lowerBound])) }
  }

  @Test(arguments: ["", "I/flutter: "])
  func aFlutterLogThatStopsAnywhereIsRefusedOrHarmless(prefix: String) throws {
    let text = try sample("flutter.log").lines.map { prefix + $0 }.joined(separator: "\n")
    let whole = try Keyboard(capture: text).spoken
    for end in text.indices {
      guard let cut = try? Keyboard(capture: String(text[..<end])) else { continue }
      #expect(cut.spoken == whole, "\(text[..<end].suffix(60))")
    }
  }

  @Test(arguments: [
    ("compose.txt", 0..<2, 1), ("compose.txt", 6..<7, 7), ("compose.txt", 18..<24, 18), ("compose.txt", 12..<24, 12),
    ("flutter.log", 15..<27, 14),
  ])
  func lostLinesAreRefusedAtTheirPlace(name: String, lost: Range<Int>, line: Int) throws {
    var lines = try sample(name).lines
    lines.removeSubrange(lost)
    let error = #expect(throws: InputError.self) { try Keyboard(capture: lines.joined(separator: "\n")) }
    #expect(error?.line == line)
    #expect(error?.message.hasPrefix("the dump is cut short here") == true)
  }

  @Test(arguments: samples)
  func aLostNodeIsAlwaysNoticed(name: String) throws {
    let lines = try sample(name).lines
    for index in lines.indices where lines[index].contains("Node") {
      let rest = (lines[..<index] + lines[(index + 1)...]).joined(separator: "\n")
      #expect(throws: InputError.self, "\(lines[index])") { try Keyboard(capture: rest) }
    }
  }

  @Test(arguments: samples)
  func aDamagedDumpIsReadOrRefused(name: String) throws {
    try fuzz(Array(sample(name).utf8)) { (try? Keyboard(capture: String(decoding: $0, as: UTF8.self))) != nil }
  }

  @Test func aFolderAuditFindsDumpsAndSkipsOtherLogs() throws {
    let folder = try TemporaryFolder()
    try folder.write("crash.log", "Thread 0x1f stopped")
    #expect(throws: InputError.self) { try Audit().findings(inFolder: folder.path("")) }
    try folder.write("a test.log", Self.samples.reversed().map(sample).joined())
    let findings = try Audit().findings(inFolder: URL(filePath: folder.path("")))
    #expect(findings.map { "\($0.file.fileName):\($0.line) \($0.rule)" } == ["a test.log:36 missing-label"])
    try folder.write("cut.log", bytes: Array(sample("compose.txt").utf8) + [0xE2])
    let error = #expect(throws: InputError.self) { try Audit().findings(inFolder: folder.path("")) }
    #expect(error?.file?.fileName == "cut.log")
  }

  @Test(arguments: [
    ("Home.kt", "@Composable fun Home() {}", "composeTestRule.onRoot().printToString()"),
    ("home.dart", "Widget home() => Text('a');", "debugDumpSemanticsTree()"),
  ])
  func unreadSourceNamesTheCallToMake(name: String, code: String, call: String) throws {
    let folder = try TemporaryFolder()
    try folder.write(name, code)
    try folder.write("flutter.log", sample("flutter.log"))
    #expect(try Audit().findings(inFolder: folder.path("")).map { $0.message.contains(call) } == [true])
  }
}
