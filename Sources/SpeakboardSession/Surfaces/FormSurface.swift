import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// A form in use, and the keys that move through it and end it.
struct FormSurface: Surface {
  static let scanLabels: [ScanLabel] = [
    .backspace, .enter, .quit, .readLine, .left, .right, .up, .down, .undo, .escape, .palette,
  ]

  let style: Style = Style()
  private var focus: FormFocus

  var inputView: InputView { focus.field.inputView }

  var form: FormFocus? {
    get { focus }
    set { focus = newValue ?? focus }
  }

  var text: Document {
    get { focus.field.document }
    set { focus.field.document = newValue }
  }

  init(_ form: Form) {
    focus = FormFocus(form)
  }

  func offers(_ command: Command) -> Bool { !command.has(.needsDocument) && command.group != .terminal }

  func helpFocus(in environment: Environment) -> Help.Focus { Help.Focus(introduction: .formHelp) }

  func page(in environment: Environment) -> Page {
    let fields = focus.form.fields.map { field in
      let document = field.picker.map { Self.text(of: $0, in: environment) } ?? field.document
      return ShownText(label: field.label, document: document, isMultiLine: field.isMultiLine, isMasked: field.isSecret)
    }
    return .form(title: focus.form.title, fields: fields, current: focus.current)
  }

  func activity(for input: Input) -> Activity? {
    // Matching a regular expression can take very long, however short the text.
    if focus.form.fields.contains(where: { $0.rules.pattern != nil }), mayCheckRules(input) { return .working }
    return SlowWork.activity(for: input, in: text)
  }

  mutating func start(with tools: inout EditingTools, in environment: Environment) -> [Event] {
    let title: [Event] = focus.form.title.isEmpty ? [] : [.say(.label(focus.form.title))]
    return title + focus.move(to: 0, on: &tools.panel, in: environment)
  }

  mutating func handle(_ input: Input, with tools: inout EditingTools, in environment: Environment) -> [Event] {
    if let events = navigate(by: input, on: &tools.panel, in: environment) { return events }
    if let command = input.command, let events = examine(by: command, with: &tools, in: environment) { return events }
    return edit(by: input, with: &tools, in: environment)
  }

  /// A picker's values, with the caret at the focused wheel.
  /// Two spaces separate them, since in braille a single space would join two numbers.
  private static func text(of picker: Picker, in environment: Environment) -> Document {
    let gap = "  "
    let values = picker.wheels.map { environment.narrator.text($0.content) }
    var document = Document(TextBuffer(values.joined(separator: gap)))
    document.move(to: values.prefix(picker.focus).map { $0 + gap }.joined().utf8.count)
    return document
  }

  private func mayCheckRules(_ input: Input) -> Bool {
    guard let command = input.command else { return true }
    return command == .save || command.has(.edits)
  }

  /// Nil for an input that belongs to the field itself.
  private mutating func navigate(by input: Input, on panel: inout InputPanel, in environment: Environment) -> [Event]? {
    let field = focus.field
    let isOnKeyboard = panel.hasFocus
    switch input {
    case .command(.tab, _): return focus.step(by: 1, toKeyboard: false, on: &panel, in: environment)
    case .command(.backTab, _): return focus.step(by: -1, toKeyboard: false, on: &panel, in: environment)
    case .action(.nextField): return focus.step(by: 1, toKeyboard: isOnKeyboard, on: &panel, in: environment)
    case .action(.previousField): return focus.step(by: -1, toKeyboard: isOnKeyboard, on: &panel, in: environment)
    case .command(.enter, _) where field.target != nil: return focus.activate(on: &panel, in: environment)
    case .command(.enter, _) where !field.isMultiLine, .action(.return) where !field.isMultiLine, .action(.done):
      return focus.endField(toKeyboard: isOnKeyboard, on: &panel, in: environment)
    case .action(.cancel) where !focus.form.endsOnCancel: return focus.cancelEditing(on: &panel, in: environment)
    case .command(.quit, _), .action(.cancel):
      let cancelling: [Event] = [.say(.cancelled), .input(.didCancel)]
      // Cancelling asks first if a field of several lines was edited.
      // It may have taken long to write, and has no journal.
      guard focus.form.fields.contains(where: { $0.isMultiLine && $0.document.isModified }) else { return cancelling }
      var question = Question(.phrase(.cancelQuestion), yes: cancelling, no: [.say(.backInText)])
      question.cancellation = [.say(.backInText)]
      return [.open(question)]
    case .command(.save, _): return focus.submit(toKeyboard: false, on: &panel, in: environment)
    case .command(.hideKeyboard, _): return panel.dismiss(from: focus.element, in: environment)
    case .command(.readLine, _) where !field.isMultiLine: return [.say(.element(focus.element))]
    case .action(let action): return [.run(action.fallback)]
    default: return nil
    }
  }

  /// Nil for a command that is neither for spelling nor for review.
  private mutating func examine(by command: Command, with tools: inout EditingTools, in environment: Environment)
    -> [Event]?
  {
    if command.group == .spelling { return tools.speller.run(command, on: &focus.field.document, in: environment) }
    guard focus.field.picker == nil, focus.field.hasCaret else { return nil }
    let subject = Review.Reviewed.field(label: focus.field.label)
    return tools.review.answer(command, about: text, subject: subject, in: environment).map { [$0] }
  }

  private mutating func edit(by input: Input, with tools: inout EditingTools, in environment: Environment) -> [Event] {
    // A custom control waits to be activated.
    if case .text = input, focus.field.target != nil, !tools.panel.isEditing { return [.refuse(.noKeyboard)] }
    let began = focus.beginEditing(on: &tools.panel, in: environment)
    guard tools.panel.isEditing else { return began }
    if focus.field.picker != nil { return began + focus.turnPicker(by: input, in: environment) }
    return began + tools.editor.handle(input, in: &focus.field, environment)
  }
}
