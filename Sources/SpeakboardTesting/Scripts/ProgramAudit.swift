import Foundation
import SpeakboardCore

/// Audits a script's program: picks the frames that a terminal would have shown, and keeps the findings by step.
struct ProgramAudit {
  /// Seconds. A terminal gathers output for about this long before it tells a screen reader.
  private static let shortestFrame = 0.03
  /// Seconds. Output that never pauses is looked at this often.
  private static let longestFrame = 0.1

  private(set) var program: AuditedProgram
  /// The last step that acted on the program. What comes during a later check is still that step's doing.
  var step: AuditedProgram.Step
  private var finder: BarrierFinder
  private var unseen: (screen: TerminalScreen, changes: ClosedRange<Double>)?

  init(_ program: AuditedProgram, on screen: TerminalScreen) {
    self.program = program
    step = program.start
    finder = BarrierFinder(screen)
  }

  mutating func note(_ key: Keystroke, in environment: Environment) {
    program.keyCount += 1
    finder.note(key, in: environment)
  }

  mutating func follow(_ steps: [TerminalStep], at time: Double, in environment: Environment) {
    for case .screen(let screen) in steps { unseen = (screen, (unseen?.changes.lowerBound ?? time)...time) }
    guard let (screen, changes) = unseen,
      time > min(changes.upperBound + Self.shortestFrame, changes.lowerBound + Self.longestFrame)
    else { return }
    unseen = nil
    add(finder.see(screen, in: environment))
  }

  mutating func settle(on screen: TerminalScreen, in environment: Environment) {
    unseen = nil
    add(finder.see(screen, in: environment))
    add(finder.settle(on: screen, in: environment))
  }

  private mutating func add(_ barriers: [Barrier]) {
    for barrier in barriers { program.add(Self.rule(for: barrier.kind), in: barrier.line, after: step) }
  }

  private static func rule(for kind: Barrier.Kind) -> TerminalRule {
    switch kind {
    case .cursorOffFocus: .cursorNotOnFocus
    case .stateByColour: .stateByColour
    case .animation: .animation
    case .repaint: .repaint
    case .picture: .pictureCharacters
    }
  }
}
