/// The commands that are the same on every surface. Most of them open a menu.
struct MenuLayer: Layer {
  func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    if case .insertCharacter(let character) = message {
      let typing = Event.send(.input(.text(character, .onScreen)))
      return stage.surface.text.privacy.sharesWords ? [stage.tools.characters.remember(character), typing] : [typing]
    }
    guard let command = message.command else { return nil }
    guard stage.surface.offers(command) else {
      return [.refuse(stage.surface.style.isForReading ? .readOnly : .notHere)]
    }
    var offered: [Command] { Command.listed.filter(stage.surface.offers) }
    switch command {
    case .escape: return stage.surface.offers(.review) ? nil : []
    case .help: return [.open(Help.menu(stage.surface.helpFocus(in: stage.styledEnvironment), commands: offered))]
    case .palette: return [.open(Help.palette(of: offered, in: stage.environment))]
    case .settings: return [.open(SettingsCommands.menu(in: stage.styledEnvironment.vocabulary))]
    case .textLanguage: return [.send(.changeSetting(.textLanguage, nil))]
    case .insertCharacter:
      let search = stage.tools.characters
      return [.send(.prepare { [environment = stage.environment] in [.open(search.menu(in: environment))] })]
    case .alternates: return [.refuse(.noAlternates)]
    default: return nil
    }
  }
}
