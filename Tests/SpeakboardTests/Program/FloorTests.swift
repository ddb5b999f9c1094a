import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

/// Core's folders are floors, and nothing uses what is above it.
struct FloorTests {
  static let core = projectRoot + "/Sources/SpeakboardCore"

  /// Bottom first, as the architecture page lists them.
  static func floors() throws -> [String] {
    let page = try TextFile.read(projectRoot + "/docs/architecture.md")
    let section = try #require(page.components(separatedBy: "\n## ").first { $0.hasPrefix("Core's floors") })
    return section.matches(of: /\n[0-9]+\. (\w+):/).map { String($0.1) }
  }

  func files(in floor: String) -> [String] {
    ("\(Self.core)/\(floor)".folderContents ?? []).map { "\(Self.core)/\(floor)/\($0)" }
  }

  /// The compiler's errors for one floor, when it is shown only the floors below.
  func errors(in floor: String, over lower: [String]) throws -> [String] {
    let sandbox = try Sandbox()
    let map = try sandbox.write(
      "module.modulemap", "module Voices { header \"\(projectRoot)/Voices/include/Voices.h\" }")
    let options = [
      "-frontend", "-typecheck", "-swift-version", "6", "-enable-bare-slash-regex", "-parse-as-library", "-module-name",
      "SpeakboardCore", "-package-name", "Speakboard", "-module-cache-path", projectRoot + "/.build/floor-cache",
      "-Xcc",
      "-fmodule-map-file=" + map,
    ]
    let sources = lower.flatMap(files) + files(in: floor).flatMap { ["-primary-file", $0] }
    let result = try sandbox.run(["swiftc"] + options + sources)
    return result.status == 0 ? [] : [result.errors]
  }

  @Test func everyFolderIsAFloor() throws {
    #expect(try Self.floors().sorted() == Self.core.folderContents)
  }

  @Test(.needs("swiftc")) func eachFloorCompilesWithOnlyThoseBelowIt() throws {
    let floors = try Self.floors()
    for (index, floor) in floors.enumerated() {
      #expect(try errors(in: floor, over: Array(floors[..<index])) == [], "\(floor)")
    }
  }

  @Test(.needs("swiftc")) func aFloorThatLacksWhatItUsesIsNoticed() throws {
    #expect(try errors(in: "Text", over: ["Basics"]).joined().contains("cannot find"))
  }
}
