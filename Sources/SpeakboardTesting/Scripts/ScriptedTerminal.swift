import Foundation
import SpeakboardCore

/// Keeps a script in step with its program. The response to a key is announced once, from the screen that results, so
/// the words do not depend on how fast the output came.
struct ScriptedTerminal {
  /// What a step waits for, beside the program's coming to rest.
  struct Goal {
    var phrases: [String]?
    var texts: [String] = []
    var isEnd: Bool = false
  }

  static let size: Size = Size(width: 80, height: 24)
  /// Seconds between polls of a program that writes nothing.
  private static let glance = 0.002
  /// Seconds for which a program has to stay idle when a step expects no phrases.
  /// This is longer than programs wait to tell Escape from an arrow key.
  private static let rest = 0.3
  /// Seconds that a key with no answer yet is given before the next key, since a program may draw on a timer.
  private static let keyRest = 0.1
  /// Seconds that a program which has drawn nothing is given to start.
  private static let startingRest = 2.0

  let program: any ScriptedProgram

  var isBlank: Bool { program.screen.isBlank }

  /// Whether the program's screen shows `text`. Any run of spaces or borders counts as one space.
  func shows(_ text: String) -> Bool {
    program.screen.spokenLines.joined(separator: "\n").contains(text.split(separator: " ").joined(separator: " "))
  }

  /// Sends the typed keys to the program, and waits for its response. `heard` is the index of the step's first phrase.
  /// `goal` is nil between the keys of one step.
  func catchUp(_ reader: inout Reader, to goal: Goal?, heard start: Int, limit: Double) {
    let keys = reader.takeTypedKeys()
    for key in keys { program.type(key) }
    let needsRest = goal.map { $0.phrases?.isEmpty != false } ?? keys.contains(Keystroke(.named(.escape)))
    let deadline = Self.now + limit
    var lastChange = Self.now
    while program.status == nil, Self.now < deadline {
      let steps = program.steps(within: Self.glance)
      for step in steps { reader.watch(step) }
      let activity = steps.isEmpty ? program.lookAtProcesses() : .working
      if !steps.isEmpty { lastChange = Self.now }
      guard activity != .working, isReached(goal, by: reader, since: start) else { continue }
      let isNamed = goal?.texts.isEmpty == false
      let quiet = Self.now - lastChange
      if goal == nil, quiet < Self.keyRest, !isAnswered(reader, since: start) { continue }
      let isStarting = keys.isEmpty && goal?.phrases == nil && reader.utterances.isEmpty && isBlank
      if !needsRest || isNamed || (activity == .waiting && quiet >= (isStarting ? Self.startingRest : Self.rest)) {
        break
      }
    }
    reader.watch(.settle(isFinal: true))
    reader.watch(program.modesAndFolder)
  }

  private static var now: Double { ProcessInfo.processInfo.systemUptime }

  private func isAnswered(_ reader: Reader, since start: Int) -> Bool {
    var trial = reader
    trial.watch(.settle(isFinal: false))
    return trial.utterances.count > start
  }

  private func isReached(_ goal: Goal?, by reader: Reader, since start: Int) -> Bool {
    guard let goal else { return true }
    guard !goal.isEnd, goal.texts.allSatisfy(shows) else { return false }
    guard let phrases = goal.phrases, !phrases.isEmpty else { return true }
    var trial = reader
    trial.watch(.settle(isFinal: true))
    return trial.utterances[start...].map(\.text.trimmed) == phrases
  }
}
