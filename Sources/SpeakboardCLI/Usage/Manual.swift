import SpeakboardCore
import SpeakboardFormats

/// The help and the man page. Each item is one line, which reads better through a screen reader than columns do.
enum Manual {
  private static let tagline = "a keyboard and text editor that speak for themselves"
  private static let exitStatus =
    "0 for success. 1 for a failed check, an audit error, a cancelled prompt or the answer no. 2 for bad usage or unreadable input."

  static func generate(_ kind: String) throws -> ExitStatus {
    let makers = ["man": manPage, "bash": Completions.bash, "zsh": Completions.zsh, "fish": Completions.fish]
    guard let make = makers[kind] else { throw InputError.unknown("kind", kind, known: makers.keys.sorted()) }
    try Program.print(make())
    return .success
  }

  static func help(for command: Subcommand?) -> String {
    let options = (command ?? .edit).options.map { "  \($0.usage): \(summary(of: $0, in: command ?? .edit))" }
    if let command {
      return (["Usage: " + command.usage, command.summary, "", "Options:"] + options).joined(separator: "\n")
    }
    let commands = Subcommand.allCases.map { "  \($0.usage): \($0.summary)" }
    let ending = ["", "For another command's options: speakboard COMMAND --help", "Exit status: " + exitStatus]
    return (["Speakboard: \(tagline).", "", "Commands:"] + commands + ["", "Options for editing:"] + options + ending)
      .joined(separator: "\n")
  }

  private static func summary(of option: Option, in command: Subcommand) -> String {
    let choices = option.choices(in: command)
    return option.summary + (choices.isEmpty ? "" : " One of: \(choices.joined(separator: ", ")).")
  }

  private static func manPage() -> String {
    func item(_ term: String, _ text: String) -> String {
      let (term, text) = (term.replacing("-", with: "\\-"), text.replacing("-", with: "\\-"))
      return ".TP\n\\fB\(term)\\fR\n\\&\(text)"
    }
    let (narrator, defaults) = (Narrator.english, Settings())
    let commands = Subcommand.allCases.map { command in
      item(
        command.usage,
        command.summary + (command.formats.isEmpty ? "" : " Formats: \(command.formats.joined(separator: ", "))."))
    }
    let options = Option.allCases.map { option in
      let users =
        option.commands == Subcommand.allCases ? "" : " For \(option.commands.map(\.rawValue).joined(separator: ", "))."
      return item(option.usage, summary(of: option, in: .edit) + users)
    }
    let keys = Command.listed.map { command in
      item(command.defaultKeys.replacing(" ", with: ", "), "\(narrator.text(.term(command))) (\(command.rawValue))")
    }
    let settings = Setting.all.map { setting in
      let value = setting.value(defaults)
      if case .text = setting.kind { return item(setting.name, "A name. Default: \(value.isEmpty ? "none" : value).") }
      return item(setting.name, "Takes \(narrator.text(setting.expected)). Default: \(value).")
    }
    let files = [
      item(
        "~/.config/speakboard/settings.conf",
        "Lines of name = value, then the sections [keys], [dictionary] and [phrases]."),
      item("~/.local/state/speakboard/journals", "Unsaved edits, which are restored when their file is next opened."),
    ]
    let sections: [(String, [String])] = [
      ("NAME", ["speakboard \\- " + tagline]), ("SYNOPSIS", ["\\fBspeakboard\\fR [COMMAND] [OPTIONS] [ARGUMENTS]"]),
      ("COMMANDS", commands), ("OPTIONS", options), ("KEYS", keys), ("SETTINGS", settings), ("FILES", files),
      ("EXIT STATUS", [exitStatus]),
    ]
    let header = ".TH SPEAKBOARD 1 \"\" \"Speakboard \(Program.version)\"\n.ad l\n.nh"
    return ([header] + sections.flatMap { [".SH " + $0] + $1 }).joined(separator: "\n")
  }
}
