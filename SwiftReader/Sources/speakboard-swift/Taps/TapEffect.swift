/// What a tap on a key does, whatever the text and the app's state are.
struct TapEffect: Equatable {
  /// The names are those of the protocol.
  enum Kind: String {
    case insert, delete, clear, dismiss, nextKeyboard, nothing
  }

  var kind: Kind
  var typed: String = ""
  /// The text that the key changes.
  var text: TextIdentity?
  /// Whether the key works at the end of the text, and not at the caret.
  var isAtEnd: Bool = false
  /// Whether the key traps on an empty text, as `removeLast` does.
  var needsText: Bool = false

  /// The one effect that all the paths through an action have. Nil if they differ.
  static func common(to paths: [TapPath]) -> TapEffect? {
    let text = paths.lazy.compactMap(\.changed?.identity).first
    let fromEmpty = paths.filter { $0.startsEmpty(text) }
    let effects = paths.filter { !$0.startsEmpty(text) }.map(\.effect)
    guard var effect = effects.first ?? nil, effects.allSatisfy({ $0 == effect }), effect.text == text else {
      return nil
    }
    // On an empty text, deleting, clearing and doing nothing are alike, as are adding and replacing.
    for path in fromEmpty {
      let left = path.changed?.edit.added ?? ""
      guard left == effect.typed, path.command == nil, path.changed?.identity ?? text == text else { return nil }
    }
    effect.needsText = paths.contains(where: \.needsText)
    return effect
  }
}
