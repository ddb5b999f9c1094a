import Foundation
import SpeakboardText

/// The words that say how a formula is grouped.
enum FormulaPhrase: String, PhraseFamily {
  case over, fraction, stack, squareRoot, cubeRoot, root, group, boxed, crossedOut, capital, words, empty
  case squared, cubed, power, exponent, index, subscripted, raisedBefore, loweredBefore, above, below
  case between, within, upTo, matrix, row, column

  static let prefix: String = "formula."
}

/// The signs and functions that are called otherwise in a formula than in a text.
enum FormulaName: String, PhraseFamily {
  case sum, product, times, multiplied, divided, factorial, infinity, lessOrEqual, greaterOrEqual, arrow, hat, bar, dots
  case sin, cos, tan, ln, lim

  static let prefix: String = "formula.name."
  static let bySymbol: [Character: FormulaName] = [
    "∑": .sum, "∏": .product, "×": .times, "⋅": .multiplied, "÷": .divided, "!": .factorial, "∞": .infinity,
    "≤": .lessOrEqual,
    "≥": .greaterOrEqual, "→": .arrow, "^": .hat, "¯": .bar, "…": .dots, "⋯": .dots,
  ]
  static let functions: [FormulaName] = [.sin, .cos, .tan, .ln, .lim]
}

/// Puts a formula into words, so that two formulas that differ never sound the same.
///
/// A part of one symbol has a short form. A longer part opens with other words than that, and its end is said.
struct FormulaWording {
  /// The signs whose attachments are their limits.
  private static let largeOperators = Set("∑∏∐∫∬∭∮⋃⋂⋀⋁⨁⨂")
  private static let primes = Set("′″‴")
  private static let fences: [Character: Character] = ["(": ")", "[": "]", "{": "}", "⟨": "⟩"]

  private let vocabulary: Vocabulary
  /// Inside a fraction or a stack, a second bare "over" could be taken for the outer one's.
  private var isInFraction = false

  init(_ vocabulary: Vocabulary) {
    self.vocabulary = vocabulary
  }

  func wording(of formula: Formula) -> Wording {
    switch formula {
    case .symbol(let symbol): return name(of: symbol)
    case .number(let digits): return text(digits)
    case .words(let words): return wording(ofWords: words)
    case .row(let parts): return parts.isEmpty ? phrase(.empty) : row(parts)
    case .fraction(let upper, let lower):
      let isShort = upper.isSingle && lower.isSingle && !isInFraction
      return inFraction.phrase(isShort ? .over : .fraction, ["upper": upper, "lower": lower])
    case .stack(let upper, let lower): return inFraction.phrase(.stack, ["upper": upper, "lower": lower])
    case .root(let base, nil): return phrase(.squareRoot, ["base": base])
    case .root(let base, .number("3")): return phrase(.cubeRoot, ["base": base])
    case .root(let base, let index?): return phrase(.root, ["base": base, "index": index])
    case .attached(let base, let attachments): return wording(of: base, with: attachments)
    case .matrix(let rows): return matrix(rows)
    case .boxed(let base): return phrase(.boxed, ["base": base])
    case .crossedOut(let base): return phrase(.crossedOut, ["base": base])
    }
  }

  private var inFraction: FormulaWording {
    var inside = self
    inside.isInFraction = true
    return inside
  }

  private func row(_ parts: [Formula]) -> Wording {
    var row = Wording()
    var needsPause = false
    for part in parts {
      let words = wording(of: part)
      // Without a pause, two numbers would be heard as one.
      let joinsNumbers = row.text.last?.isNumber == true && words.text.first?.isNumber == true
      if !row.isEmpty { row.append(mark: needsPause || joinsNumbers ? ", " : " ") }
      row.append(words)
      needsPause = !part.isSingle
    }
    return row
  }

