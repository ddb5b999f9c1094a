import SpeakboardCore
import SpeakboardFormats

struct ScreenCommand {
  let context: Context

  func run() throws -> ExitStatus {
    let name = context.arguments.operands[0]
    let format = context.arguments.format
    let items: [ScreenItem]
    if FormFile.isForm(name) {
      guard format != "layout" else { throw InputError("a form cannot be printed as a layout", file: name) }
      var session = Session(
        form: try FormFile(loader: context.loader).read(name).form, environment: context.environment)
      session.start()
      items = session.presentation.screenItems
    } else {
      let keyboard = try keyboard(named: name)
      guard format != "layout" else {
        try Console.print(LayoutWriter.text(of: keyboard))
        return .success
      }
      items = ScreenItem.items(in: keyboard.rows)
    }
    guard format == "text" else {
      try Console.print(jsonArray: items.map(json))
      return .success
    }
    return try speak(items.flatMap(\.contents))
  }

  private func speak(_ contents: [Content]) throws -> ExitStatus {
    let announcer = try Announcer(context)
    let utterances = contents.map(context.narrator.utterance)
    announcer.speak(utterances)
    for line in announcer.record(utterances) { try Console.print(line) }
    return announcer.finish() ? .success : .badInput
  }

  private func keyboard(named name: String) throws(InputError) -> Keyboard {
    let loader = context.loader
    let parts = try loader.keyboards(named: name)
    for fault in loader.importer.faults.all { Console.warn(fault.description + " Its strings are left out.") }
    let chosen = KeyboardLoader.largest(of: parts)
    if parts.count > 1 {
      let names = parts.map(\.name).joined(separator: ", ")
      Console.warn(Narrator.english.printable("speakboard: reading \(chosen.name). Choose with --part from: \(names)"))
    }
    for note in Self.doubts(about: chosen) { Console.warn(Narrator.english.printable(note)) }
    return chosen
  }

  /// Notes on what the keyboard's source code leaves uncertain, each given once for its line.
  private static func doubts(about keyboard: Keyboard) -> [String] {
    var notes = keyboard.origin.gaps.map { (place: $0, text: "only the running app knows what is shown here") }
    let hidden = keyboard.origin.hiddenKeys.filter { $0.origin.dialect != nil }
    for key in keyboard.keys + hidden where !key.isPassive {
      guard let text = doubt(about: key) else { continue }
      notes.append((key.origin.place, text))
    }
    var seen: Set<String> = []
    let lines = notes.map { "\(keyboard.file(of: $0.place.file)):\($0.place.line): note: \($0.text)" }
    return lines.filter { seen.insert($0).inserted }
  }

  private static func doubt(about key: Key) -> String? {
    if key.origin.startsHidden { return "a key here may start hidden" }
    if key.origin.certainty == .unknown { return "only the running app knows this name" }
    if key.origin.certainty == .likely { return "the running app may change this name" }
    if let text = key.origin.unspokenText { return "this key also shows \"\(text)\", which is not spoken" }
    guard key.label.isEmpty || key.origin.imageName == .asset else { return nil }
    switch key.origin.imageName {
    case .symbol: return "Apple may have a name for this key's symbol"
    case .asset: return "this is only the name of the key's image"
    case .none: return nil
    }
  }

  private func json(_ item: ScreenItem) -> JSONValue {
    [
      "id": .string(item.id),
      "title": .string(item.title),
      "label": .string(item.element.label),
      "traits": .strings(item.element.traits.names),
      "row": .integer(item.row),
      "column": .integer(item.column),
      "spoken": .string(context.narrator.text(.element(item.element))),
      "hint": item.hint.map(JSONValue.string),
    ]
  }
}
