import Foundation
import SpeakboardCore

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
    path.lowercased().hasSuffix(".json") && (try? JSON(path: path))?["fields"] != nil
  }

  /// The form, and the further keyboards that it offers.
  package func read(_ path: String) throws(InputError) -> (form: Form, keyboards: [Keyboard]) {
    var reader = self
    reader.loader.folder = (path as NSString).deletingLastPathComponent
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
    return (form, try json["keyboards"]?.list().map(keyboard) ?? [])
  }

  private func field(from json: JSON) throws -> Field {
    try json.allow(Self.fieldProperties, in: "field")
    guard let id = try json["id"]?.text(), !id.isEmpty else { throw json.mistake("a field needs an \"id\"") }
    let (isSecure, isMultiLine) = (try json["secure"]?.flag() == true, try json["multiline"]?.flag() == true)
    guard !(isSecure && isMultiLine) else { throw json.mistake("a field cannot be both secure and multiline") }
    let rules = FieldRules(
      maxLength: try json["maxLength"]?.integer(in: 1...1_000_000), pattern: try json["pattern"]?.text(),
      isRequired: try json["required"]?.flag() == true)
    let value = try json["value"]?.text()
    let field = Field(
      id: id, label: try json["label"]?.text(for: locale).text ?? id,
      kind: isSecure ? .secure : isMultiLine ? .multiLine : .singleLine,
      placeholder: try json["placeholder"]?.text(for: locale).text, inputView: try inputView(from: json), rules: rules)
    do {
      return try filled(field, with: value)
    } catch {
      throw json.mistake(error.message)
    }
  }

  /// The field with its first value, once that and its pattern are known to be sound.
  package func filled(_ field: Field, with value: String?) throws(InputError) -> Field {
    var field = field
    if let pattern = field.rules.pattern, TextPattern(pattern) == nil {
      throw InputError("the pattern \(pattern) is not a valid regular expression")
    }
    if let mode = field.picker?.mode {
      guard field.kind != .secure else { throw InputError("a picker cannot be secure, since it speaks its value") }
      guard let picker = Picker(mode, value: value ?? (mode == .date ? today : nil), locale: locale) else {
        let examples: [Picker.Mode: String] = [.countdown: "PT1H30M", .date: "2027-03-01", .time: "14:30"]
        throw InputError(
          "the picker cannot show \"\(value ?? "")\". Give \(examples[mode].map { "a value like " + $0 } ?? "one of its choices")."
        )
      }
      field.picker = picker
    } else if let value, !value.isEmpty {
      if case .refused(let refusal) = field.insertText(value) {
        throw InputError(
          "the field's own value is refused" + (field.kind == .secure ? "" : ": \(InputError(refusal).message)"))
      }
      field.document = Document(field.document.buffer)
      field.document.move(to: field.document.buffer.count)
    }
    return field
  }

  private func inputView(from json: JSON) throws -> InputView {
    let choices = try json["choices"]?.list().map { try $0.text() }
    var mode = try json["picker"]?.choice("picker", among: Self.pickers) ?? choices.map { _ in .choices([]) }
    if mode == .choices([]) { mode = .choices(choices ?? []) }
    if let mode {
      guard json["keyboard"] == nil else { throw json.mistake("give a field a keyboard or a picker, not both") }
      guard let picker = Picker(mode, locale: locale) else { throw json.mistake("list the picker's \"choices\"") }
      return .picker(picker)
    }
    if let phrases = try json["phrases"]?.list() {
      try Limits.check(phrases.count, "keys", atMost: Limits.keys, line: json.line)
      return .keyboard(.phrases(try phrases.map { try $0.text(for: locale).text }, locale: locale))
    }
    return try json["keyboard"].map { loader.inputView(for: try keyboard(from: $0)) } ?? .standard
  }

  /// A name, a path, or a layout written in place.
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
}
