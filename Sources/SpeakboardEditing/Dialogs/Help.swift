import SpeakboardNarration
import SpeakboardText

/// Help, the command palette and key help, all derived from the table of commands.
package enum Help {
  /// What applies where the user is, which help starts with.
  package struct Focus {
    package var introduction: Phrase
    package var topics: [Command.Group]
    /// The commands that have nothing to work on here. Only the palette lists them.
    package var idle: [Command] = []

    package init(introduction: Phrase, topics: [Command.Group] = []) {
      self.introduction = introduction
      self.topics = topics
    }
  }

  package static func menu(_ focus: Focus, commands: [Command], in environment: Environment) -> Menu {
    var items = [Menu.Item(.phrase(focus.introduction), nil)]
    for group in focus.topics + CommandTable.topics.map(\.group).filter({ !focus.topics.contains($0) }) {
      let members = commands.filter { $0.group == group && !focus.idle.contains($0) }
      var heading = Menu.Item(.term(group), nil)
      heading.isHeading = true
      if !members.isEmpty { items += [heading] + members.map { item($0, in: environment) } }
    }
    var menu = Menu(.phrase(.helpTitle), items: items)
    menu.titleForSwitches = .phrase(.switchHelp)
    return menu
  }

  /// The commands, and then the settings.
  package static func palette(of commands: [Command], in environment: Environment) -> Menu {
    let synonyms = Synonyms(in: environment.language)
    func named(_ item: Menu.Item, _ key: some PhraseKey, _ name: String) -> Menu.Item {
      var item = item
      item.names = [environment.narrator.text(.term(key)), name]
      item.synonyms = synonyms.words(for: key)
      return item
    }
    let commandItems = commands.map { named(item($0, in: environment), $0, $0.rawValue) }
    let settingItems = Setting.all.map { setting in
      var item = named(SettingsCommands.item(for: setting, in: environment.vocabulary), setting, setting.name)
      item.forSwitches = (.phrase(.settingsTitle), item.content)
      return item
    }
    return Menu(.phrase(.palettePrompt), items: commandItems + settingItems)
  }

  /// Says how to get help. It names a Control key too, since some terminals keep F1 for their own help.
  package static func hint(in environment: Environment) -> Event {
    let keys = environment.settings.keyMap.keys(for: .help)
    let sure = keys.first { $0.modifiers == .control }
    guard let sure, sure != keys.first else { return .say(.helpHint) }
    return .say(.helpHintWithOtherKey, ["other": .keystroke(sure)])
  }

  package static func describe(_ key: Keystroke, _ input: Input?) -> Event {
    switch input {
    case .command(let command, let isExtending):
      .say(.list([.keystroke(key), .term(command)] + (isExtending ? [.phrase(.selecting)] : [])))
    case .text(_, .typed), .route: .say(.keystroke(key))
    default: .say(.unboundKey, ["key": .keystroke(key)])
    }
  }

  private static func item(_ command: Command, in environment: Environment) -> Menu.Item {
    let hasKey = !environment.settings.keyMap.keys(for: command).isEmpty
    var item = Menu.Item(hasKey ? .list([.term(command), .keys(command)]) : .term(command), .run(command))
    if command == .speech, environment.isScanning, environment.settings.speech == .on {
      item.outcome = SettingsCommands.guarded(.run(command), asking: .scanningWouldBeSilent)
    }
    item.forSwitches = (.term(command.group), .term(command))
    return item
  }
}
