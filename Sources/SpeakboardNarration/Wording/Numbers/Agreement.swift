import Foundation
import SpeakboardText

/// Gives a number the form that its noun asks for, as in the Spanish "veintiún euros" and "doscientas libras".
extension NumberRules {
  /// From a million on, a number holds nouns of its own, which have their own gender.
  private static let largestAgreeing = 999_999

  func counting(_ key: String, _ value: Int) -> Wording? { counting(key, vocabulary.number(value), value: value) }

  func counting(_ key: String, _ number: NumberText) -> Wording? {
    guard number.fraction != nil else { return counting(key, number.wording, value: number.integer) }
    // A language that has the singular for 0 has it for 1,5 too.
    let count = language.pluralForm(for: 0) == nil ? nil : number.whole?.value
    return wording(key, count: count, ["amount": number.wording])
  }

  /// The line `key`, with `amount` in its place. `value` is nil unless the amount is a whole number.
  func counting(_ key: String, _ amount: Wording, value: Int?) -> Wording? {
    if let value, vocabulary.settings.numbers != .digits, let counters = CounterText(vocabulary),
      let noun = noun(ofLine: key)
    {
      return counters.wording(of: value, written: amount.text, counting: noun, after: nil)
    }
    return wording(key, count: value, ["amount": agreeing(amount, value: value, with: key)])
  }

  /// `amount` in the gender of the noun in line `key`. It is printed as it was.
  func agreeing(_ amount: Wording, value: Int?, with key: String) -> Wording {
    let changes = list("agree." + (text(key + ".gender") ?? "masculine")).map { $0.split(separator: ":") }
    guard let value, value <= Self.largestAgreeing, !changes.isEmpty, vocabulary.settings.numbers != .digits else {
      return amount
    }
    let words = spelledOut(value).split(separator: " ")
    let agreed = words.map { word in
      guard let change = changes.first(where: { $0.count == 2 && word.hasSuffix($0[0]) }) else { return word }
      return word.dropLast(change[0].count) + change[1]
    }
    // The voice does not shorten a number before its own word for a thousand, as in "veintiún mil".
    guard agreed != words || value > 1000 else { return amount }
    return Wording(amount.text, reading: agreed.joined(separator: " "), voice: vocabulary.locale.voice)
  }

  /// What follows the amount in a line. Nil if something stands before the amount.
  private func noun(ofLine key: String) -> Wording? {
    let placeholder = "{amount}"
    guard let entry = language.numberRules[key], entry.text.hasPrefix(placeholder) else { return nil }
    let reading = entry.reading?.trimmingPrefix(placeholder).trimmed
    return Wording(entry.text.trimmingPrefix(placeholder).trimmed, reading: reading, voice: language.voice)
  }
}
