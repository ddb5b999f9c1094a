import Foundation
import SpeakboardCore

/// The terminal programs that `make test` installs, and our small apps that are built on their libraries.
package enum RealPrograms {
  package static let folder: String = Unpacked.root.parentFolder + "/programs/bin"
  package static let apps: String = Unpacked.root.parentFolder.parentFolder + "/Tests/Fixtures/programs/apps"

  package static func offer(in sandbox: Sandbox) {
    sandbox.environment["PATH"] = [folder, Sandbox.speakboard.parentFolder, "/usr/bin", "/bin"].joined(separator: ":")
    sandbox.environment["APPS"] = apps
    sandbox.environment["TERM"] = "xterm-256color"
  }

  /// The words of the answer that the apps stream.
  package static func answer() throws -> [String] {
    words(in: try String(contentsOfFile: apps + "/answer", encoding: .utf8))
  }

  package static func words(in text: String) -> [String] { text.split { !$0.isWordPart }.map(String.init) }
}
