import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Carries out a script's steps.
struct StepRunner {
  enum Result {
    case spoke([Utterance])
    case compared(expected: String, found: String)
    /// The findings in the keyboards, and then the first of each rule in the program.
    case audited([Finding])
    /// The key or field that the step names is not there.
    case missed(String)
  }

  private let runner: ScriptRunner
  private let script: SpeakScript
  private let auditsEveryProgram: Bool
  private var setUp: ScriptSetUp
  /// Seconds that a step may wait for its program.
  private var limit = 10.0

  var vocabulary: Vocabulary { setUp.reader.environment.vocabulary }
  /// A program is running that has yet to draw or to say anything.
  var isProgramUnseen: Bool { setUp.terminal?.hasDrawn == false && setUp.reader.utterances.isEmpty }

  init(of script: SpeakScript, runner: ScriptRunner, auditsEveryProgram: Bool) {
    self.runner = runner
    self.script = script
    self.auditsEveryProgram = auditsEveryProgram
    setUp = ScriptSetUp(runner: runner, folder: script.path.parentFolder)
  }

  /// Text in double quotes can hold spaces at its ends, and JSON's escapes.
  static func unquoted(_ text: String) -> String {
    guard text.hasPrefix("\""), let decoded = try? JSONDecoder().decode(String.self, from: Data(text.utf8)) else {
      return text
    }
    return decoded
  }

  /// `goal` is what the step waits for from a running program.
  mutating func carryOut(stepAt index: Int, until goal: ScriptedTerminal.Goal) throws(InputError) -> Result {
    let verb = script.steps[index].verb
    let argument = script.steps[index].argument
    let place = script.place(ofStepAt: index)
    if !verb.isCheck, !verb.isSetUp { setUp.terminal?.audit?.step = place }
    var start = setUp.reader.utterances.count
    let text = Self.unquoted(argument)
    let name = String(argument.prefix { !$0.isWhitespace })
    let rest = Self.unquoted(argument.dropFirst(name.count).trimmingPrefix(" =").trimmed)
    let startsAfresh = verb.isSetUp || verb == .run
    if setUp.reader.hasEnded, !startsAfresh, !verb.isCheck, verb != .screen || setUp.terminal == nil {
      return .missed(setUp.terminal?.endNotice ?? "an earlier step ended the form or the editor")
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
      let program = AuditedProgram(script: script.path, start: place)
      if auditsEveryProgram || script.auditsProgram(startedAt: index) { setUp.terminal?.startAudit(as: program) }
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
      if let doubt = setUp.reader.doubt(aboutField: nil) { throw InputError(doubt) }
      return compare(text, to: setUp.reader.text, isSecret: setUp.reader.session.focusedField?.isSecret == true)
    case .value:
      guard let field = setUp.reader.session.form.fields.first(where: { $0.id == name }) else {
        throw .unknown("field", name, known: setUp.reader.values.keys.sorted())
      }
      if let doubt = setUp.reader.doubt(aboutField: name) { throw InputError(doubt) }
      return compare(rest, to: field.text, isSecret: field.isSecret)
    case .audit: return try audit()
    case .silent: break
    }
    setUp.terminal?.catchUp(&setUp.reader, to: goal, heard: start, limit: limit)
    return .spoke(Array(setUp.reader.utterances[start...]))
  }

  /// Nil unless a program is being audited. One that has failed or shown nothing must not pass.
  mutating func auditProgram() throws(InputError) -> AuditedProgram? {
    guard let audited = setUp.terminal?.finishAudit(with: &setUp.reader), let terminal = setUp.terminal else {
      return nil
    }
    if terminal.program.status ?? 0 != 0, !terminal.isStatusChecked {
      throw InputError(
        "the program failed \(terminal.statusAndEnding). If that is meant, put a status step before any audit step.")
    }
    guard !terminal.hasDrawn else { return audited }
    throw InputError("the program never drew anything, so there is nothing to audit")
  }

  private mutating func audit() throws(InputError) -> Result {
    guard setUp.reader.session.keyboard != nil || setUp.reader.isInForm || setUp.terminal != nil else {
      throw InputError("audit needs a keyboard, a form or a run step before it")
    }
    var audit = Audit(locale: setUp.locale)
    audit.pronouncer = runner.pronouncer(setUp.locale)
    let options = try runner.auditOptions(script.path)
    let ofKeys = try options.standing(among: setUp.reader.findings(by: audit))
    let ofProgram = try options.standing(among: auditProgram()?.findings ?? [])
    // They go in the order of the rules, since the order in which a program's faults show can depend on time.
    return .audited(ofKeys + TerminalRule.allCases.compactMap { rule in ofProgram.first { $0.rule == rule.id } })
  }

  private static func seconds(in text: String, for verb: SpeakScript.Verb) throws(InputError) -> Double {
    guard let seconds = Double(text), (0...3600).contains(seconds) else {
      throw InputError("\(verb.rawValue) takes seconds, from 0 to 3600")
    }
    return seconds
  }

  /// A program gets each key only after it has answered the previous key.
  private mutating func press(_ keys: [Keystroke]) {
    guard setUp.terminal != nil else {
      _ = setUp.reader.handle(keys)
      return
    }
    var start = 0
    for (index, key) in keys.enumerated() {
      if index > 0 { setUp.terminal?.catchUp(&setUp.reader, to: nil, heard: start, limit: limit) }
      start = setUp.reader.utterances.count
      setUp.reader.handle([key])
    }
  }

  private mutating func checkProgram(_ verb: SpeakScript.Verb, _ text: String) throws(InputError) -> Result {
    guard let terminal = setUp.terminal else { throw InputError("\(verb.rawValue) needs a run step before it") }
    if verb == .expect {
      if terminal.shows(text) { return .compared(expected: text, found: text) }
      guard terminal.program.status == nil else { return .missed(terminal.endNotice) }
      return .missed("it did not come in time, and the screen " + terminal.ending)
    }
    guard let expected = UInt8(text) else { throw InputError("status takes a number, from 0 to 255") }
    setUp.terminal?.isStatusChecked = true
    return .compared(expected: String(expected), found: terminal.status)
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
