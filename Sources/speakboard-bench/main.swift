// Measures the speakboard that was built beside it. With no argument it runs every part but the sweep.
// It exits with 1 if a goal was missed, and with 2 if it could not measure.
import Foundation
import SpeakboardHarness

let parts: KeyValuePairs<String, (Sandbox) throws -> Void> = [
  "speech": { try SpeechBench(on: .pulseAudio, startGoal: 0.15, stopGoal: 0.1, in: $0).run() },
  "pipewire": { try SpeechBench(on: .pipeWire, startGoal: 0.3, stopGoal: 0.15, in: $0).run() },
  "launch": { try LaunchBench(sandbox: $0, audio: AudioServer(.pulseAudio, in: $0)).run() },
  "files": { sandbox in try withExtendedLifetime(AudioServer(.pulseAudio, in: sandbox), FileBench(sandbox: sandbox).run)
  },
  "checks": { try CheckBench(sandbox: $0).run() },
  "sweep": { _ in try SweepBench.run() },
]
let asked = Array(CommandLine.arguments.dropFirst())
if asked == [EnginePlayback.argument] { EnginePlayback.serve() }
do {
  guard asked.allSatisfy(parts.map(\.key).contains) else {
    throw HarnessError("the parts are: \(parts.map(\.key).joined(separator: ", "))")
  }
  for (name, run) in parts where asked.contains(name) || (asked.isEmpty && name != "sweep") {
    try run(Sandbox())
  }
} catch {
  Report.line("The benchmark stopped: \(error)")
  exit(2)
}
exit(Report.hasMissed ? 1 : 0)
