import Foundation
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Reads the JSON format for a form.
package struct FormFile {
  package static let pickers: [(name: String, value: Picker.Mode)] = [
    ("countdown", .countdown), ("date", .date), ("time", .time), ("choices", .choices([])), ("list", .choices([])),
  ]
  private static let fieldProperties = [
    "id", "label", "placeholder", "value", "keyboard", "phrases", "secure", "multiline", "maxLength", "pattern",
    "required", "picker", "choices",
  ]

  /// Where a date picker with no value starts.
  package var today: String?
  private var loader: KeyboardLoader
  private var locale: UserLocale { loader.locale }

  package init(loader: KeyboardLoader) {
    self.loader = loader
  }

  package static func isForm(_ path: String) -> Bool {
    guard path.lowercased().hasSuffix(".json"), let json = try? JSON(path: path) else { return false }
    return json["fields"] != nil
  }

  /// The form, and the further keyboards that it offers.
  package func read(_ path: String) throws(InputError) -> (form: Form, keyboards: [Keyboard]) {
    var reader = self
    reader.loader.folder = path.parentFolder
    return try InputError.inFile(path) { try reader.read(JSON(path: path)) }
  }

  package func keyboards(ofFormAt path: String) throws(InputError) -> [Keyboard] {
    let (form, others) = try read(path)
    return form.keyboards + others
  }

  private func read(_ json: JSON) throws -> (form: Form, keyboards: [Keyboard]) {
    try json.allow(["title", "fields", "accessoryBar", "keyboards", "format"], in: "form")
    guard let items = try json["fields"]?.list(), !items.isEmpty else {
      throw json.mistake("a form needs \"fields\", a list of at least one field")
    }
    try Limits.check(items.count, "fields", atMost: Limits.fields)
    var form = Form(title: try json["title"]?.text(for: locale).text ?? "", fields: [])
    for item in items {
      let field = try field(from: item)
      guard !form.fields.contains(where: { $0.id == field.id }) else {
        throw item.mistake("two fields have the id \"\(field.id)\". Give each its own.")
      }
      form.fields.append(field)
    }
    let bars = AccessoryBar.allCases.map { (name: $0.rawValue, value: $0) }
    form.accessoryBar = try json["accessoryBar"]?.choice("accessory bar", among: bars) ?? .basic
    let keyboards = try json["keyboards"]?.list().map(keyboard) ?? []
    return (form, keyboards)
  }

  private func field(from json: JSON) throws -> Field {
    try json.allow(Self.fieldProperties, in: "field")
    guard let id = try json["id"]?.text(), !id.isEmpty else { throw json.mistake("a field needs an \"id\"") }
    let kind = try Self.kind(from: json)
    let rules = try Self.rules(from: json)
    let value = try json["value"]?.text()
    let label = try json["label"]?.text(for: locale).text ?? id
    let placeholder = try json["placeholder"]?.text(for: locale).text
    let inputView = try inputView(from: json)
    let field = Field(id: id, label: label, kind: kind, placeholder: placeholder, inputView: inputView, rules: rules)
    do {
      return try filled(field, with: value)
    } catch {
      throw json.mistake(error.message)
    }
  }

  private static func kind(from json: JSON) throws(InputError) -> Field.Kind {
    let isSecure = try json["secure"]?.flag() == true
    let isMultiLine = try json["multiline"]?.flag() == true
    if isSecure, isMultiLine { throw json.mistake("a field cannot be both secure and multiline") }
    if isSecure { return .secure }
    return isMultiLine ? .multiLine : .singleLine
  }

  private static func rules(from json: JSON) throws(InputError) -> FieldRules {
    let maxLength = try json["maxLength"]?.integer(in: 1...1_000_000)
    let pattern = try json["pattern"]?.text()
    let isRequired = try json["required"]?.flag() == true
    return FieldRules(maxLength: maxLength, pattern: pattern, isRequired: isRequired)
  }

  /// The field with its starting value. Throws if the value or the field's pattern is invalid.
  package func filled(_ field: Field, with value: String?) throws(InputError) -> Field {
    var field = field
    if let pattern = field.rules.pattern, TextPattern(pattern) == nil {
      throw InputError("the pattern \(pattern) is not a valid regular expression")
    }
    if let mode = field.picker?.mode {
      guard field.kind != .secure else { throw InputError("a picker cannot be secure, since it speaks its value") }
      field.picker = try picker(mode, showing: value)
    } else if let value, !value.isEmpty {
      try Self.enter(value, into: &field)
    }
    return field
  }

  private func picker(_ mode: Picker.Mode, showing value: String?) throws(InputError) -> Picker {
    var start = value
    if value == nil, mode == .date { start = today }
    guard let picker = Picker(mode, value: start, locale: locale) else {
      throw InputError("the picker cannot show \"\(value ?? "")\". Give \(Self.expectedValue(for: mode)).")
    }
    return picker
  }

  private static func expectedValue(for mode: Picker.Mode) -> String {
    switch mode {
    case .countdown: "a value like PT1H30M"
    case .date: "a value like 2027-03-01"
    case .time: "a value like 14:30"
    case .choices: "one of its choices"
    }
  }

  private static func enter(_ value: String, into field: inout Field) throws(InputError) {
    if case .refused(let refusal) = field.insertText(value) {
      // For a secure field the reason is left out, since it could give the secret away.
      let reason = field.kind == .secure ? "" : ": \(InputError(refusal.content).message)"
      throw InputError("the field's own value is refused" + reason)
    }
    field.keepAsFirstValue()
  }

  private func inputView(from json: JSON) throws -> InputView {
    if let mode = try Self.pickerMode(from: json) {
      guard json["keyboard"] == nil else { throw json.mistake("give a field a keyboard or a picker, not both") }
      guard let picker = Picker(mode, locale: locale) else { throw json.mistake("list the picker's \"choices\"") }
      return .picker(picker)
    }
    if let phrases = try json["phrases"]?.list() {
      try Limits.check(phrases.count, "keys", atMost: Limits.keys, line: json.line)
      let texts = try phrases.map { try $0.text(for: locale).text }
      return .keyboard(.phrases(texts, locale: locale))
    }
    guard let source = json["keyboard"] else { return .standard }
    return loader.inputView(for: try keyboard(from: source))
  }

  /// Choices alone are enough to ask for a picker.
  private static func pickerMode(from json: JSON) throws(InputError) -> Picker.Mode? {
    let choices = try json["choices"]?.texts()
    let named = try json["picker"]?.choice("picker", among: pickers)
    switch named {
    case .countdown, .date, .time: return named
    case .choices, nil:
      guard let choices else { return named }
      return .choices(choices)
    }
  }

  /// Reads a keyboard that is given as a name, a path or an inline layout.
  private func keyboard(from json: JSON) throws -> Keyboard {
    if json.members != nil { return try LayoutFile(locale: locale).keyboard(from: json, defaultName: "") }
    do throws(InputError) {
      return try loader.keyboard(named: json.text().trimmed)
    } catch {
      throw error.file == nil ? json.mistake(error.message) : error
    }
  }
}

extension Form {
  /// Reads a form file. The paths of its keyboards are relative to it.
  public init(contentsOfFile path: String, locale: UserLocale = .english) throws(InputError) {
    self = try FormFile(loader: KeyboardLoader(locale: locale)).read(path).form
  }

  /// Reads the form file at a file URL.
  public init(contentsOf url: URL, locale: UserLocale = .english) throws(InputError) {
    try self.init(contentsOfFile: url.localPath(), locale: locale)
  }
}
