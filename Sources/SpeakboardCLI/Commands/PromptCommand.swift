import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem

/// `ask` and `form`, which print only their result on standard output.
struct PromptCommand {
  let context: Context

  private var arguments: Arguments { context.arguments }

  private var formFile: FormFile {
    var file = FormFile(loader: context.loader)
    var now = time(nil)
    var day = tm()
    localtime_r(&now, &day)
    file.today = "\(day.tm_year + 1900)-\(day.tm_mon + 1)-\(day.tm_mday)"
    return file
  }

  func ask() throws -> ExitStatus {
    if arguments.has(.confirm) { return try confirm() }
    var form = Form(fields: [try field()])
    form.endsOnCancel = true
    return try run(form, keyboards: []) { values in printed(values[0].text) }
  }

  func form() throws -> ExitStatus {
    var (form, keyboards) = try formFile.read(arguments.operands[0])
    let standIn = try inputView()
    for index in form.fields.indices {
      if case .standard = form.fields[index].inputView { form.fields[index].inputView = standIn }
    }
    return try run(form, keyboards: keyboards) { values in
      let members: [JSONValue.Member] = values.map { ($0.id, .string($0.text)) }
      return Array(JSONValue.object(members).text.utf8)
    }
  }

  /// The field that `ask` fills in.
  private func field() throws(InputError) -> Field {
    let rules = FieldRules(
      maxLength: try maxLength(), pattern: arguments[.pattern], isRequired: arguments.has(.required))
    let kind = try fieldKind()
    let field = Field(
      id: "value", label: arguments.operands[0], kind: kind, placeholder: arguments[.placeholder],
      inputView: try inputView(), rules: rules)
    return try formFile.filled(field, with: arguments[.value])
  }

  private func maxLength() throws(InputError) -> Int? {
    guard let spelled = arguments[.maxLength] else { return nil }
    guard let length = Int(spelled), length > 0 else {
      throw InputError("--max-length takes a whole number, from 1 up")
    }
    return length
  }

  private func fieldKind() throws(InputError) -> Field.Kind {
    if arguments.has(.secure), arguments.has(.multiline) { throw InputError("give --secure or --multiline, not both") }
    if arguments.has(.secure) { return .secure }
    return arguments.has(.multiline) ? .multiLine : .singleLine
  }

  private func printed(_ answer: String) -> [UInt8] {
    // A choice may be a file's name, which has to come back byte for byte.
    guard Descriptor.standardOutput.isTerminal else { return answer.originalBytes }
    let lines = answer.lines.map(context.narrator.printable)
    return Array(lines.joined(separator: "\n").utf8)
  }

  private func confirm() throws -> ExitStatus {
    let others: [Option] = [
      .keyboard, .picker, .choice, .secure, .multiline, .value, .placeholder, .maxLength, .pattern,
    ]
    if let other = others.first(where: arguments.has) { throw InputError("--confirm does not go with \(other.flag)") }
    let locale = context.vocabulary.locale
    guard let picker = Picker.confirmation(locale: locale) else { return .badInput }
    var field = Field(id: "answer", label: arguments.operands[0], inputView: .picker(picker))
    if context.vocabulary.settings.scanning == .off { field.hint = .phrase(.confirmHint) }
    var form = Form(fields: [field])
    form.endsOnCancel = true
    var loop = try EventLoop(Session(form: form, environment: context.environment), context: context)
    return loop.run { ending, session in
      let isYes = session.form.fields[0].text != picker.value
      return ending == .submitted && isYes ? .success : .failure
    }
  }

  private func inputView() throws(InputError) -> InputView {
    guard [Option.keyboard, .picker, .choice].count(where: arguments.has) <= 1 else {
      throw InputError("give only one of --keyboard, --picker and --choice")
    }
    if let name = arguments[.keyboard] {
      return context.loader.inputView(for: try context.loader.keyboard(named: name))
    }
    let named = FormFile.pickers.first { $0.name == arguments[.picker]?.lowercased() }
    let mode = named?.value ?? .choices(arguments.values(of: .choice))
    // With none of the three options, the mode is an empty list of choices, which makes no picker.
    guard let picker = Picker(mode, locale: context.vocabulary.locale) else { return .standard }
    return .picker(picker)
  }

  private func run(_ form: Form, keyboards: [Keyboard], result: ([(id: String, text: String)]) -> [UInt8]) throws
    -> ExitStatus
  {
    var form = form
    for index in form.fields.indices { form.fields[index].document.privacy = context.leastPrivacy }
    var loop = try EventLoop(
      Session(form: form, environment: context.environment, keyboards: keyboards), context: context)
    return try loop.run { ending, session in
      guard ending == .submitted else { return .failure }
      try Console.print(
        bytes: result(session.form.fields.map { ($0.id, arguments.has(.asciiNumbers) ? $0.plainText : $0.text) }))
      return .success
    }
  }
}
