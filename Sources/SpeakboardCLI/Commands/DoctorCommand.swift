import SpeakboardCore
import SpeakboardFormats

/// Reports a checkup. The command fails only if the speech engine or the sound does not work.
struct DoctorCommand {
  let context: Context

  func run() throws -> ExitStatus {
    let results = Checkup(context: context).results
    let faults = results.filter { $0.state == .fails }
    let status: ExitStatus = faults.contains { [.doctorEngine, .doctorAudio].contains($0.name) } ? .failure : .success
    guard context.arguments.format == "text" else {
      try Console.print(jsonArray: results.map(object))
      return status
    }
    var conclusion: [Content] = [faults.isEmpty ? .phrase(.doctorHealthy) : .counted(.doctorProblems, faults.count)]
    let missing = results.filter { $0.state == .missing }.map { Content.phrase($0.name) }
    if !missing.isEmpty { conclusion.append(.phrase(.doctorMissing, ["names": .list(missing)])) }
    let announcer = try Announcer(context)
    // What works is only printed, which keeps the speech short. A screen reader is named, since it explains silence.
    let reader = results.filter { $0.name == .doctorReader && $0.state == .works }
    announcer.speak(((faults + reader).map(\.line) + conclusion).map(context.narrator.utterance))
    let printed = (results.map(\.line) + conclusion).map(context.narrator.utterance)
    for line in announcer.record(printed) { try Console.print(line) }
    announcer.finish()
    return status
  }

  private func object(for result: Checkup.Result) -> JSONValue {
    [
      "check": .string(result.id),
      "state": .string(result.state.rawValue),
      "message": .string(context.narrator.text(result.line)),
    ]
  }
}
