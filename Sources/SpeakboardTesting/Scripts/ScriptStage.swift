import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Carries out a script's steps on a reader.
struct ScriptStage {
  enum Result {
    case spoke([Utterance])
    case compared(expected: String, found: String)
    case audited([Finding])
    /// The key or field that the step names is not there.
    case missed(String)
  }

  /// For the step that comes next.
  var goal: ProgramStage.Goal = ProgramStage.Goal()
  private let runner: ScriptRunner
  private var loader: KeyboardLoader
  private var reader: Reader
  private var terminal: ProgramStage?
  /// Seconds that a step may wait for its program.
  private var limit = 10.0
  /// The last `form`, `open` and `keyboard` steps, which a change of locale does again.
  private var setUp: [(verb: SpeakScript.Verb, argument: String)] = []

  var vocabulary: Vocabulary { reader.environment.vocabulary }

  init(runner: ScriptRunner, folder: String) {
    self.runner = runner
    loader = runner.loader
    loader.folder = folder
    var environment = Environment(
      Vocabulary(locale: .english, kanaReader: runner.kanaReader), services: runner.services(.english))
    // Which words get the cue depends on the dictionaries that are installed.
    environment.settings.spellingCue = .off
    // So that a script says the same of a file as when it was recorded.
    environment.settings.usesProfiles = .off
    reader = Reader(editing: "", name: nil, in: environment, folder: folder)
  }

  /// Text in double quotes can hold spaces at its ends, and JSON's escapes.
  static func unquoted(_ text: String) -> String {
    guard text.hasPrefix("\""), let decoded = try? JSONDecoder().decode(String.self, from: Data(text.utf8)) else {
      return text
    }
    return decoded
  }

  mutating func carryOut(_ verb: SpeakScript.Verb, _ argument: String) throws(InputError) -> Result {
    var start = reader.utterances.count
    let text = Self.unquoted(argument)
    let name = String(argument.prefix { !$0.isWhitespace })
    let rest = Self.unquoted(argument.dropFirst(name.count).trimmingPrefix(" =").trimmed)
    let startsAfresh = verb.isSetUp || verb == .run
    if reader.hasEnded, !startsAfresh, !verb.isCheck, verb != .screen || terminal == nil {
      return .missed(terminal == nil ? "an earlier step ended the form or the editor" : "the program has ended")
    }
    switch verb {
    case .locale:
      try restart(in: text)
      return .spoke([])
    case .form, .open:
      try open(text, isForm: verb == .form)
      setUp = [(verb, argument)]
      start = 0
    case .run:
      try run(argument)
      setUp = []
      start = 0
    case .timeout: limit = try Self.seconds(in: text, for: verb)
    case .expect, .status: return try checkProgram(verb, text)
    case .keyboard:
      reader.attach(try loader.keyboard(named: text))
      setUp = setUp.filter { $0.verb != .keyboard } + [(verb, argument)]
    case .set: try set(name, to: rest)
    case .tap, .focus:
      do {
        if verb == .tap { try reader.tap(text) } else { try reader.focus(text) }
      } catch {
        return .missed(error.message)
      }
    case .type: press(text.map(Keystroke.init(character:)))
    case .paste: reader.paste(text)
    case .press:
      press(
        try argument.split(whereSeparator: \.isWhitespace).map { name throws(InputError) in
          try Reader.keystroke(named: String(name))
        })
    case .wait: reader.wait(seconds: try Self.seconds(in: text, for: verb))
    case .next: reader.next()
    case .previous: reader.previous()
    case .activate: reader.activate()
    case .screen where terminal != nil: reader.take { $0.run(.readScreen) }
    case .screen: reader.speakScreen()
    case .text: return compare(text, to: reader.session.focusedField)
    case .value:
      guard let field = reader.session.form.fields.first(where: { $0.id == name }) else {
        throw .unknown("field", name, known: reader.values.keys.sorted())
      }
      return compare(rest, to: field)
    case .audit:
      var audit = Audit(locale: loader.locale)
      audit.pronouncer = runner.pronouncer(loader.locale)
      guard reader.session.keyboard != nil || reader.isInForm else {
        throw InputError("audit needs a keyboard or a form before it")
      }
      return .audited(reader.findings(by: audit))
    case .silent: break
    }
    terminal?.catchUp(&reader, to: goal, heard: start, limit: limit)
    return .spoke(Array(reader.utterances[start...]))
  }

