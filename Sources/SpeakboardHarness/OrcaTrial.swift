import Foundation
import SpeakboardCore

/// A real program with keys to press in it, which both the audit and the real Orca are given.
package struct OrcaTrial: Sendable {
  package enum Step: Sendable {
    /// A key that moves the focus to the item with these words.
    case move(String, to: String)
    /// A key that changes the state of the item with these words.
    case toggle(String, of: String)
    case press(String)

    var key: String {
      switch self {
      case .move(let key, _), .toggle(let key, _), .press(let key): key
      }
    }
  }

  package let name: String
  let commandLine: String
  private(set) var steps: [Step] = []
  private(set) var showsPicture: Bool = false

  /// The trials of `Tests/Fixtures/programs/orca-trials.txt`, which tells their format.
  package static func all() throws -> [OrcaTrial] {
    let text = try String(contentsOfFile: RealPrograms.apps.parentFolder + "/orca-trials.txt", encoding: .utf8)
    return try text.lines.filter { !$0.hasPrefix("#") }.split(separator: "").map(OrcaTrial.init)
  }

  package init(_ lines: ArraySlice<String>) throws {
    guard let (_, name, commandLine) = lines.first?.wholeMatch(of: /(.*?): (.*)/)?.output else {
      throw HarnessError("a trial starts with a name and a command line")
    }
    self.name = String(name)
    self.commandLine = String(commandLine)
    for line in lines.dropFirst() {
      let words = line.split(separator: " ", maxSplits: 2).map(String.init)
      switch words.dropFirst().first {
      case "=": steps.append(.move(words[0], to: words[2]))
      case "toggles": steps.append(.toggle(words[0], of: words[2]))
      case "a": showsPicture = true
      default: steps.append(.press(line))
      }
    }
  }

  /// The ids of the rules that the audit finds broken.
  package func firedRules() throws -> Set<String> {
    let sandbox = try Sandbox()
    RealPrograms.offer(in: sandbox)
    let lines = ["timeout 5", "run " + commandLine] + steps.map { "press " + $0.key }
    let script = try sandbox.write("trial.speak", lines.joined(separator: "\n"))
    let result = try sandbox.speakboard("audit", "--allow-run", "--format", "json", script)
    guard result.status != 2 else { throw HarnessError("\(name) could not be audited: \(result.errors)") }
    struct Finding: Decodable { let rule: String }
    return Set(try JSONDecoder().decode([Finding].self, from: Data(result.output.utf8)).map(\.rule))
  }
}
