import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// The commands that are the same on every surface. Most of them open a menu.
struct MenuLayer: Layer {
  static func insert(character: String, on state: inout SessionState) -> [Event] {
    let typing = Event.send(.input(.text(character, .onScreen)))
    return state.surface.text.privacy.sharesWords ? [state.tools.characters.remember(character), typing] : [typing]
  }

  func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    guard let command = message.command else { return nil }
    guard state.surface.offers(command) else {
      return [.refuse(state.surface.style.isForReading ? .readOnly : .notHere)]
    }
    var offered: [Command] { Command.listed.filter(state.surface.offers) }
    switch command {
    case .escape: return state.surface.offers(.review) ? nil : []
    case .help:
      let environment = state.styledEnvironment
      return [.open(Help.menu(state.surface.helpFocus(in: environment), commands: offered, in: environment))]
    case .palette: return [.open(Help.palette(of: offered, in: state.styledEnvironment))]
    case .settings: return [.open(SettingsCommands.menu(in: state.styledEnvironment.vocabulary))]
    case .textLanguage: return [.then(.changeSetting(.textLanguage, nil))]
    case .insertCharacter:
      let search = state.tools.characters
      return [.then(.prepare { [environment = state.environment] in [.open(search.menu(in: environment))] })]
    case .alternates: return [.refuse(.noAlternates)]
    default: return nil
    }
  }
}