  private static func seconds(in text: String, for verb: SpeakScript.Verb) throws(InputError) -> Double {
    guard let seconds = Double(text), (0...3600).contains(seconds) else {
      throw InputError("\(verb.rawValue) takes seconds, from 0 to 3600")
    }
    return seconds
  }

  /// A program gets each key once it has answered the one before.
  private mutating func press(_ keys: [Keystroke]) {
    guard let terminal else {
      _ = reader.handle(keys)
      return
    }
    for (index, key) in keys.enumerated() {
      if index > 0 { terminal.catchUp(&reader, to: nil, heard: 0, limit: limit) }
      reader.handle([key])
    }
  }

  private mutating func run(_ commandLine: String) throws(InputError) {
    var environment = reader.environment
    environment.settings.usesProfiles = .on
    terminal = nil
    let program: (any ScriptedProgram)?
    do {
      program = try runner.startProgram?(commandLine, loader.folder, ProgramStage.size)
    } catch {
      throw InputError(error)
    }
    guard let program else { return }
    terminal = ProgramStage(program: program)
    reader = Reader(Session(watching: program.screen, keyboard: nil, environment: environment, at: 0))
  }

  private func checkProgram(_ verb: SpeakScript.Verb, _ text: String) throws(InputError) -> Result {
    guard let terminal else { throw InputError("\(verb.rawValue) needs a run step before it") }
    if verb == .expect {
      if terminal.shows(text) { return .compared(expected: text, found: text) }
      let end = terminal.program.screen.spokenLines.last.map { "ends with: " + $0 } ?? "is blank"
      return .missed("it did not come in time, and the screen " + end)
    }
    guard let expected = UInt8(text) else { throw InputError("status takes a number, from 0 to 255") }
    return .compared(expected: String(expected), found: terminal.program.status.map(String.init) ?? "(still running)")
  }

  /// What follows a program is as exact as it was before it.
  private mutating func endProgram() -> Environment {
    var environment = reader.environment
    guard terminal.take() != nil else { return environment }
    environment.settings.usesProfiles = .off
    environment.settings.keyMap = KeyMap()
    return environment
  }

  private func compare(_ expected: String, to field: Field) -> Result {
    let found = field.text.replacing("\r\n", with: "\n")
    return .compared(
      expected: expected, found: field.isSecret && found != expected ? "(other secure text)" : found)
  }

  private mutating func restart(in identifier: String) throws(InputError) {
    guard UserLocale.isKnown(identifier) else {
      throw InputError("unknown locale \"\(identifier)\". Write one like de_DE.")
    }
    loader.locale = UserLocale(identifier)
    var environment = endProgram()
    environment.vocabulary.locale = loader.locale
    environment.services = runner.services(loader.locale)
    reader = Reader(editing: "", name: nil, in: environment, folder: loader.folder)
    for step in setUp { _ = try carryOut(step.verb, step.argument) }
  }

  private mutating func open(_ name: String, isForm: Bool) throws(InputError) {
    let path = loader.path(name)
    let environment = endProgram()
    if isForm {
      let (form, keyboards) = try FormFile(loader: loader).read(path)
      reader = Reader(Session(form: form, environment: environment, keyboards: keyboards))
    } else {
      let text = try InputError.inFile(path) { try TextFile.read(path) }
      reader = Reader(editing: text, name: path.fileName, in: environment, folder: path.parentFolder)
    }
  }

  private mutating func set(_ name: String, to value: String) throws(InputError) {
    guard let setting = Setting.named(name) else { throw .unknown("setting", name, known: Setting.all.map(\.name)) }
    var trial = Settings()
    if let mistake = trial.assign(value, to: name) { throw InputError(Refusal(mistake)) }
    reader.take { $0.change(setting, to: value) }
  }
}
