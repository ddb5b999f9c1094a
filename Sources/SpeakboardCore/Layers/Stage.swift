/// What the layers share, which is also all that a view may show.
struct Stage: Sendable {
  var surface: any Surface
  var tools: Tools
  var environment: Environment
  var dialog: OpenDialog?
  var reading: Reading?
  var isWaitingForJob: Bool = false

  /// Where typed text would go.
  var focusedText: Document { dialog?.line.document ?? surface.text }

  mutating func beginEditing() -> [Event] { surface.beginEditing(with: &tools, in: environment) }

  /// The bottom of the stack.
  mutating func handOverToSurface(_ message: Message) -> [Event] {
    let environment = Secrecy.environment(on: self)
    return surface.handle(message, with: &tools, in: environment).disclosing(.text)
  }
}

/// A dialog in use, with the line that is typed into it.
struct OpenDialog: Sendable {
  var dialog: any Dialog
  var line: PlainText = PlainText(document: Document(), isMultiLine: false)
  /// The keyboard gets the focus back afterwards.
  var interruptedKeyboard: Bool
}
