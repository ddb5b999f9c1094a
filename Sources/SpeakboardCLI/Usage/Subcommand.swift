import SpeakboardCore

enum Subcommand: String, CaseIterable {
  case edit, read, run, ask, form, screen, audit, check, say, keyboards, voices, doctor, generate

  var operands: (usage: String, allowedCounts: ClosedRange<Int>) {
    switch self {
    case .edit: ("[+LINE] [FILE[:LINE[:COLUMN]]]...", 0...Int.max)
    case .read: ("[FILE...]", 0...Int.max)
    case .run: ("[OPTION...] [--] COMMAND [ARGUMENT...]", 1...Int.max)
    case .ask: ("PROMPT", 1...1)
    case .form: ("FORM.json", 1...1)
    case .screen: ("KEYBOARD_OR_FORM", 1...1)
    case .audit: ("FILE_OR_FOLDER...", 1...Int.max)
    case .check: ("SCRIPT_OR_FOLDER...", 1...Int.max)
    case .say: ("[TEXT]", 0...Int.max)
    case .keyboards, .voices: ("[WORD...]", 0...Int.max)
    case .doctor: ("", 0...0)
    case .generate: ("man|bash|zsh|fish", 1...1)
    }
  }

  var summary: String {
    switch self {
    case .edit: "Edit files by ear. This is the default. Inside, Control E or F1 gives help and Control Q quits."
    case .read:
      "Read text, Word, EPUB, HTML, PDF, spreadsheets and more, and change nothing. With no file, read standard input."
    case .run: "Use a terminal program by ear, and exit with its status. F12 reviews the screen, and Escape goes back."
    case .ask: "Ask for one value, and print it."
    case .form: "Ask for several values, and print them as a JSON object."
    case .screen: "Speak every element of a keyboard or form in reading order."
    case .audit: "Report faults in the labels of an app's screens and keyboards, or in a script's terminal program."
    case .check: "Run .speak scripts, which check what is said."
    case .say: "Speak text, or each line of standard input."
    case .keyboards: "List keyboards, or those that match the words."
    case .voices: "List voices, or those that match the words."
    case .doctor: "Test the set-up, and name what is missing."
    case .generate: "Print the man page, or completions for a shell."
    }
  }

  /// What `--format` takes.
  var formats: [String] {
    switch self {
    case .screen: ["text", "json", "layout"]
    case .audit: ["text", "json", "sarif", "github", "html"]
    case .check: ["text", "json", "junit"]
    case .keyboards, .voices, .doctor: ["text", "json"]
    case .edit, .read, .run, .ask, .form, .say, .generate: []
    }
  }

  var usage: String {
    let name = self == .edit ? "[edit]" : rawValue
    return "speakboard \(name) \(operands.usage)".trimmed
  }

  var options: [Option] { Option.allCases.filter { $0.commands.contains(self) } }

  var behaviour: Behaviour {
    switch self {
    case .edit: Behaviour(isInteractive: true, naturalVoiceUse: .readingOn, preloadsSpeller: true)
    case .read: Behaviour(isInteractive: true, naturalVoiceUse: .readingOn, choosesReadingVoice: true)
    case .run: Behaviour(isInteractive: true, naturalVoiceUse: .readingOn)
    case .ask: Behaviour(isInteractive: true, takesText: true, isPrompt: true)
    case .form: Behaviour(isInteractive: true, isPrompt: true)
    case .screen: Behaviour()
    case .say: Behaviour(naturalVoiceUse: .everything, choosesReadingVoice: true, takesText: true)
    case .doctor: Behaviour(reportsLostAudio: true)
    case .audit, .check: Behaviour(playsSpeech: false, isReproducible: true)
    case .keyboards, .voices, .generate: Behaviour(playsSpeech: false)
    }
  }

  func run(in context: Context) throws -> ExitStatus {
    switch self {
    case .edit: try EditCommand(context: context, isForReading: false).run()
    case .read: try EditCommand(context: context, isForReading: true).run()
    case .run: try RunCommand(context: context).run()
    case .ask: try PromptCommand(context: context).ask()
    case .form: try PromptCommand(context: context).form()
    case .screen: try ScreenCommand(context: context).run()
    case .audit: try AuditCommand(context: context).run()
    case .check: try CheckCommand(context: context).run()
    case .say: try SayCommand(context: context).run()
    case .keyboards: try ListCommand(context: context).keyboards()
    case .voices: try ListCommand(context: context).voices()
    case .doctor: try DoctorCommand(context: context).run()
    case .generate: try Manual.generate(context.arguments.operands[0])
    }
  }
}
