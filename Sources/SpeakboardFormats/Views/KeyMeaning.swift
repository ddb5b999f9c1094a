import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Guesses what an imported key does from its words and the app's own names for it, where its code was not followed.
package enum KeyMeaning {
  fileprivate static let passiveTraits: Traits = [
    .staticText, .header, .textField, .secureTextField, .textView, .searchField, .adjustable,
  ]

  private static let actionsBySpelling: [String: KeyAction] = {
    var actions: [String: KeyAction] = [:]
    for (spelling, entry) in Table.shared("key-words.txt") {
      actions[spelling] = KeyProperties.actions.first { $0.name == entry.text }?.value
    }
    return actions
  }()

  /// Words that reveal a key's action when they are in the name of its selector, outlet or image.
  private static let codeWords: [(action: KeyAction, words: Set<String>)] = [
    (.deleteBackward, ["delete", "del", "backspace", "erase"]),
    (.dismiss, ["dismiss", "resign"]),
    (.nextKeyboard, ["globe"]),
  ]

  /// The key with a guess as its action, unless its importer has followed the app's code to an action.
  static func completed(_ imported: Key, codeNames: [String]) -> Key {
    var key = imported
    // No app's file states an action, so an importer leaves this default only on a key that it did not follow.
    if key.origin.effect == .stated { key.origin.effect = .guessed }
    let needsGuess = key.origin.effect == .guessed || key.origin.effect == .nothing
    if needsGuess, !key.isPassive { key.action = action(of: key, codeNames: codeNames) }
    // A key that starts dimmed may be enabled by the time that it is pressed.
    if key.accessibilityTraits.contains(.notEnabled) { key.origin.effect = .guessed }
    return key
  }

  private static func action(of key: Key, codeNames: [String]) -> KeyAction {
    if key.origin.certainty == .unknown { return .none }
    // An Android key code has already given the action.
    if key.origin.keyCode != nil, key.action != .none { return key.action }
    let title = key.title.trimmed
    if isOneOrdinaryCharacter(title) { return .insert(title) }
    if let action = action(spelled: title) { return action }
    if let action = action(spelled: key.label) { return action }
    if let action = action(namedInCode: codeNames + [key.image ?? ""]) { return action }
    if !title.isEmpty { return .insert(title) }
    // Page source often has labels and no titles, so a label may be all that tells which character a key types.
    if let character = character(labelled: key.label) { return .insert(character) }
    return key.title == " " ? .insert(" ") : .none
  }

  package static func action(spelled text: String) -> KeyAction? { actionsBySpelling[text.trimmed.lowercased()] }

  /// Whether all that the keys type is digits and the marks that go with them.
  static func isNumberPad(_ keys: [Key]) -> Bool {
    var typed = ""
    for key in keys {
      if case .insert(let text) = key.action { typed += text }
    }
    guard typed.contains(where: \.isDecimalDigit) else { return false }
    return typed.allSatisfy { $0.isDecimalDigit || Marks.decimalSeparators.contains($0) || "+-*#".contains($0) }
  }

  private static func isOneOrdinaryCharacter(_ title: String) -> Bool {
    // A less-than sign is often drawn for Delete, so it does not count as a character to type.
    guard let only = title.only, only != "<" else { return false }
    return only.isASCII || only.isLetter || only.isNumber
  }

  private static func action(namedInCode names: [String]) -> KeyAction? {
    let words = Set(names.flatMap(words))
    return codeWords.first { !$0.words.isDisjoint(with: words) }?.action
  }

  private static func character(labelled label: String) -> String? {
    if label.only != nil { return label }
    switch label.lowercased() {
    case "period": return "."
    case "comma": return ","
    default: return nil
    }
  }

  /// Splits `userDidTapBackspace:` or `ic_backspace` into words.
  package static func words(in name: String) -> [String] {
    var words = [""]
    for character in name {
      guard character.isLetter else {
        words.append("")
        continue
      }
      let startsWord = character.isUppercase && words.last?.last?.isUppercase == false
      if startsWord { words.append("") }
      words[words.count - 1].append(character)
    }
    return words.map { $0.lowercased() }
  }
}

extension Key {
  /// Whether the element is read out and not pressed, as text and fields are.
  package var isPassive: Bool { !accessibilityTraits.isDisjoint(with: KeyMeaning.passiveTraits) }
}
