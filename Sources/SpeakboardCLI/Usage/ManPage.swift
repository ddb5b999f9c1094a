import SpeakboardCore

/// The man page, in roff.
enum ManPage {
  static func text() -> String {
    let sections: [(title: String, items: [String])] = [
      ("NAME", ["speakboard \\- " + Manual.tagline]),
      ("SYNOPSIS", ["\\fBspeakboard\\fR [COMMAND] [OPTIONS] [ARGUMENTS]"]),
      ("COMMANDS", Subcommand.allCases.map(item(for:))),
      ("OPTIONS", Option.allCases.map(item(for:))),
      ("KEYS", keys),
      ("SETTINGS", Setting.all.map(item(for:))),
      ("FILES", files),
      ("EXIT STATUS", [Manual.exitStatus]),
    ]
    var lines = [".TH SPEAKBOARD 1 \"\" \"Speakboard \(Launcher.version)\"", ".ad l", ".nh"]
    for (title, items) in sections {
      lines.append(".SH " + title)
      lines += items
    }
    return lines.joined(separator: "\n")
  }

  private static var keys: [String] {
    let narrator = Narrator.english
    return Command.listed.map { command in
      var text = "\(narrator.text(.term(command))) (\(command.rawValue))"
      let place = command.group == .terminal ? "run's review" : "read"
      let hasKey = !command.defaultKeys.isEmpty
      if !command.readingKeys.isEmpty { text += ". In \(place)\(hasKey ? ", also" : ""): " + command.readingKeys }
      if command.composesJapanese { text += ". Only while Japanese is being typed" }
      return item(hasKey ? command.defaultKeys.replacing(" ", with: ", ") : "From the palette", text)
    }
  }

  private static var files: [String] {
    [
      item(
        "~/.config/speakboard/settings.conf",
        "Lines of name = value, then the sections [keys], [dictionary], [phrases], and a profile such as [code]."),
      item("~/.local/state/speakboard/journals", "Unsaved edits, which are restored when their file is next opened."),
      item("~/.local/state/speakboard/recovered", "Texts that were closed without saving, kept for a week."),
      item("~/.local/state/speakboard/learnt-words.json", "Counts of the words that you have written, for prediction."),
    ]
  }

  private static func item(for command: Subcommand) -> String {
    var text = command.summary
    if !command.formats.isEmpty { text += " Formats: \(command.formats.joined(separator: ", "))." }
    return item(command.usage, text)
  }

  private static func item(for option: Option) -> String {
    var text = option.summary(in: .edit)
    if option.commands != Subcommand.allCases {
      text += " For \(option.commands.map(\.rawValue).joined(separator: ", "))."
    }
    return item(option.usage, text)
  }

  private static func item(for setting: Setting) -> String {
    let value = setting.value(Settings())
    let start = value.isEmpty ? "Not set by default." : "Default: \(value)."
    if case .text = setting.kind { return item(setting.name, "A name. " + start) }
    return item(setting.name, "Takes \(Narrator.english.text(setting.expected)). " + start)
  }

  private static func item(_ term: String, _ text: String) -> String {
    ".TP\n\\fB\(escaped(term))\\fR\n\\&\(escaped(text))"
  }

  private static func escaped(_ text: String) -> String {
    text.replacing("\\", with: "\\e").replacing("-", with: "\\-")
  }
}
