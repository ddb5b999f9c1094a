import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Works out what a key in Android's `Keyboard` XML does.
///
/// The app's own code gets the key's code, and may give it any meaning. So a code counts only if the key's face agrees.
struct KeyCodeAction {
  static let actions: [Int: KeyAction] = [-1: .shift, -3: .dismiss, -5: .deleteBackward, 10: .return]

  /// The key's label as it is shown.
  let label: String
  let hasIcon: Bool

  /// Nil if the label says that the app has another use for the code.
  func action(forCode code: Int) -> KeyAction? {
    let spelled = KeyMeaning.action(spelled: label)
    if let action = Self.actions[code] {
      let isWordless = !label.contains { $0.isLetter || $0.isNumber }
      return spelled == action || (spelled == nil && isWordless) ? action : nil
    }
    guard let character = AndroidKeyboard.character(withCode: code) else { return nil }
    return spelled == .insert(character) || agrees(with: character) ? .insert(character) : nil
  }

  private func agrees(with character: String) -> Bool {
    if label.trimmed.isEmpty { return character == " " || !hasIcon }
    // A digit that has another digit's code is a slip, which the app types.
    let areDigits = [label, character].allSatisfy { $0.only?.isDecimalDigit == true }
    return areDigits || label.lowercased() == character.lowercased()
  }
}
