/// A form in use: which field has the focus, whether it is being edited, and the keyboard that follows it.
package struct Workspace: Sendable {
  package private(set) var form: Form
  package private(set) var current: Int = 0
  package private(set) var isEditing: Bool = false
  package var panel: InputPanel
  /// The field as it was when editing began, for Cancel.
  private var original: (document: Document, picker: Picker?)?
  private var pickerEditor = PickerEditor()

  package var field: Field {
    get { form.fields[current] }
    _modify { yield &form.fields[current] }
  }

  init(form: Form, keyboards: [Keyboard]) {
    self.form = form
    if form.fields.isEmpty { self.form.fields = [Field(id: "text", label: "")] }
    panel = InputPanel(extraKeyboards: keyboards)
  }

  /// Moves to a field and starts editing it. A custom control waits to be activated.
  mutating func focus(on index: Int, fromKeyboard: Bool = false, in environment: Environment) -> [Event] {
    var events = finishEditing()
    current = index
    pickerEditor = PickerEditor()
    guard field.target == nil else { return events + panel.hide(in: environment) + [.say(.element(element))] }
    let began = beginEditing(in: environment)
    events += [.say(.element(element))] + began
    if let picker = field.picker { events += PickerEditor.announceWheel(of: picker, in: environment) }
    if field.kind == .multiLine { events.append(.say(.multiLineHint)) }
    if let hint = field.hint { events.append(.say(hint)) }
    if fromKeyboard, field.picker == nil { events += panel.takeFocus(for: field, in: environment) }
    return events
  }

  mutating func beginEditing(in environment: Environment) -> [Event] {
    guard !isEditing else { return [] }
    guard field.canBecomeFirstResponder else { return [.refuse(.cannotFocus, ["name": .label(field.label)])] }
    isEditing = true
    original = (field.document, field.picker)
    return [.input(.didBeginEditing(field: field.id))]
      + panel.attach(to: field, bar: form.accessoryBar, in: environment)
  }

  mutating func dismiss(in environment: Environment) -> [Event] {
    guard isEditing else { return [.refuse(.noKeyboard)] }
    let hidden = panel.hide(in: environment)
    return finishEditing() + hidden + [
      .say(hidden.isEmpty ? .element(element) : .phrase(.keyboardHidden), cue: .hidden)
    ]
  }

  mutating func cancelEditing(in environment: Environment) -> [Event] {
    guard isEditing, let original else { return [.refuse(.noKeyboard)] }
    field.document = original.document
    field.picker = original.picker
    let events = finishEditing() + panel.hide(in: environment)
    return events + [.say(.cancelled, cue: .hidden), .say(.element(element))]
  }

  /// Activates a custom control, or dismisses it if it is active.
  mutating func activate(in environment: Environment) -> [Event] {
    guard !isEditing else { return dismiss(in: environment) }
    let events = beginEditing(in: environment)
    return isEditing ? events + panel.show(in: environment) : events
  }

  mutating func moveFocus(by step: Int, fromKeyboard: Bool, in environment: Environment) -> [Event] {
    guard form.fields.indices.contains(current + step) else { return [.edge(step < 0 ? .firstField : .lastField)] }
    return focus(on: current + step, fromKeyboard: fromKeyboard, in: environment)
  }

  /// Accepts the field and goes on to the next one, or submits from the last.
  mutating func endField(fromKeyboard: Bool, in environment: Environment) -> [Event] {
    if let refusal = field.refusalToSubmit { return [.refuse(refusal)] + restartPicker(in: environment) }
    guard current + 1 < form.fields.count else { return submit(fromKeyboard: fromKeyboard, in: environment) }
    return focus(on: current + 1, fromKeyboard: fromKeyboard, in: environment)
  }

  mutating func submit(fromKeyboard: Bool = false, in environment: Environment) -> [Event] {
    for (index, field) in form.fields.enumerated() {
      guard let refusal = field.refusalToSubmit else { continue }
      form.fields[index].picker?.focus = 0
      return [.refuse(refusal)] + focus(on: index, fromKeyboard: fromKeyboard, in: environment)
    }
    return finishEditing() + panel.hide(in: environment) + [.say(.submitted), .input(.didSubmit)]
  }

  mutating func turnPicker(_ input: Input, in environment: Environment) -> [Event] {
    guard var picker = field.picker else { return [] }
    defer { field.picker = picker }
    return pickerEditor.perform(input, on: &picker, in: environment)
  }

  private var element: Element { field.element(isEditing: false) }

  /// So that a refused value can be typed again, from its start.
  private mutating func restartPicker(in environment: Environment) -> [Event] {
    pickerEditor = PickerEditor()
    field.picker?.focus = 0
    return field.picker.map { PickerEditor.announceWheel(of: $0, in: environment) } ?? []
  }

  private mutating func finishEditing() -> [Event] {
    defer { isEditing = false }
    return isEditing ? [.input(.didEndEditing(field: field.id))] : []
  }
}
