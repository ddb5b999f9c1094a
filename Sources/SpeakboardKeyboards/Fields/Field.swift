import SpeakboardNarration
import SpeakboardText

/// What appears when a field is edited, as `UIResponder.inputView` does.
public enum InputView: Sendable {
  /// The standard keyboard, which stays hidden until the user asks for it.
  case standard
  case keyboard(Keyboard)
  case picker(Picker)
}

/// A text field, a field filled from a picker, or a custom control.
public struct Field: KeyInput, EditableText {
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
  /// The field's keyboard or picker.
  public var inputView: InputView
  /// The rules are checked before the delegate is asked.
  public var rules: FieldRules
  /// The delegate can refuse any change.
  public var delegate: (any FieldDelegate)?
  /// For a custom control, your own type, which gets the keys in place of the field's text.
  public var target: (any KeyInput)?
  package var document: Document
  /// Spoken after the field takes the focus.
  package var hint: Content?
  /// In a test, the first key with an unknown effect that was pressed here. The text is only a guess from then on.
  package var doubtedKey: Key?
  private var numberEntry = NumberEntry()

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

  /// The value to read back on submitting, for a number or several wheels, where the keys did not say the whole value.
  package var wholeValue: Content? {
    if let picker { return picker.wheels.count > 1 ? picker.content : nil }
    return numberFilter != nil && target == nil && hasText ? spokenValue : nil
  }

  /// False for a number, and for the code or address that a pattern asks for.
  package var holdsProse: Bool { numberFilter == nil && rules.pattern == nil }

  package var takesAnyText: Bool { picker == nil && numberFilter == nil }
  package var isSecret: Bool { kind == .secure }
  package var isMultiLine: Bool { kind == .multiLine }
  package var hasCaret: Bool { target == nil }

  private var numberFilter: NumberFilter? {
    guard case .keyboard(let keyboard) = inputView else { return nil }
    return NumberFilter(keyboard)
  }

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
    let number = numberFilter.map { numberEntry.change(typing: text, in: Document(), filter: $0).text }
    document = Document(TextBuffer(number ?? text))
    keepAsFirstValue()
  }

  /// Makes a custom control. Activating it shows its keyboard, and activating it again dismisses it.
  public init(id: String, label: String, target: some KeyInput, inputView: InputView = .standard) {
    self.init(id: id, label: label, inputView: inputView)
    self.target = target
  }

  /// Replaces the selection, unless the rules or the delegate refuse.
  public mutating func insertText(_ text: String) -> InputResult { insert(text, as: .typing) }

  /// Removes the selection or the character before the caret, unless the delegate refuses.
  public mutating func deleteBackward() -> InputResult {
    if let result = target?.deleteBackward() { return result }
    return delete(to: document.buffer.offset(before: document.caret))
  }

  package mutating func insert(_ text: String, as kind: Edit.Kind) -> InputResult {
    if let result = target?.insertText(text) { return result }
    guard let filter = numberFilter else { return replace(document.selection.range, with: text, as: kind) }
    var entry = numberEntry
    let change = entry.change(typing: text, in: document, filter: filter)
    let isRegrouping = change.range != document.selection.range || change.text.isEmpty
    let result = replace(change.range, with: change.text, as: kind)
    if case .refused = result {
      numberEntry.noteRefusal(of: text, after: document.text, filter: filter)
      return result
    }
    numberEntry = entry
    return isRegrouping && !text.isEmpty ? .inserted(text) : result
  }

  /// Makes the present text the field's starting value, so that undo cannot remove it.
  package mutating func keepAsFirstValue() {
    document = Document(document.buffer)
    document.move(to: document.buffer.count)
    numberEntry.trustPoint()
  }

  package mutating func takeRefusalToSubmit() -> Refusal? {
    if let refusal = picker?.refusalToSubmit { return refusal }
    if let filter = numberFilter, let refusal = numberEntry.refusal(toSubmit: document, filter: filter) {
      // The refusal names some of the typed keys, so a secure field has to conceal it.
      return Refusal(.revealing(refusal.content, standIn: .unclearSecret))
    }
    if numberFilter != nil, plainText == "." { return Refusal(.phrase(.incomplete)) }
    return rules.refusal(toSubmit: text, plain: plainText)
  }

  /// Why the change is refused, if it is. Only the delegate is asked about an undo, which returns to a value that the
  /// rules once allowed, or about a deletion, so that a mistake in the middle can be mended.
  package func refusal(toReplace range: Range<Int>, with text: String, isUndo: Bool) -> Refusal? {
    if !isUndo, !text.isEmpty, let refusal = ownRefusal(toReplace: range, with: text) { return refusal }
    guard let delegate else { return nil }
    let current = document.text
    let start = current.utf8.index(current.startIndex, offsetBy: range.lowerBound)
    let end = current.utf8.index(start, offsetBy: range.count)
    return delegate.refusal(toChange: current, in: start..<end, to: text)
  }

  private func ownRefusal(toReplace range: Range<Int>, with text: String) -> Refusal? {
    let buffer = document.buffer
    let filter = numberFilter
    if let refusal = filter?.refusal(toReplace: range, with: text, in: buffer) { return refusal }
    guard rules.mayRefuseText(ofBytes: buffer.count - range.count + text.utf8.count) else { return nil }
    let result = buffer.string(in: 0..<range.lowerBound) + text + buffer.string(in: range.upperBound..<buffer.count)
    return rules.refusal(toGrowInto: result, plain: filter?.plain(result) ?? result)
  }

  package func element(isEditing: Bool) -> Element {
    if target != nil { return Element(label: label, traits: isEditing ? [.button, .selected] : .button) }
    if let picker { return Element(label: label, value: picker.content, traits: .adjustable) }
    return Element(
      label: label, value: spokenValue, traits: traits, isEditing: isEditing,
      position: rules.isRequired ? .phrase(.required) : nil)
  }

  private var spokenValue: Content {
    if doubtedKey != nil { return .phrase(.unknownText) }
    if hasText { return .excerpt(text) }
    if let placeholder { return .label(placeholder) }
    return .phrase(.blank)
  }

  private var traits: Traits {
    switch kind {
    case .singleLine: .textField
    case .multiLine: .textView
    case .secure: .secureTextField
    }
  }
}
