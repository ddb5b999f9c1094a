import Foundation
import SpeakboardCore

/// Uses a program through the real Orca, and judges from Orca's words alone what a listener has suffered.
package struct OrcaListener {
  private static let keyNames = [
    "up": "Up", "down": "Down", "left": "Left", "right": "Right", "tab": "Tab", "enter": "Return",
    "f2": "F2",
  ]
  /// So many messages in a row that tell nothing are a flood.
  private static let fewestIdleMessages = 4
  /// So many words in a row that were heard before are a repeat, and so many repeats are a flood.
  private static let repeatLength = 5
  private static let fewestRepeats = 2

  /// The ids of the rules whose harm was heard.
  package private(set) var harms: Set<String> = []
  private let orca: Orca
  private var heard: [[Substring]] = []
  private var repeatCount = 0

  package init(of trial: OrcaTrial) throws {
    let sandbox = try Sandbox()
    orca = try Orca(in: sandbox)
    RealPrograms.offer(in: sandbox)
    // What Orca says of new text depends on the last key, which for a user is the Return that starts the program.
    let script = try sandbox.write("trial", "unset COLORTERM; read line\n" + trial.commandLine)
    try orca.open("sh " + script, hearing: "")
    let opening = try orca.listen(after: "Return", quiet: 3.5, atMost: 7)
    judge(opening)
    if trial.showsPicture, opening.joined().contains(/[\u{2580}-\u{259F}\u{2801}-\u{28FF}]/) {
      harms.insert("picture-characters")
    }
    for step in trial.steps { try take(step) }
    if repeatCount >= Self.fewestRepeats { harms.insert("repaint") }
  }

  private mutating func take(_ step: OrcaTrial.Step) throws {
    let key = Self.keyNames[step.key] ?? step.key
    switch step {
    case .move(_, let item):
      // Orca never says more than a letter for a move within a line, so its user asks for the words at the cursor.
      let said = ["Up", "Down"].contains(key) ? try orca.listen(after: key, for: item) : try review(item, after: key)
      if !said.joined().contains(item) { harms.insert("cursor-not-on-focus") }
    case .toggle(_, let item):
      let before = try readLine(of: item)
      _ = try orca.listen(after: key)
      if try readLine(of: item) == before { harms.insert("state-by-colour") }
    case .press: judge(try orca.listen(after: key, quiet: 2))
    }
  }

  private mutating func judge(_ messages: [String]) {
    var idleCount = 0
    for message in messages {
      let words = message.split { !$0.isWordPart }
      let isRepeat = heard.contains { earlier in
        words.indices.dropLast(Self.repeatLength - 1).contains { earlier.contains(words[$0..<$0 + Self.repeatLength]) }
      }
      let hasNewWord = words.contains { word in word.allSatisfy(\.isLetter) && !heard.joined().contains(word) }
      let hasSpinner = message.contains(/[\u{2801}-\u{28FF}]/)
      repeatCount += isRepeat ? 1 : 0
      idleCount += hasSpinner || !(hasNewWord || isRepeat) ? 1 : 0
      heard.append(words)
    }
    if idleCount >= Self.fewestIdleMessages { harms.insert("animation") }
  }

  /// Figures are left out, since a monitor changes them by itself. So is a pointer, which tells no state.
  private func readLine(of item: String) throws -> String {
    guard let line = try readScreen().first(where: { $0.contains(item) }) else {
      throw HarnessError("Orca did not read \(item)")
    }
    return line.replacing(/[\d ]|&gt;/, with: "")
  }

  private func readScreen() throws -> [String] {
    let said = try orca.listen(after: "KP_Add", "KP_Add", atMost: 10)
    _ = try orca.listen(after: "KP_Subtract", quiet: 0.5)
    return said
  }

  /// Orca's review keeps the screen as it first saw it, so it is left again.
  private func review(_ item: String, after key: String) throws -> [String] {
    try orca.listen(after: key) + orca.listen(after: "KP_Begin", "KP_Right", "KP_Subtract", for: item)
  }
}
