import Foundation
import SpeakboardText

/// Puts a fraction into words, with any whole number before it.
struct FractionText {
  private static let slash: Character = "⁄"
  private static let mostDigits = 4

  private let numerator: Int
  private let denominator: Int
  private let length: Int
  /// Whether the fraction has an ordinary slash, and so could also be a date or a pair of alternatives.
  private let isTyped: Bool

  /// The words for a fraction that is a single character, such as ½.
  static func wording(of character: Character, vocabulary: Vocabulary) -> Wording? {
    FractionText(at: TextCursor(characters: [character]))?.wording(isMixed: false, vocabulary: vocabulary)
  }

  static func token(at cursor: TextCursor, readsTyped: Bool, vocabulary: Vocabulary) -> Token? {
    guard let fraction = FractionText(at: cursor) else { return nil }
    let rules = NumberRules(vocabulary)
    let next = cursor.advanced(by: fraction.length).skippingSpace.word.lowercased()
    let isOfMeasure = rules?.list("measures").contains(next) == true
    guard !fraction.isTyped || (readsTyped && cursor[-1] != "/" && isOfMeasure) else { return nil }
    if isOfMeasure, fraction.numerator == 1, fraction.denominator == 2, let rules {
      let isFeminine = rules.list("feminine-measures").contains(next)
      if let half = rules.wording(isFeminine ? "half.feminine" : "half") {
        return Token(wording: half, length: fraction.length, isSpaced: true)
      }
    }
    if fraction.length == 1, let installed = vocabulary.installedName(of: cursor.here) {
      return Token(wording: installed, length: 1, isSpaced: true)
    }
    guard let wording = fraction.wording(isMixed: false, vocabulary: vocabulary) else { return nil }
    return Token(wording: wording, length: fraction.length, isSpaced: true)
  }

  static func token(after number: NumberText, at start: TextCursor, readsTyped: Bool, vocabulary: Vocabulary) -> Token?
  {
    let end = start.advanced(by: number.length)
    let cursor = end.skippingSpace
    guard number.integer != nil, let fraction = FractionText(at: cursor), let rules = NumberRules(vocabulary) else {
      return nil
    }
    guard readsTyped || !fraction.isTyped, let part = fraction.wording(isMixed: true, vocabulary: vocabulary),
      let wording = rules.wording("mixed", count: number.integer, ["whole": number.wording, "fraction": part])
    else { return nil }
    return Token(wording: wording, length: cursor.index - start.index + fraction.length, isSpaced: true)
  }

  private init?(at cursor: TextCursor) {
    guard let first = cursor[0], first.isNumber else { return nil }
    let isFraction = first.unicodeScalars.first?.properties.numericType == .numeric
    length = isFraction ? 1 : cursor.length { $0.isNumber || $0 == Self.slash || $0 == "/" }
    // In 1¹⁄₂, the first digit is a whole number before the fraction.
    guard !first.isDecimalDigit || !cursor.text(length).contains(where: Marks.superscripts.contains) else { return nil }
    guard length <= 2 * Self.mostDigits + 1, isFraction || length > 2 else { return nil }
    let text = cursor.text(length).precomposedStringWithCompatibilityMapping
    let parts = text.split(omittingEmptySubsequences: false) { $0 == Self.slash || $0 == "/" }
    guard parts.count == 2, let numerator = Int(parts[0]), let denominator = Int(parts[1]) else { return nil }
    self.numerator = numerator
    self.denominator = denominator
    isTyped = text.contains("/")
    let goesOn = cursor[length].map(Marks.spokenDigitJoiners.contains) == true && cursor[length + 1]?.isNumber == true
    let isEveryday = numerator > 0 && numerator < denominator && [2, 3, 4, 8, 16].contains(denominator)
    guard !isTyped || (isEveryday && !goesOn && !text.hasPrefix("0")) else { return nil }
  }

  private func wording(isMixed: Bool, vocabulary: Vocabulary) -> Wording? {
    let rules = NumberRules(orEnglish: vocabulary)
    let arguments = ["count": vocabulary.number(numerator), "of": vocabulary.number(denominator)]
    if isMixed, numerator == 1, let short = rules.wording("mixed.\(denominator)") { return short }
    if let named = rules.wording("fraction.\(denominator)", count: numerator == 1 ? 1 : nil, arguments) {
      return named
    }
    return rules.wording("fraction", arguments)
  }
}
