import Foundation
import SpeakboardText

/// Puts a run of superscripts or subscripts into words.
enum PowerText {
  /// The most letters in a unit, such as "km". After a longer word, a superscript refers to a note.
  private static let longestUnit = 2

  static func token(at cursor: TextCursor, vocabulary: Vocabulary) -> Token? {
    let isRaised = Marks.superscripts.contains(cursor.here)
    let length = cursor.length(while: (isRaised ? Marks.superscripts : Marks.subscripts).contains)
    guard length > 0 else { return nil }
    if length == 1, let installed = vocabulary.installedName(of: cursor.here) {
      return Token(wording: installed, length: 1, isSpaced: true)
    }
    let rules = NumberRules(orEnglish: vocabulary)
    let plain = cursor.text(length).precomposedStringWithCompatibilityMapping
    if isRaised, hasBase(cursor), let power = rules.wording("power." + plain) {
      return Token(wording: power, length: length, isSpaced: true)
    }
    let value = RunningText.wording(of: plain, manner: Manner(level: .all), vocabulary: vocabulary)
    guard let wording = rules.wording(isRaised ? "superscript" : "subscript", ["value": value]) else { return nil }
    return Token(wording: wording, length: length, isSpaced: true)
  }

  private static func hasBase(_ cursor: TextCursor) -> Bool {
    guard let before = cursor[-1] else { return false }
    return before.isDecimalDigit || before == ")" || (before.isCased && cursor.wordBefore.count <= longestUnit)
  }
}
