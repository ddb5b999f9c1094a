import Foundation
import SpeakboardCore

/// Keeps a script in step with its program. The response to a key is announced once, from the screen that results, so
/// the words do not depend on how fast the output came.
struct ScriptedTerminal {
  /// What a step waits for, beside the program's coming to rest.
  struct Goal {
    var phrases: [ExpectedLine]?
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
  /// Seconds of quiet that end an audit's look at a program. Monitors often draw every two seconds.
  private static let monitorRest = 2.2
  /// The most seconds for which an audit looks at a program that keeps drawing.
  private static let longestAudit = 5.0

  let program: any ScriptedProgram
  /// Nil where nothing will ask for findings, since an audit makes every step slower.
  var audit: ProgramAudit?
  var isStatusChecked: Bool = false
  /// A program that has ended may have taken its page away with it.
  private(set) var hasDrawn: Bool = false

  /// The last line, in words that follow "the screen".
  var ending: String { program.screen.spokenLines.last.map { "ends with: " + $0 } ?? "is blank" }
  var status: String { program.status.map(String.init) ?? "(still running)" }
  var statusAndEnding: String { "with status \(status), and the screen \(ending)" }
  var endNotice: String { "the program has ended " + statusAndEnding }

  init(program: any ScriptedProgram) {
    self.program = program
  }

  /// Whether the program's screen shows `text`. Any run of spaces or borders counts as one space.
  func shows(_ text: String) -> Bool {
    program.screen.spokenLines.joined(separator: "\n").contains(text.split(separator: " ").joined(separator: " "))
  }

  /// Sends the typed keys to the program, and waits for its response. `heard` is the index of the step's first phrase.
  /// `goal` is nil between the keys of one step.
  mutating func catchUp(_ reader: inout Reader, to goal: Goal?, heard start: Int, limit: Double) {
    let keys = reader.takeTypedKeys()
    for key in keys {
      program.type(key)
      audit?.note(key, in: reader.environment)
    }
    let needsRest = goal.map { $0.phrases?.isEmpty != false } ?? keys.contains(Keystroke(.named(.escape)))
    let deadline = Self.now + limit
    var lastChange = Self.now
    while program.status == nil, Self.now < deadline {
      let hasNews = glance(with: &reader)
      let activity = hasNews ? .working : program.lookAtProcesses()
      if hasNews { lastChange = Self.now }
      guard activity != .working, isReached(goal, by: reader, since: start) else { continue }
      let isNamed = goal?.texts.isEmpty == false
      let quiet = Self.now - lastChange
      if goal == nil, quiet < Self.keyRest, !isAnswered(reader, since: start) { continue }
      let isStarting = keys.isEmpty && goal?.phrases == nil && reader.utterances.isEmpty && !hasDrawn
      if !needsRest || isNamed || (activity == .waiting && quiet >= (isStarting ? Self.startingRest : Self.rest)) {
        break
      }
    }
    reader.watch(.settle(isFinal: true))
    reader.watch(program.modesAndFolder)
    // A step may be over at its first words, while a button still flashes or the cursor has yet to be placed.
    settleAudit(with: &reader, quiet: Self.rest, quietSince: lastChange, atMost: 2 * Self.rest)
  }

  mutating func startAudit(as audited: AuditedProgram) { audit = ProgramAudit(audited, on: program.screen) }

  /// Watches for what the program draws by itself, and gives all that the audit has found.
  mutating func finishAudit(with reader: inout Reader) -> AuditedProgram? {
    settleAudit(with: &reader, quiet: Self.monitorRest, quietSince: Self.now, atMost: Self.longestAudit)
    return audit?.program
  }

  private static var now: Double { ProcessInfo.processInfo.systemUptime }

  private mutating func settleAudit(with reader: inout Reader, quiet: Double, quietSince: Double, atMost limit: Double)
  {
    guard audit != nil else { return }
    let deadline = Self.now + limit
    var lastChange = quietSince
    while program.status == nil, Self.now < min(deadline, lastChange + quiet) {
      if glance(with: &reader) { lastChange = Self.now }
    }
    audit?.settle(on: program.screen, in: reader.environment)
  }

  /// Passes on what the program has just done, and tells whether there was anything.
  private mutating func glance(with reader: inout Reader) -> Bool {
    let steps = program.steps(within: Self.glance)
    for step in steps { reader.watch(step) }
    hasDrawn = hasDrawn || (!steps.isEmpty && !program.screen.isBlank)
    audit?.follow(steps, at: Self.now, in: reader.environment)
    return !steps.isEmpty
  }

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
    return phrases.accept(trial.utterances[start...].map(\.text.trimmed))
  }
}
