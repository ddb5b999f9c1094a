import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Carries out a script's steps.
struct StepRunner {
  enum Result {
    case spoke([Utterance])
    case compared(expected: String, found: String)
    case audited([Finding])
    /// The key or field that the step names is not there.
    case missed(String)
  }

  /// What the next step waits for from a running program.
  var goal: ScriptedTerminal.Goal = ScriptedTerminal.Goal()
  private let runner: ScriptRunner
  private var setUp: ScriptSetUp
  /// Seconds that a step may wait for its program.
  private var limit = 10.0

  var vocabulary: Vocabulary { setUp.reader.environment.vocabulary }
  /// A program is running that has yet to draw or to say anything.
  var isProgramUnseen: Bool { setUp.terminal?.isBlank == true && setUp.reader.utterances.isEmpty }

  init(runner: ScriptRunner, folder: String) {
    self.runner = runner
    setUp = ScriptSetUp(runner: runner, folder: folder)
  }

  /// Text in double quotes can hold spaces at its ends, and JSON's escapes.
  static func unquoted(_ text: String) -> String {
    guard text.hasPrefix("\""), let decoded = try? JSONDecoder().decode(String.self, from: Data(text.utf8)) else {
      return text
    }
    return decoded
  }

  mutating func carryOut(_ verb: SpeakScript.Verb, _ argument: String) throws(InputError) -> Result {
    var start = setUp.reader.utterances.count
    let text = Self.unquoted(argument)
    let name = String(argument.prefix { !$0.isWhitespace })
    let rest = Self.unquoted(argument.dropFirst(name.count).trimmingPrefix(" =").trimmed)
    let startsAfresh = verb.isSetUp || verb == .run
    if setUp.reader.hasEnded, !startsAfresh, !verb.isCheck, verb != .screen || setUp.terminal == nil {
      return .missed(setUp.terminal == nil ? "an earlier step ended the form or the editor" : "the program has ended")
    }
    switch verb {
    case .locale:
      try setUp.restart(in: text)
      return .spoke([])
    case .form, .open:
      try setUp.open(text, isForm: verb == .form)
      start = 0
    case .run:
      try setUp.run(argument)
      start = 0
    case .timeout: limit = try Self.seconds(in: text, for: verb)
    case .expect, .status: return try checkProgram(verb, text)
    case .keyboard: try setUp.attachKeyboard(named: text)
    case .set: try set(name, to: rest)
    case .tap, .focus:
      do {
        if verb == .tap { try setUp.reader.tap(text) } else { try setUp.reader.focus(text) }
      } catch {
        return .missed(error.message)
      }
    case .type: press(text.map(Keystroke.init(character:)))
    case .paste: setUp.reader.paste(text)
    case .press:
      press(
        try argument.split(whereSeparator: \.isWhitespace).map { name throws(InputError) in
          try Reader.keystroke(named: String(name))
        })
    case .wait: setUp.reader.wait(seconds: try Self.seconds(in: text, for: verb))
    case .next: setUp.reader.next()
    case .previous: setUp.reader.previous()
    case .activate: setUp.reader.activate()
    case .screen where setUp.terminal != nil: setUp.reader.feed { $0.run(.readScreen) }
    case .screen: setUp.reader.speakScreen()
    case .text:
      return compare(text, to: setUp.reader.text, isSecret: setUp.reader.session.focusedField?.isSecret == true)
    case .value:
      guard let field = setUp.reader.session.form.fields.first(where: { $0.id == name }) else {
        throw .unknown("field", name, known: setUp.reader.values.keys.sorted())
      }
      return compare(rest, to: field.text, isSecret: field.isSecret)
    case .audit:
      var audit = Audit(locale: setUp.locale)
      audit.pronouncer = runner.pronouncer(setUp.locale)
      guard setUp.reader.session.keyboard != nil || setUp.reader.isInForm else {
        throw InputError("audit needs a keyboard or a form before it")
      }
      return .audited(setUp.reader.findings(by: audit))
    case .silent: break
    }
    setUp.terminal?.catchUp(&setUp.reader, to: goal, heard: start, limit: limit)
    return .spoke(Array(setUp.reader.utterances[start...]))
  }

  private static func seconds(in text: String, for verb: SpeakScript.Verb) throws(InputError) -> Double {
    guard let seconds = Double(text), (0...3600).contains(seconds) else {
      throw InputError("\(verb.rawValue) takes seconds, from 0 to 3600")
    }
    return seconds
  }

  /// A program gets each key only after it has answered the previous key.
  private mutating func press(_ keys: [Keystroke]) {
    guard let terminal = setUp.terminal else {
      _ = setUp.reader.handle(keys)
      return
    }
    var start = 0
    for (index, key) in keys.enumerated() {
      if index > 0 { terminal.catchUp(&setUp.reader, to: nil, heard: start, limit: limit) }
      start = setUp.reader.utterances.count
      setUp.reader.handle([key])
    }
  }

  private func checkProgram(_ verb: SpeakScript.Verb, _ text: String) throws(InputError) -> Result {
    guard let terminal = setUp.terminal else { throw InputError("\(verb.rawValue) needs a run step before it") }
    if verb == .expect {
      if terminal.shows(text) { return .compared(expected: text, found: text) }
      let end = terminal.program.screen.spokenLines.last.map { "ends with: " + $0 } ?? "is blank"
      return .missed("it did not come in time, and the screen " + end)
    }
    guard let expected = UInt8(text) else { throw InputError("status takes a number, from 0 to 255") }
    return .compared(expected: String(expected), found: terminal.program.status.map(String.init) ?? "(still running)")
  }

  /// Compares a text with the expected one. A secure field's text is kept out of the report of a mismatch.
  private func compare(_ expected: String, to text: String, isSecret: Bool) -> Result {
    let found = text.replacing("\r\n", with: "\n")
    return .compared(
      expected: expected, found: isSecret && found != expected ? "(other secure text)" : found)
  }

  private mutating func set(_ name: String, to value: String) throws(InputError) {
    guard let setting = Setting.named(name) else { throw .unknown("setting", name, known: Setting.all.map(\.name)) }
    var trial = Settings()
    if let mistake = trial.assign(value, to: name) { throw InputError(mistake) }
    setUp.reader.feed { $0.change(setting, to: value) }
  }
}
