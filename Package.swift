// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// Each target, with those that it stands on directly. `docs/architecture.md` says what each module is for.
let graph: [String: [String]] = [
  "WordTables": ["Voices"],
  "SpeakboardText": ["Voices"],
  "SpeakboardNarration": ["SpeakboardText"],
  "SpeakboardKeyboards": ["SpeakboardNarration"],
  "SpeakboardFormats": ["SpeakboardKeyboards"],
  "SpeakboardAudit": ["SpeakboardFormats"],
  "SpeakboardEditing": ["SpeakboardKeyboards", "WordTables"],
  "SpeakboardTerminal": ["SpeakboardEditing"],
  "SpeakboardSession": ["SpeakboardTerminal"],
  "SpeakboardBraille": ["SpeakboardSession"],
  "SpeakboardCore": ["SpeakboardBraille"],
  "SpeakboardTesting": ["SpeakboardCore", "SpeakboardAudit"],
  "SpeakboardAssertions": ["SpeakboardAudit"],
  "PortableSupport": ["SpeakboardTesting", "SpeakboardAssertions", "SpeakboardRandom"],

  "SpeakboardSystem": ["SpeakboardCore", "SpeakboardFormats", "CLinux"],
  "SpeakboardDocuments": ["SpeakboardSystem"],
  "SpeakboardSpeech": ["SpeakboardSystem", "CEspeak"],
  "SpeakboardCLI": ["SpeakboardSpeech", "SpeakboardDocuments", "SpeakboardTesting"],
  "SpeakboardHarness": ["SpeakboardSpeech", "SpeakboardRandom"],
  "LinuxSupport": ["PortableSupport", "SpeakboardCLI", "SpeakboardHarness"],
]

/// These targets and all that they stand on. SwiftPM rebuilds a target only when one that it lists changes, and stale
/// code crashes.
func all(_ names: [String]) -> [Target.Dependency] {
  func reached(from name: String) -> [String] { [name] + graph[name, default: []].flatMap(reached) }
  return Set(names.flatMap(reached)).sorted().map { .target(name: $0) }
}

func target(_ name: String) -> Target { .target(name: name, dependencies: all(graph[name, default: []])) }

/// A support target holds no tests. It is a test target so that a release leaves out its testable imports.
func tests(_ names: [String], over support: String) -> [Target] {
  [.testTarget(name: support, dependencies: all(graph[support, default: []]))]
    + names.map { .testTarget(name: $0 + "Tests", dependencies: all([support])) }
}

// The data under Voices/ is compiled in by index.c, so SwiftPM must leave it alone.
// While SwiftPM resolves a dependency, it reads this file with no folder around it.
let voiceData = ((try? FileManager.default.contentsOfDirectory(atPath: Context.packageDirectory + "/Voices")) ?? [])
  .filter { $0 != "index.c" && $0 != "include" }

let testedLibraries = ["Text", "Narration", "Keyboards", "Formats", "Audit", "Editing", "Session", "Testing"]
  .map { "Speakboard" + $0 }
let otherLibraries = [
  "SpeakboardTerminal", "SpeakboardBraille", "SpeakboardCore", "SpeakboardAssertions", "SpeakboardRandom", "WordTables",
]

let package = Package(
  name: "Speakboard",
  platforms: [.macOS(.v15), .iOS(.v18)],
  products: ["SpeakboardCore", "SpeakboardFormats", "SpeakboardAudit", "SpeakboardTesting", "SpeakboardAssertions"].map
  {
    .library(name: $0, targets: [$0])
  },
  targets: [.target(name: "Voices", path: "Voices", exclude: voiceData)],
  cLanguageStandard: .c2x
)
package.targets += (testedLibraries + otherLibraries).map(target)
package.targets += tests(testedLibraries, over: "PortableSupport")

// The program, and the tests that need it or the system's libraries.
#if os(Linux)
  let testedOnLinux = ["SpeakboardSystem", "SpeakboardSpeech", "SpeakboardCLI"]
  package.products.append(.executable(name: "speakboard", targets: ["speakboard"]))
  package.targets += (testedOnLinux + ["SpeakboardDocuments", "SpeakboardHarness", "CLinux"]).map(target)
  package.targets += [
    .systemLibrary(name: "CEspeak", providers: [.apt(["libespeak-ng-dev"])]),
    .executableTarget(name: "speakboard", dependencies: ["SpeakboardCLI"]),
    .executableTarget(name: "speakboard-tables", dependencies: all(["SpeakboardSystem"])),
    .executableTarget(name: "speakboard-bench", dependencies: all(["SpeakboardHarness"])),
  ]
  package.targets += tests(testedOnLinux + ["SwiftReader", "Header"], over: "LinuxSupport")
#endif
