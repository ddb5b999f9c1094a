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
      Console.warn(context.narrator.text(error.content))
    }
    return try list(items)
  }

  func voices() throws -> ExitStatus {
    if let name = context.arguments[.install] { return try VoiceInstaller(context: context).install(name) }
    guard let voices = try? VoiceList(asking: context.makeSynthesizer()) else { throw IOError(.phrase(.noEngine)) }
    let served = Engines.servedVoices()
    if let warning = served.warning { Console.warn("speakboard: " + warning) }
    let items = voices.items + context.naturalVoices.items + served.items
    return try list(items.map { ($0.name, $0.kind, $0.summary) })
  }

  private func list(_ items: [Item]) throws -> ExitStatus {
    let words = context.arguments.operands.flatMap { $0.folded.split(separator: " ") }
    let matches = items.filter { item in
      let searched = "\(item.name) \(item.kind) \(item.summary)".folded
      return words.allSatisfy(searched.contains)
    }
    if context.arguments.format == "json" {
      try Console.print(jsonArray: matches.map(Self.json))
    } else if matches.isEmpty {
      Console.warn(context.narrator.text(.phrase(.noMatch)))
    } else {
      try Console.print(matches.map { "\($0.name)\t\($0.summary)" }.joined(separator: "\n"))
    }
    return matches.isEmpty ? .failure : .success
  }

  private static func json(for item: Item) -> JSONValue {
    ["name": .string(item.name), "kind": .string(item.kind), "description": .string(item.summary)]
  }
}
