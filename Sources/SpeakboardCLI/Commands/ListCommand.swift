import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// `keyboards` and `voices`. A tab parts each name from its description.
struct ListCommand {
  private typealias Item = (name: String, kind: String, summary: String)

  let context: Context

  func keyboards() throws -> ExitStatus {
    var items: [Item] = Keyboard.builtInLabels.map {
      ($0.rawValue, "built-in", context.vocabulary.locale.language.text($0))
    }
    do {
      items += try XKBLayout.all().map { ($0.name, "xkb", $0.summary) }
    } catch {
      Program.warn(context.narrator.text(error.content))
    }
    return try list(items)
  }

  func voices() throws -> ExitStatus {
    guard let voices = try? VoiceList(asking: Engine()) else { throw Refusal(.phrase(.noEngine)) }
    return try list(voices.items.map { ($0.name, $0.kind, $0.summary) })
  }

  private func list(_ items: [Item]) throws -> ExitStatus {
    let words = context.arguments.operands.flatMap { $0.folded.split(separator: " ") }
    let matches = items.filter { item in words.allSatisfy("\(item.name) \(item.kind) \(item.summary)".folded.contains) }
    if context.arguments.format == "json" {
      let objects = matches.map {
        JSONText.object([
          ("name", JSONText.string($0.name)), ("kind", JSONText.string($0.kind)),
          ("description", JSONText.string($0.summary)),
        ])
      }
      try Program.print(JSONText.lines(objects))
    } else if matches.isEmpty {
      Program.warn(context.narrator.text(.phrase(.noMatch)))
    } else {
      try Program.print(matches.map { "\($0.name)\t\($0.summary)" }.joined(separator: "\n"))
    }
    return matches.isEmpty ? .failure : .success
  }
}
