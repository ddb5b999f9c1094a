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

  private let runner: ScriptRunner
  private var loader: KeyboardLoader
  private var reader: Reader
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
  private static func unquoted(_ text: String) -> String {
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
    if reader.hasEnded, !verb.isSetUp, !verb.isCheck { return .missed("an earlier step ended the form or the editor") }
    switch verb {
    case .locale:
      try restart(in: text)
      return .spoke([])
    case .form, .open:
      try open(text, isForm: verb == .form)
      setUp = [(verb, argument)]
      start = 0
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
    case .type: reader.type(text)
    case .paste: reader.paste(text)
    case .press:
      reader.handle(
        try argument.split(whereSeparator: \.isWhitespace).map { name throws(InputError) in
          try Reader.keystroke(named: String(name))
        })
    case .wait:
      guard let seconds = Double(text), (0...3600).contains(seconds) else {
        throw InputError("wait takes seconds, from 0 to 3600")
      }
      reader.wait(seconds: seconds)
    case .next: reader.next()
    case .previous: reader.previous()
    case .activate: reader.activate()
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
    return .spoke(Array(reader.utterances[start...]))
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
    var environment = reader.environment
    environment.vocabulary.locale = loader.locale
    environment.services = runner.services(loader.locale)
    reader = Reader(editing: "", name: nil, in: environment, folder: loader.folder)
    for step in setUp { _ = try carryOut(step.verb, step.argument) }
  }

  private mutating func open(_ name: String, isForm: Bool) throws(InputError) {
    let path = loader.path(name)
    let environment = reader.environment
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
