// Measures the speakboard that was built beside it. With no argument it runs every part but the sweep.
import Foundation
import SpeakboardHarness

let parts: KeyValuePairs<String, () throws -> Void> = [
  "speech": { try SpeechBench().run() }, "launch": { try LaunchBench().run() }, "files": { try FileBench().run() },
  "checks": { try CheckBench().run() }, "sweep": { try SweepBench.run() },
]
let asked = Array(CommandLine.arguments.dropFirst())
if asked == [EnginePlayback.argument] { EnginePlayback.serve() }
do {
  guard asked.allSatisfy(parts.map(\.key).contains) else {
    throw HarnessError("the parts are: \(parts.map(\.key).joined(separator: ", "))")
  }
  for (name, run) in parts where asked.contains(name) || (asked.isEmpty && name != "sweep") { try run() }
} catch {
  Report.line("The benchmark stopped: \(error)")
  exit(2)
}
