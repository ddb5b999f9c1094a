/// What appears when a field is edited, as `UIResponder.inputView` does.
public enum InputView: Sendable {
  /// The standard keyboard, which stays hidden until the user asks for it.
  case standard
  case keyboard(Keyboard)
  case picker(Picker)
}

/// A text field, a field filled from a picker, or a custom control.
public struct Field: KeyInput {
  /// How a text field treats Return and speaks its text.
  public enum Kind: Sendable {
    case singleLine, multiLine
    /// Single-line, and its text is never spoken, printed or copied.
    case secure
  }

  /// Names the field in a form's values.
  public var id: String
  /// Spoken first when the field takes the focus.
  public var label: String
  /// Spoken while the field is empty.
  public var placeholder: String?
  /// Single-line, multi-line or secure.
  public let kind: Kind
  /// Its keyboard or picker.
  public var inputView: InputView
  /// Checked before the delegate is asked.
  public var rules: FieldRules
  /// Can refuse any change.
  public var delegate: (any FieldDelegate)?
  /// For a custom control, your own type, which gets the keys in place of the field's text.
  public var target: (any KeyInput)?
  package var document: Document
  /// Said after it takes the focus.
  package var hint: Content?

  /// The text as typed, or a picker's value in ISO 8601.
  public var text: String { picker?.value ?? document.text }

  /// Whether there is anything to delete.
  public var hasText: Bool { target?.hasText ?? (document.buffer.count > 0) }

  /// False only for a custom control whose target refuses the focus.
  public var canBecomeFirstResponder: Bool { target?.canBecomeFirstResponder ?? true }

  package var picker: Picker? {
    get { if case .picker(let picker) = inputView { picker } else { nil } }
    set { if let newValue { inputView = .picker(newValue) } }
  }

  /// The text, with ASCII digits and a point if this is a number field.
  package var plainText: String { numberFilter?.plain(text) ?? text }

  var refusalToSubmit: Refusal? {
    if picker?.isUnmatched == true { return Refusal(.phrase(.nothingChosen)) }
    if picker?.lacksTypedDay == true { return Refusal(.phrase(.noSuchDay)) }
    if numberFilter != nil, plainText == "." { return Refusal(.phrase(.incomplete)) }
    return rules.refusal(toSubmit: text, plain: plainText)
  }

  private var numberFilter: NumberFilter? {
    if case .keyboard(let keyboard) = inputView, keyboard.isNumberPad, filtersNumbers {
      NumberFilter(keyboard)
    } else {
      nil
    }
  }

  /// The editor's document takes any text, whichever keyboard is showing.
  package var filtersNumbers: Bool = true

  /// Makes a text field, or a picker's field, with the caret after its text.
  public init(
    id: String, label: String, kind: Kind = .singleLine, text: String = "", placeholder: String? = nil,
    inputView: InputView = .standard, rules: FieldRules = FieldRules(), delegate: (any FieldDelegate)? = nil
  ) {
    self.id = id
    self.label = label
    self.kind = kind
    self.placeholder = placeholder
    self.inputView = inputView
    self.rules = rules
    self.delegate = delegate
    document = Document()
    document = Document(TextBuffer(numberFilter?.translated(text) ?? text))
    document.move(to: document.buffer.count)
  }

  /// Makes a custom control. Activating it shows its keyboard, and activating it again dismisses it.
  public init(id: String, label: String, target: some KeyInput, inputView: InputView = .standard) {
    self.init(id: id, label: label, inputView: inputView)
    self.target = target
  }

  /// Replaces the selection, unless the rules or the delegate refuse.
  public mutating func insertText(_ text: String) -> InputResult {
    target?.insertText(text) ?? insert(text, as: .typing)
  }

  /// Removes the selection or the character before the caret, unless the delegate refuses.
  public mutating func deleteBackward() -> InputResult {
    target?.deleteBackward() ?? delete(to: document.buffer.offset(before: document.caret))
  }

  mutating func insert(_ text: String, as kind: Edit.Kind) -> InputResult {
    replace(document.selection.range, with: numberFilter?.translated(text) ?? text, as: kind)
  }

  /// Removes the selection or, with none, the text between the caret and `offset`.
  mutating func delete(to offset: Int, as kind: Edit.Kind = .deleting) -> InputResult {
    let selected = document.selection.range
    let range = selected.isEmpty ? Selection(anchor: offset, caret: document.caret).range : selected
    return range.isEmpty ? .deleted("") : replace(range, with: "", as: selected.isEmpty ? kind : .single)
  }

  mutating func replace(_ range: Range<Int>, with text: String, as kind: Edit.Kind = .single) -> InputResult {
    if let refusal = refusal(toReplace: range, with: text) { return .refused(refusal) }
    let removed = document.replace(range, with: text, as: kind)
    return text.isEmpty ? .deleted(removed) : .inserted(text)
  }

  /// Undo returns to a value that the rules once allowed, so only the delegate is asked about it.
  package func refusal(toReplace range: Range<Int>, with text: String, isUndo: Bool = false) -> Refusal? {
    if kind != .multiLine, text.contains(where: \.isNewline) { return Refusal(.phrase(.oneLine)) }
    let filter = numberFilter
    guard filter != nil || rules != FieldRules() || delegate != nil else { return nil }
    let current = document.text
    let utf8 = current.utf8
    let bounds =
      utf8.index(utf8.startIndex, offsetBy: range.lowerBound)..<utf8.index(utf8.startIndex, offsetBy: range.upperBound)
    let result =
      String(current.unicodeScalars[..<bounds.lowerBound]) + text + String(current.unicodeScalars[bounds.upperBound...])
    let own =
      text.isEmpty || isUndo
      ? nil
      : filter?.refusal(toInsert: text, making: result)
        ?? rules.refusal(toGrowInto: result, plain: filter?.plain(result) ?? result)
    return own ?? delegate?.refusal(toChange: current, in: bounds, to: text)
  }

  package func element(isEditing: Bool) -> Element {
    if target != nil { return Element(label: label, traits: isEditing ? [.button, .selected] : .button) }
    if let picker { return Element(label: label, value: picker.content, traits: .adjustable) }
    let empty = placeholder.map(Content.label) ?? .phrase(.blank)
    let value: Content = kind == .secure ? .phrase(.hidden) : .excerpt(text)
    let traits: Traits = kind == .secure ? .secureTextField : kind == .multiLine ? .textView : .textField
    return Element(
      label: label, value: hasText ? value : empty, traits: traits, isEditing: isEditing,
      position: rules.isRequired ? .phrase(.required) : nil)
  }
}
