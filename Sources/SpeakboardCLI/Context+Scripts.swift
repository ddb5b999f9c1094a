import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem
import SpeakboardTesting

/// What `check` and `audit` run scripts with.
extension Context {
  var scriptRunner: ScriptRunner {
    var runner = ScriptRunner()
    runner.loader = loader
    runner.kanaReader = vocabulary.kanaReader
    // Every script starts in English, so they share its dictionary.
    let english = Self.services(for: .english)
    runner.services = { locale in
      locale.identifier == UserLocale.english.identifier ? english : Self.services(for: locale)
    }
    let pronouncer = Pronouncer()
    runner.pronouncer = { locale in pronouncer.phonemes(in: locale) }
    runner.auditOptions = { [arguments] path throws(InputError) in try arguments.auditOptions(around: [path]) }
    guard arguments.has(.allowRun) else { return runner }
    runner.startProgram = { [variables = programVariables] commandLine, folder, size throws(IOError) in
      try TerminalProgram(
        ["/bin/sh", "-c", "--", commandLine], variables: variables, folder: folder.isEmpty ? nil : folder, size: size,
        mode: .script)
    }
    return runner
  }

  /// The user's environment, without the variables that describe their terminal and their language.
  private var programVariables: [String: String] {
    let personal = ["COLUMNS", "LINES", "COLORTERM", "NO_COLOR", "LANGUAGE", "TMUX", "PWD"]
    var variables = self.variables.filter { !$0.key.hasPrefix("LC_") && !personal.contains($0.key) }
    variables["TERM"] = "xterm-256color"
    variables["LANG"] = "C.UTF-8"
    // Curses would wait a second after Escape, which is longer than a step waits for a resting program.
    variables["ESCDELAY"] = "25"
    return variables
  }
}
