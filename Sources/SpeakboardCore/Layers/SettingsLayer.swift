/// Changes settings, even while a dialog is open.
struct SettingsLayer: Layer {
  func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    switch message {
    case .changeSetting(let setting, let value):
      SettingsCommands.change(setting, to: value, in: &stage.environment.settings, kind: stage.surface.style.kind)
    case .input(.command(let command, _)):
      SettingsCommands.step(by: command, in: &stage.environment, style: stage.surface.style)
    default: nil
    }
  }
}
