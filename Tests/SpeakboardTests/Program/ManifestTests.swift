import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

struct ManifestTests {
  struct Package: Decodable {
    var targets: [Target]
  }

  struct Target: Decodable {
    var name: String
    var path: String
    var sources: [String]
    var targetDependencies: [String]?

    func imports() throws -> Set<String> {
      let texts = try sources.map { try TextFile.read("\(projectRoot)/\(path)/\($0)") }
      let lines = texts.flatMap { $0.split(separator: "\n") }
      let imports = lines.filter { $0.hasPrefix("import ") || $0.hasPrefix("@testable import ") }
      return Set(imports.compactMap { $0.split(separator: " ").last }.map(String.init))
    }
  }

  @Test(.needs("swift")) func eachTargetListsAllThatItImports() throws {
    let description = try Sandbox().run([
      "swift", "package", "--package-path", projectRoot, "--scratch-path", "scratch", "describe", "--type", "json",
    ])
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    let targets = try decoder.decode(Package.self, from: Data(description.output.utf8)).targets
    try #require(targets.count > 1)
    for target in targets {
      let imported = try target.imports().intersection(targets.map(\.name))
      #expect(imported.subtracting(target.targetDependencies ?? []) == [], "\(target.name)")
    }
  }
}
