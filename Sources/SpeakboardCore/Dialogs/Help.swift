/// Help, the command palette and key help, all derived from the list of commands.
enum Help {
  static func menu(isEditor: Bool) -> Menu {
    var items = [Menu.Item(.phrase(isEditor ? .editorHelp : .formHelp), nil)]
    for group in Command.Group.allCases {
      let members = commands(isEditor: isEditor).filter { $0.group == group }
      var heading = Menu.Item(.term(group), nil)
      heading.isHeading = true
      if !members.isEmpty { items += [heading] + members.map(item) }
    }
    return Menu(.phrase(.helpTitle), items: items)
  }

  static func palette(isEditor: Bool, in environment: Environment) -> Menu {
    let items = commands(isEditor: isEditor).map { command in
      var item = item(command)
      item.names = [environment.narrator.text(.term(command)), command.rawValue]
      return item
    }
    return Menu(.phrase(.palettePrompt), items: items)
  }

  /// Some terminals keep F1 for their own help, and none keeps Control with a plain letter.
  static func hint(in environment: Environment) -> Event {
    let keys = environment.settings.keyMap.keys(for: .help)
    guard environment.isAtTerminal, let sure = keys.first(where: { $0.modifiers == .control }), sure != keys.first
    else {
      return .say(.helpHint)
    }
    return .say(.helpHintWithOtherKey, ["other": .keystroke(sure)])
  }

  static func describe(_ key: Keystroke, _ input: Input?) -> Event {
    switch input {
    case .command(let command, let isExtending):
      .say(.list([.keystroke(key), .term(command)] + (isExtending ? [.phrase(.selecting)] : [])))
    case .text(_, .typed): .say(.keystroke(key))
    default: .say(.unboundKey, ["key": .keystroke(key)])
    }
  }

  private static func commands(isEditor: Bool) -> [Command] {
    Command.listed.filter { isEditor || !$0.has(.needsDocument) }
  }

  private static func item(_ command: Command) -> Menu.Item {
    Menu.Item(.list([.term(command), .keys(command)]), .input(.command(command)))
  }
}
