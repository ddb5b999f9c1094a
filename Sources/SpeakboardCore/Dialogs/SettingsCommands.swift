/// Changes settings from the keys, says their new value, and asks for it to be stored.
enum SettingsCommands {
  /// Nil for a command that changes no setting.
  static func step(by command: Command, in settings: inout Settings) -> [Event]? {
    let setting: Setting
    switch command {
    case .faster, .slower: setting = .rate
    case .louder, .quieter: setting = .volume
    case .punctuation: setting = .punctuation
    case .echo: setting = .echo
    case .speech: setting = .speech
    default: return nil
    }
    setting.step(command == .slower || command == .quieter ? -1 : 1, in: &settings)
    return report(setting, settings)
  }

  static func menu(_ settings: Settings) -> Menu {
    Menu(
      .phrase(.settingsTitle), items: Setting.all.map { Menu.Item($0.content(in: settings), .changeSetting($0, nil)) })
  }

  static func change(_ setting: Setting, to value: String?, in settings: inout Settings) -> [Event] {
    if let value {
      guard setting.assign(value, &settings) else { return [.refuse(.badValue, ["expected": setting.expected])] }
      return report(setting, settings)
    }
    let name = Content.term(setting)
    guard case .choice(let choices) = setting.kind else {
      return [.open(Prompt(.list([name, setting.expected])) { .changeSetting(setting, $0) })]
    }
    return [.open(Menu(name, items: choices.map { Menu.Item($0.spoken, .changeSetting(setting, $0.name)) }))]
  }

  private static func report(_ setting: Setting, _ settings: Settings) -> [Event] {
    [
      .say(setting.content(in: settings)),
      .request(.store(.setting(name: setting.name, value: setting.value(settings)))),
    ]
  }
}
