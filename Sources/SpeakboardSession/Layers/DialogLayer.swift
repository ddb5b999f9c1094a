import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Gives the inputs to the prompt, question or menu that is open.
struct DialogLayer: Layer {
  func pause(on state: SessionState) -> Double? { state.dialog?.dialog.pause }

  func endPause(on state: inout SessionState) -> [Event] { [.run(.enter)] }

  func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    guard case .input(let input) = message, var open = state.dialog else { return nil }
    if let command = message.command, command.has(.passesDialogs), state.surface.offers(command) { return nil }
    var events: [Event]
    switch step(for: input, in: &open, state.environment) {
    case .close(let outcome):
      state.dialog = nil
      state.tools.panel.hasFocus = open.interruptedKeyboard && state.tools.panel.visible != nil
      return outcome
    case .stay(let said): events = said
    case .replace(let line, let said):
      open.line.document = Document(TextBuffer(line))
      open.line.document.move(to: line.utf8.count)
      events = said
    case .edit:
      events = state.tools.editor.handle(input, in: &open.line, state.environment)
      events += open.dialog.didEdit(open.line.document.text, in: state.environment)
    }
    state.dialog = open
    return Self.marked(events, from: open.dialog)
  }

  static func open(_ dialog: any Dialog, on state: inout SessionState) -> [Event] {
    var dialog = dialog
    if state.environment.isScanning { dialog.prepareForSwitches() }
    let interruptedKeyboard = state.dialog?.interruptedKeyboard ?? state.tools.panel.hasFocus
    state.dialog = OpenDialog(dialog: dialog, interruptedKeyboard: interruptedKeyboard)
    state.tools.panel.hasFocus = false
    return marked(dialog.opening, from: dialog)
  }

  private func step(for input: Input, in open: inout OpenDialog, _ environment: Environment) -> DialogStep {
    let typed = open.line.document.text
    switch input {
    case .command(.escape, _), .action(.cancel): return .close(open.dialog.cancellation)
    case .command(.quit, _) where open.dialog.givesWayToQuit: return .close([.run(.quit)])
    case .action: return open.dialog.handle(.command(.enter), typed: typed, in: environment)
    default: return open.dialog.handle(input, typed: typed, in: environment)
    }
  }

  private static func marked(_ events: [Event], from dialog: any Dialog) -> [Event] {
    dialog.disclosesKey ? events.disclosing(.key) : events
  }
}
