import SpeakboardKeyboards
import SpeakboardText

struct UntranslatedLabel: Rule {
  let id: String = "untranslated-label"
  let severity: Finding.Severity = .warning
  let summary: String = "A label has no translation for the locale."
  let appliesToScreens: Bool = true

  func faults(in subject: AuditedKeyboard) -> [Fault] {
    // A letter, or a name such as F7, is the same in every language.
    let untranslated = subject.keys.filter { $0.origin.isUntranslated && $0.label.count(where: \.isLetter) > 1 }
    return untranslated.map { key in
      let string = key.origin.stringKey.map { " for the string \"\($0)\"" } ?? ""
      let message = """
        The user hears \(subject.heard(key)), which has no translation for \(subject.locale.identifier). \
        Add one\(string).
        """
      return Fault(key: key, message: message)
    }
  }
}
