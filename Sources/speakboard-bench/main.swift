// Measures the speakboard that was built beside it. With no argument it runs every part but the sweep.
import Foundation
import SpeakboardHarness

let parts: KeyValuePairs<String, (Sandbox, AudioServer) throws -> Void> = [
  "speech": { try SpeechBench(sandbox: $0, audio: $1).run() },
  "launch": { try LaunchBench(sandbox: $0, audio: $1).run() },
  "files": { sandbox, _ in try FileBench(sandbox: sandbox).run() },
  "checks": { sandbox, _ in try CheckBench(sandbox: sandbox).run() },
  "sweep": { _, _ in try SweepBench.run() },
]
let asked = Array(CommandLine.arguments.dropFirst())
if asked == [EnginePlayback.argument] { EnginePlayback.serve() }
do {
  guard asked.allSatisfy(parts.map(\.key).contains) else {
    throw HarnessError("the parts are: \(parts.map(\.key).joined(separator: ", "))")
  }
  for (name, run) in parts where asked.contains(name) || (asked.isEmpty && name != "sweep") {
    let sandbox = try Sandbox()
    try run(sandbox, AudioServer(in: sandbox))
  }
} catch {
  Report.line("The benchmark stopped: \(error)")
  exit(2)
}
