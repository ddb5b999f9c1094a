import SpeakboardFormats
import SpeakboardHarness
import SpeakboardSystem

@testable import PortableSupport
@testable import SpeakboardCLI

/// An app's files in a folder of their own, read as the program would read them.
struct AppProject: SampleProject {
  private static let helper = SwiftHelper(variables: [:])

  let sandbox: Sandbox

  var swiftReader: (any SwiftReader)? { Self.helper }

  init(_ files: [String: String]) throws {
    sandbox = try Sandbox()
    for (name, text) in files { try sandbox.write(name, text) }
  }

  func path(_ name: String) -> String { sandbox.path(name) }
}
