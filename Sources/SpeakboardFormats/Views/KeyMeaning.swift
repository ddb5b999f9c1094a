import SpeakboardCore

/// Works out what an imported key does, where its words or the app's own names for it make that clear.
package enum KeyMeaning {
  /// Elements that are read out and not pressed.
  package static let passiveTraits: Traits = [
    .staticText, .header, .textField, .secureTextField, .textView, .searchField, .adjustable,
  ]

  private static let spellings: [(action: KeyAction, words: String)] = [
    (.deleteBackward, "⌫|delete|del|backspace|back space|erase|apagar|borrar|effacer|supprimer|löschen|削除"),
    (.dismiss, "done|dismiss|dismiss keyboard|hide keyboard|close keyboard|voltar|fertig|terminé|完了"),
    (.return, "⏎|↵|↩|return|enter"), (.insert(" "), "␣|space|space bar"), (.shift, "⇧|shift"),
    (.capsLock, "⇪|caps|caps lock"), (.nextKeyboard, "🌐|next keyboard|switch input method"), (.cancel, "cancel"),
  ]
  private static let actions = Dictionary(
    uniqueKeysWithValues: spellings.flatMap { action, words in words.split(separator: "|").map { (String($0), action) }
    })
  private static let codeWords: [(action: KeyAction, words: Set<String>)] = [
    (.deleteBackward, ["delete", "del", "backspace", "erase"]), (.dismiss, ["dismiss", "resign"]),
    (.nextKeyboard, ["globe"]),
  ]

  static func action(of key: Key, codeNames: [String]) -> KeyAction {
    let title = key.title.trimmed
    if let only = title.only, only.isASCII || only.isLetter || only.isNumber, only != "<" { return .insert(title) }
    if let action = action(spelled: title) ?? action(spelled: key.label) { return action }
    let words = Set((codeNames + [key.image ?? ""]).flatMap(words))
    if let match = codeWords.first(where: { !$0.words.isDisjoint(with: words) }) { return match.action }
    if !title.isEmpty { return .insert(title) }
    // Page source often has labels and no titles.
    let named = key.label.only.map(String.init) ?? ["period": ".", "comma": ","][key.label.lowercased()]
    return named.map(KeyAction.insert) ?? (key.title == " " ? .insert(" ") : .none)
  }

  package static func action(spelled text: String) -> KeyAction? { actions[text.trimmed.lowercased()] }

  /// Whether all that the keys type is digits and the marks that go with them.
  static func isNumberPad(_ keys: [Key]) -> Bool {
    let typed = keys.compactMap { if case .insert(let text) = $0.action { text } else { nil } }.joined()
    return typed.contains(where: \.isDecimalDigit)
      && typed.allSatisfy { $0.isDecimalDigit || ".,\u{66B}+-*#".contains($0) }
  }

  /// Splits `userDidTapBackspace:` or `ic_backspace` into words.
  private static func words(in name: String) -> [String] {
    var words = [""]
    for character in name {
      if !character.isLetter || character.isUppercase && words.last?.last?.isUppercase == false { words.append("") }
      if character.isLetter { words[words.count - 1].append(character) }
    }
    return words.map { $0.lowercased() }
  }
}
