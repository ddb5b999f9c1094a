// Measures the speakboard that was built beside it.
// With no argument it runs every part but the two sweeps, the listener and Orca.
// It exits with 1 if a goal was missed, and with 2 if it could not measure.
import Foundation
import SpeakboardHarness

enum Part: String, CaseIterable {
  case keys
  case pipeWireKeys = "pipewire-keys"
  case speech, pipewire, speechd, natural, launch, files, books, jumps, checks, terminal, programs, typing, displays,
    pairs, project
  case sweep, words, listener, orca

  static func parts(named names: [String]) throws -> [Part] {
    if names.isEmpty { return allCases.filter { ![.sweep, .words, .listener, .orca].contains($0) } }
    guard names.allSatisfy({ Part(rawValue: $0) != nil }) else {
      throw HarnessError("the parts are: \(allCases.map(\.rawValue).joined(separator: ", "))")
    }
    return allCases.filter { names.contains($0.rawValue) }
  }

  func run(in sandbox: Sandbox) throws {
    switch self {
    case .keys:
      try KeyBench(on: .pulseAudio, in: sandbox).run()
    case .pipeWireKeys:
      try KeyBench(on: .pipeWire, in: sandbox).run()
    case .speech:
      try SpeechBench(on: .pulseAudio, stopGoal: 0.1, in: sandbox).run()
    case .pipewire:
      try SpeechBench(on: .pipeWire, stopGoal: 0.15, in: sandbox).run()
    case .speechd:
      try DispatcherBench(sandbox: sandbox, audio: AudioServer(.pulseAudio, in: sandbox)).run()
    case .natural:
      try NaturalBench(sandbox: sandbox).run()
    case .listener:
      try ListenerBench(sandbox: sandbox).run()
    case .launch:
      try LaunchBench(sandbox: sandbox, audio: AudioServer(.pulseAudio, in: sandbox)).run()
    case .files:
      let audio = try AudioServer(.pulseAudio, in: sandbox)
      try withExtendedLifetime(audio) { try FileBench(sandbox: sandbox).run() }
    case .books:
      let audio = try AudioServer(.pulseAudio, in: sandbox)
      try withExtendedLifetime(audio) { try BookBench(sandbox: sandbox).run() }
    case .jumps:
      let audio = try AudioServer(.pulseAudio, in: sandbox)
      try withExtendedLifetime(audio) { try JumpBench(sandbox: sandbox).run() }
    case .project:
      let audio = try AudioServer(.pulseAudio, in: sandbox)
      try withExtendedLifetime(audio) { try ProjectBench(sandbox: sandbox).run() }
    case .checks:
      try CheckBench(sandbox: sandbox).run()
    case .terminal:
      try TerminalBench(sandbox: sandbox, audio: AudioServer(.pulseAudio, in: sandbox)).run()
    case .programs:
      try ProgramBench(sandbox: sandbox, audio: AudioServer(.pulseAudio, in: sandbox)).run()
    case .orca:
      try OrcaBench.run()
    case .typing:
      try TypingBench(sandbox: sandbox, audio: AudioServer(.pulseAudio, in: sandbox)).run()
    case .displays:
      try DisplayBench(sandbox: sandbox, audio: AudioServer(.pulseAudio, in: sandbox)).run()
    case .pairs:
      try PairBench.run(in: sandbox)
    case .sweep:
      try SweepBench.run()
    case .words:
      try SweepBench.runWords()
    }
  }
}

let arguments = Array(CommandLine.arguments.dropFirst())
if arguments == [EnginePlayback.argument] { EnginePlayback.serve() }
do {
  for part in try Part.parts(named: arguments) {
    try part.run(in: Sandbox())
  }
} catch {
  Report.line("The benchmark stopped: \(error)")
  exit(2)
}
exit(Report.hasMissed ? 1 : 0)
