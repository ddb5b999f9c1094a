import SpeakboardKeyboards
import SpeakboardText

struct HardCodedSeparator: Rule {
  let id: String = "hard-coded-separator"
  let severity: Finding.Severity = .warning
  let summary: String = "A number pad's decimal separator does not follow the locale."
  let remedy: Remedy? = .separator

  private static let mostLettersOnAPad = 8
  private static let marksOfText = "@&;\""

  func faults(in subject: AuditedKeyboard) -> [Fault] {
    subject.layers.compactMap { keys -> Fault? in
      guard let key = Self.decimalSeparator(among: keys), !key.origin.isLocaleSeparator else { return nil }
      // A running app that shows the locale's own separator may well have taken it from there.
      if key.origin.isFromRunningApp, Self.mark(of: key) == String(subject.locale.numbers.decimalSeparator) {
        return nil
      }
      let other = Self.mark(of: key) == "." ? "a comma" : "a point"
      let example = key.origin.dialect == nil ? ", as the decimalSeparator action does" : ""
      let message = """
        The user hears \(subject.heard(key)) even where decimals are written with \(other). \
        Take the separator from the locale\(example).
        """
      return Fault(key: key, message: message)
    }
  }

  /// The point or comma that a key shows, or else types. Nil for a key that types neither.
  private static func mark(of key: Key) -> String? {
    let marks = [".", ","]
    guard let typed = key.insertedText, marks.contains(typed) else { return nil }
    return marks.contains(key.title) ? key.title : typed
  }

  /// The key for a number pad's decimal separator. Nil for a text keyboard, which has both a point and a comma, marks
  /// such as @, or many letters.
  private static func decimalSeparator(among keys: [Key]) -> Key? {
    let separators = keys.filter { mark(of: $0) != nil }
    guard separators.count == 1 else { return nil }
    let typed = keys.compactMap { $0.insertedText?.only }
    guard !typed.contains(where: marksOfText.contains) else { return nil }
    guard typed.contains(where: \.isDecimalDigit), typed.count(where: \.isLetter) <= mostLettersOnAPad else {
      return nil
    }
    return separators[0]
  }
}
