import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// While key help is on, a key is named and does nothing else.
struct KeyHelpLayer: Layer {
  private var isOn = false

  mutating func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    if message.command == .keyHelp {
      isOn = true
      return [.say(state.environment.isScanning ? .keyHelpOnForSwitches : .keyHelpOn)]
    }
    guard isOn, case .key(let key) = message else { return nil }
    let input = state.input(for: key)
    guard input == .command(.escape) || input == .command(.keyHelp) || state.isSwitch(key) else {
      return [Help.describe(key, input)].disclosing(.key)
    }
    isOn = false
    return [.say(.keyHelpOff)]
  }
}