  private func wording(of base: Formula, with attachments: Formula.Attachments) -> Wording {
    if case .symbol(let sign) = base, Self.largeOperators.contains(sign), attachments.place != .before {
      let kind: FormulaPhrase = attachments.lower == nil ? .upTo : attachments.upper == nil ? .within : .between
      return phrase(kind, ["base": base, "lower": attachments.lower ?? .empty, "upper": attachments.upper ?? .empty])
    }
    var words = base.isSingle || Self.isFenced(base.parts) ? wording(of: base) : phrase(.group, ["base": base])
    if let lower = attachments.lower { words = attach(lower, to: words, as: Self.kind(ofLower: lower, attachments)) }
    guard let upper = attachments.upper else { return words }
    if case .symbol(let sign) = upper, Self.primes.contains(sign), attachments.place == .after {
      return Wording(joining: [words, name(of: sign)], with: " ")
    }
    return attach(upper, to: words, as: Self.kind(ofUpper: upper, attachments))
  }

  private func attach(_ part: Formula, to base: Wording, as kind: FormulaPhrase) -> Wording {
    vocabulary.entry(kind) { $0 == "base" ? base : wording(of: part) }
  }

  private static func kind(ofLower lower: Formula, _ attachments: Formula.Attachments) -> FormulaPhrase {
    switch attachments.place {
    case .before: .loweredBefore
    case .stacked: .below
    case .after: lower.isSingle ? .index : .subscripted
    }
  }

  private static func kind(ofUpper upper: Formula, _ attachments: Formula.Attachments) -> FormulaPhrase {
    switch (attachments.place, upper) {
    case (.before, _): .raisedBefore
    case (.stacked, _): .above
    case (.after, .number("2")): .squared
    case (.after, .number("3")): .cubed
    case (.after, _): upper.isSingle ? .power : .exponent
    }
  }

  /// Whether one pair of brackets holds all the parts, so that their group is heard already.
  private static func isFenced(_ parts: [Formula]) -> Bool {
    guard case .symbol(let opening) = parts.first, let closing = fences[opening] else { return false }
    var depth = 0
    let end = parts.firstIndex { part in
      if part == .symbol(opening) { depth += 1 }
      if part == .symbol(closing) { depth -= 1 }
      return depth == 0
    }
    return end == parts.count - 1
  }

  private func matrix(_ rows: [[Formula]]) -> Wording {
    let lines = rows.enumerated().map { row, cells in
      let parts = cells.enumerated().map { column, cell in
        column == 0 ? wording(of: cell) : numbered(.column, column + 1, wording(of: cell))
      }
      return numbered(.row, row + 1, Wording(joining: parts, with: ", "))
    }
    return numbered(.matrix, rows.count, Wording(joining: lines, with: ", "))
  }

  private func numbered(_ kind: FormulaPhrase, _ count: Int, _ part: Wording) -> Wording {
    vocabulary.entry(kind, count: count) { $0 == "count" ? vocabulary.number(count) : part }
  }

  private func name(of symbol: Character) -> Wording {
    if let name = FormulaName.bySymbol[symbol] { return vocabulary.entry(name) }
    let small = Character(symbol.lowercased().unicodeScalars.first ?? " ")
    guard symbol.isUppercase, small != symbol else { return CharacterNames(vocabulary).name(symbol) }
    // A capital is another variable, so it is always said, whatever the setting for capitals.
    return phrase(.capital, ["base": .symbol(small)])
  }

  private func wording(ofWords words: String) -> Wording {
    if let function = FormulaName.functions.first(where: { $0.rawValue == words }) { return vocabulary.entry(function) }
    // Words such as "over" could be taken for ours, but a name such as "log" could not.
    guard words.contains(" ") || isOwnWord(words) else { return text(words) }
    return vocabulary.entry(FormulaPhrase.words) { _ in text(words) }
  }

  private func isOwnWord(_ word: String) -> Bool {
    FormulaPhrase.allCases.contains { vocabulary.language.text($0).split(separator: " ").contains(word[...]) }
  }

  private func text(_ text: String) -> Wording {
    RunningText.wording(of: text, manner: Manner(level: .most), vocabulary: vocabulary.forText)
  }

  private func phrase(_ kind: FormulaPhrase, _ parts: [String: Formula] = [:]) -> Wording {
    vocabulary.entry(kind) { parts[$0].map(wording) }
  }
}
