import SpeakboardText

/// Finds the line of a language's `numbers.txt` that says a number as an ordinal.
struct Ordinals {
  /// Digits at the end of a number that can decide its ending.
  private static let decidingDigits = 2

  let rules: NumberRules

  /// The ordinal that is written with `ending`, after the word `previous`.
  /// Nil for an ending that makes no ordinal, and empty for one that does not fit this number.
  func wording(of value: Int, ending: String, after previous: String = "") -> Wording? {
    let digits = String(value)
    let patterns = (0...Self.decidingDigits).reversed().map { "*" + digits.suffix($0) }
    let keys = ([digits] + patterns).map { "ordinal.\($0)\(ending.lowercased())" }
    guard let key = keys.first(where: { rules.text($0) != nil }) else { return nil }
    var arguments = ["number": rules.vocabulary.number(value)]
    if ending == "." {
      arguments["ending"] = Wording(inflection(after: previous), voice: rules.language.voice)
      arguments["words"] = Wording(rules.spelledOut(value), voice: rules.language.voice)
    }
    return rules.wording(key, arguments)
  }

  /// The ordinal with the first of the language's usual endings that fits it.
  func wording(of value: Int, gender: String, after previous: String?) -> Wording? {
    let own = rules.list("ordinal-endings." + gender)
    let endings = own.isEmpty ? rules.list("ordinal-endings") : own
    return endings.lazy.compactMap { wording(of: value, ending: $0, after: previous ?? "") }.first { !$0.isEmpty }
  }

  /// The ordinal's grammatical ending, which the word before it decides.
  private func inflection(after previous: String) -> String {
    let endings = rules.list("endings")
    let fitting = endings.first { rules.list("ending." + $0).contains(previous.lowercased()) }
    return fitting ?? endings.first ?? ""
  }
}
