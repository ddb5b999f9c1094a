/// The keys that move through a form and end it.
enum FormKeys {
  /// Nil for an input that belongs to the field itself.
  static func perform(_ input: Input, in workspace: inout Workspace, _ environment: Environment) -> [Event]? {
    let keepsFocus = workspace.panel.hasFocus
    let isMultiLine = workspace.field.kind == .multiLine
    switch input {
    case .command(.tab, _): return workspace.moveFocus(by: 1, fromKeyboard: false, in: environment)
    case .command(.backTab, _): return workspace.moveFocus(by: -1, fromKeyboard: false, in: environment)
    case .action(.nextField): return workspace.moveFocus(by: 1, fromKeyboard: keepsFocus, in: environment)
    case .action(.previousField): return workspace.moveFocus(by: -1, fromKeyboard: keepsFocus, in: environment)
    case .command(.enter, _) where workspace.field.target != nil: return workspace.activate(in: environment)
    case .command(.enter, _), .action(.return):
      return isMultiLine ? nil : workspace.endField(fromKeyboard: keepsFocus, in: environment)
    case .action(.done): return workspace.endField(fromKeyboard: keepsFocus, in: environment)
    case .action(.cancel) where !workspace.form.endsOnCancel: return workspace.cancelEditing(in: environment)
    case .command(.save, _): return workspace.submit(in: environment)
    case .command(.quit, _), .action(.cancel): return [.say(.cancelled), .input(.didCancel)]
    case .command(.readLine, _) where !isMultiLine: return [.say(.element(workspace.field.element(isEditing: false)))]
    case .text where workspace.field.target != nil && !workspace.isEditing: return [.refuse(.noKeyboard)]
    default: return nil
    }
  }
}
