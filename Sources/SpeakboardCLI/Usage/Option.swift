import SpeakboardAudit
import SpeakboardCore
import SpeakboardFormats

/// Every option, described once for the parser, the help, the man page and the completions.
enum Option: String, CaseIterable {
  case keyboard, locale, voice, rate, set
  case noSpeech = "no-speech"
  case wav, transcript, format, view, encoding, `private`, practice, secure, multiline, value, placeholder
  case maxLength = "max-length"
  case pattern, required, picker, choice, confirm
  case asciiNumbers = "ascii-numbers"
  case part, overrides, disable, strict, baseline
  case updateBaseline = "update-baseline"
  case exclude, list
  case keyboardsOnly = "keyboards-only"
  case allowRun = "allow-run"
  case record, junit, spell, phonemes, install, help, version

  private static let interactive: [Subcommand] = [.edit, .ask, .form]
  private static let speaking: [Subcommand] = interactive + [.read, .run, .screen, .say, .doctor]

  var flag: String { "--" + rawValue }
  var takesValue: Bool { entry.valueName != nil }
  var commands: [Subcommand] { entry.commands }
  var summary: String { entry.summary }

  var usage: String {
    guard let valueName = entry.valueName else { return flag }
    return "\(flag) \(valueName)"
  }

  private var entry: (valueName: String?, commands: [Subcommand], summary: String) {
    switch self {
    case .keyboard:
      ("KEYBOARD", Self.interactive + [.run], "Show this keyboard: a built-in name, xkb:LAYOUT, or a file.")
    case .locale:
      ("ID", Subcommand.allCases.filter { $0 != .check }, "Use this language and number format, such as pt_BR.")
    case .voice: ("NAME", Self.speaking + [.check], "Speak with this voice. speakboard voices lists them.")
    case .rate: ("WPM", Self.speaking + [.check], "Speak this many words a minute, from 80 to 900.")
    case .set: ("NAME=VALUE", Self.speaking, "Change a setting for this run. Can be repeated.")
    case .noSpeech: (nil, Subcommand.allCases, "Play nothing. Print announcements, or write for a screen reader.")
    case .wav: ("FILE", Self.speaking + [.check], "Write the speech to a WAV file in place of playing it.")
    case .transcript: ("FILE", Self.speaking + [.check], "Also write each announcement to a file.")
    case .format: ("FORMAT", Subcommand.allCases.filter { !$0.formats.isEmpty }, "Print in this format.")
    case .view: ("VIEW", Self.interactive + [.read], "Scroll plain lines, or draw the text and the keyboard.")
    case .encoding:
      (
        "NAME", [.edit, .read],
        "Read and save the named files in this encoding, such as windows-1252. With utf-8, stray bytes are kept."
      )
    case .private:
      (nil, Self.interactive + [.read, .run], "Keep nothing of the text on disk: no words, name, place or copy.")
    case .practice: (nil, [.edit], "Open a short text that teaches the keys.")
    case .secure: (nil, [.ask], "Say and show a star for each character. On-screen keys are still spoken aloud.")
    case .multiline: (nil, [.ask], "Take several lines. Control S submits.")
    case .value: ("TEXT", [.ask], "Start with this value.")
    case .placeholder: ("TEXT", [.ask], "Say this while the field is empty.")
    case .maxLength: ("COUNT", [.ask], "Take at most this many characters.")
    case .pattern: ("REGEX", [.ask], "Take only a value that matches.")
    case .required: (nil, [.ask], "Refuse an empty value.")
    case .picker: ("KIND", [.ask], "Ask with wheels in place of a keyboard.")
    case .choice: ("TEXT", [.ask], "Offer this choice on a wheel. Repeat it for each.")
    case .confirm: (nil, [.ask], "Ask for yes or no, and print nothing. Yes exits with 0, and no with 1.")
    case .asciiNumbers: (nil, [.ask, .form], "Print numbers with ASCII digits and a point, whatever the locale.")
    case .part:
      ("NAME", Self.interactive + [.screen, .audit], "Take this scene, window, type or view of an imported file.")
    case .overrides: ("FILE", Self.interactive + [.screen, .audit], "Apply what the app sets in code.")
    case .disable: ("RULE", [.audit, .check], "Turn off rules, separated by commas. Can be repeated.")
    case .strict: (nil, [.audit], "Fail on warnings too.")
    case .baseline: ("FILE", [.audit, .check], "Leave out the findings that this file lists.")
    case .updateBaseline: (nil, [.audit], "Write the findings to the baseline file.")
    case .exclude: ("PATTERN", [.audit], "Leave out the files and folders that match. Can be repeated.")
    case .list: (nil, [.audit], "Name each keyboard, screen and program, and what could not be read.")
    case .keyboardsOnly: (nil, [.audit], "Leave out ordinary screens.")
    case .allowRun: (nil, [.audit, .check], "Let a script's run step start a program.")
    case .record: (nil, [.check], "Write what each step says into the script.")
    case .junit: ("FILE", [.check], "Also write a JUnit report.")
    case .spell: (nil, [.say], "Name each character.")
    case .phonemes: (nil, [.say], "Print the phonemes in place of the words.")
    case .install: ("NAME", [.voices], "Download a natural voice for reading, such as en_US-ljspeech-medium.")
    case .help: (nil, Subcommand.allCases, "Print help.")
    case .version: (nil, Subcommand.allCases, "Print the version.")
    }
  }

  /// The summary, with the values that the option takes in this command.
  func summary(in command: Subcommand) -> String {
    if self == .locale, command == .audit {
      return "\(summary) Can be repeated, and all means the app's own languages."
    }
    let choices = choices(in: command)
    guard !choices.isEmpty else { return summary }
    return "\(summary) One of: \(choices.joined(separator: ", "))."
  }

  /// The only values that the option takes, where those are few.
  func choices(in command: Subcommand) -> [String] {
    switch self {
    case .format: command.formats
    case .view: ["line", "full"]
    case .picker: ["countdown", "date", "time"]
    default: []
    }
  }

  /// What a shell offers for the option's value.
  func suggestions(in command: Subcommand) -> [String] {
    switch self {
    case .keyboard: Keyboard.builtInNames
    case .disable: Audit.ruleIDs
    case .set: Setting.all.map { $0.name + "=" }
    default: choices(in: command)
    }
  }
}
