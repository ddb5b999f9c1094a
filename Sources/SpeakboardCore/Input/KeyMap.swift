/// What a key, on screen or physical, asks for.
package enum Input: Equatable, Sendable {
  package enum Source: Sendable {
    case typed, onScreen, pasted
  }

  case text(String, Source)
  case command(Command, isExtending: Bool = false)
  /// An on-screen key that acts on the form, such as Done.
  case action(KeyAction)
  /// Silently takes back this text, if it stands before the caret.
  case retract(String)

  /// Whether it would change a document.
  var edits: Bool {
    guard case .command(let command, _) = self else { return true }
    return command.has(.edits)
  }
}

/// The default keys, under the user's own bindings.
package struct KeyMap: Equatable, Sendable {
  private static let defaults: [(key: Keystroke, command: Command)] = Command.listed.flatMap { command in
    command.defaultKeys.split(separator: " ").compactMap { Keystroke(named: String($0)) }.map { ($0, command) }
  }

  private var commands = Dictionary(uniqueKeysWithValues: defaults)
  private var ownKeys: [Keystroke] = []

  /// Nil frees the key.
  package mutating func bind(_ key: Keystroke, to command: Command?) {
    commands[key] = command
    ownKeys.append(key)
  }

  package func keys(for command: Command) -> [Keystroke] {
    var seen: Set<Keystroke> = []
    return (ownKeys + Self.defaults.map(\.key)).filter { commands[$0] == command && seen.insert($0).inserted }
  }

  /// A key of another layout that has no binding of its own does what the US key in its place does.
  package func input(for key: Keystroke, in locale: UserLocale) -> Input? {
    if let own = input(for: key) { return own }
    return ownKeys.contains(key) ? nil : KeyPlaces.equivalent(of: key, in: locale).flatMap(input)
  }

  package func input(for key: Keystroke) -> Input? {
    if case .paste(let text) = key.code { return .text(text, .pasted) }
    if let command = commands[key] { return .command(command) }
    if let typed = key.typed { return .text(String(typed), .typed) }
    guard let plain = commands[Keystroke(key.code, key.modifiers.subtracting(.shift))] else { return nil }
    return .command(plain, isExtending: plain.motion != nil)
  }
}
