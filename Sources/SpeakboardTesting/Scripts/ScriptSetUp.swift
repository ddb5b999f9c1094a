import SpeakboardCore
import SpeakboardFormats

/// What a script has set up to be checked: a text, a form or a program, and its keyboard.
struct ScriptSetUp {
  var reader: Reader
  var terminal: ScriptedTerminal?
  private let runner: ScriptRunner
  private var loader: KeyboardLoader
  /// The file or form, and the keyboard, that the script has opened. A change of locale opens them again.
  private var opened: (name: String, isForm: Bool)?
  private var keyboardName: String?

  var locale: UserLocale { loader.locale }

  init(runner: ScriptRunner, folder: String) {
    self.runner = runner
    loader = runner.loader
    loader.folder = folder
    var environment = Environment(
      Vocabulary(locale: .english, kanaReader: runner.kanaReader), services: runner.services(.english))
    // The spelling cue is off, since which words get it depends on the dictionaries that are installed.
    environment.settings.spellingCue = .off
    reader = Reader(editing: "", name: nil, in: environment, folder: folder)
  }

  mutating func restart(in identifier: String) throws(InputError) {
    guard UserLocale.isKnown(identifier) else {
      throw InputError("unknown locale \"\(identifier)\". Write one like de_DE.")
    }
    loader.locale = UserLocale(identifier)
    var environment = endProgram()
    environment.vocabulary.locale = loader.locale
    environment.services = runner.services(loader.locale)
    reader = Reader(editing: "", name: nil, in: environment, folder: loader.folder)
    let keyboard = keyboardName
    if let opened { try open(opened.name, isForm: opened.isForm) }
    if let keyboard { try attachKeyboard(named: keyboard) }
  }

  mutating func open(_ name: String, isForm: Bool) throws(InputError) {
    let path = loader.path(name)
    let environment = endProgram()
    if isForm {
      let (form, keyboards) = try FormFile(loader: loader).read(path)
      reader = Reader(Session(form: form, environment: environment, keyboards: keyboards))
    } else {
      let text = try InputError.inFile(path) { try TextFile.read(path) }
      reader = Reader(editing: text, name: path.fileName, in: environment, folder: path.parentFolder)
    }
    opened = (name, isForm)
    keyboardName = nil
  }

  mutating func run(_ commandLine: String) throws(InputError) {
    let environment = reader.environment
    terminal = nil
    opened = nil
    keyboardName = nil
    let program: (any ScriptedProgram)?
    do {
      program = try runner.startProgram?(commandLine, loader.folder, ScriptedTerminal.size)
    } catch {
      throw InputError(error)
    }
    guard let program else { return }
    terminal = ScriptedTerminal(program: program)
    reader = Reader(Session(watching: program.screen, keyboard: nil, environment: environment, at: 0))
  }

  mutating func attachKeyboard(named name: String) throws(InputError) {
    reader.attach(try loader.keyboard(named: name))
    keyboardName = name
  }

  /// Ends any running program, and resets the key map, to which the program's terminal has added keys.
  private mutating func endProgram() -> Environment {
    var environment = reader.environment
    guard terminal.take() != nil else { return environment }
    environment.settings.keyMap = KeyMap()
    return environment
  }
}
