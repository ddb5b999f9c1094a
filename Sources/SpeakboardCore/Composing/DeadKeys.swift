/// Accents that wait for a letter.
struct DeadKeys: Composition {
  private var names: [String] = []
  private var labels: [String] = []

  var isOver: Bool { names.isEmpty }

  func markedText(in environment: Environment) -> String {
    environment.services.composer?.compose(deadKeys: names, then: " ") ?? labels.joined()
  }

  func uses(_ command: Command) -> Bool { command == .backspace || command == .escape }

  mutating func take(_ stroke: Stroke, at site: TypingSite) -> Reaction? {
    let composer = site.environment.services.composer
    switch stroke {
    case .deadKey(let name, let label, let source):
      names.append(name)
      labels.append(label)
      // Two of them may make a character by themselves.
      guard names.count > 1, let text = composer?.compose(deadKeys: names, then: nil) else {
        return Reaction(events: [.say(.pending, ["name": .label(label)], cue: .entry)])
      }
      names = []
      return Reaction(inputs: [.text(text, source)])
    case .input(.text(let text, let source)) where source != .pasted:
      guard let composed = composer?.compose(deadKeys: names, then: text) else { return nil }
      names = []
      return Reaction(inputs: [.text(composed, source)])
    case .input(.command(let command, _)) where uses(command):
      names = []
      return .cancelled
    default: return nil
    }
  }

  func finish(at site: TypingSite) -> Reaction { Reaction(events: [.refuse(.noCombination)]) }
}
