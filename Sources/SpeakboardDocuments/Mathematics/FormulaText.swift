import Foundation
import SpeakboardCore

/// Makes formulas of the characters in MathML and in Word's mathematics.
enum FormulaText {
  /// Characters that writers use for the same sign, and the one that stands for them.
  private static let sameSigns: [Character: Character] = [
    "-": "−", "'": "′", "\u{302}": "^", "ˆ": "^", "\u{305}": "¯", "\u{304}": "¯", "‾": "¯", "―": "¯", "\u{303}": "~",
    "˜": "~", "\u{20D7}": "→", "\u{307}": "˙", "∣": "|", "·": "⋅",
  ]
  /// Where Unicode's alphabet of each style starts, and those of its letters that stand in another block.
  private static let alphabets: [String: (start: UInt32, apart: String)] = [
    "bold": (0x1D400, ""), "bold-italic": (0x1D468, ""), "script": (0x1D49C, "ℬℰℱℋℐℒℳℛℯℊℴ"),
    "bold-script": (0x1D4D0, ""),
    "fraktur": (0x1D504, "ℭℌℑℜℨ"), "double-struck": (0x1D538, "ℂℍℕℙℚℝℤ"), "bold-fraktur": (0x1D56C, ""),
    "sans-serif": (0x1D5A0, ""), "monospace": (0x1D670, ""),
  ]
  private static let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
  /// Italic is how any variable is set, so it tells nothing.
  private static let italics: [ClosedRange<UInt32>] = [0x1D434...0x1D467, 0x1D6E2...0x1D71B, 0x210E...0x210E]
  /// The operators that stand between a function and its argument, or two factors, and are not printed.
  private static let invisible: ClosedRange<UInt32> = 0x2061...0x2064

  /// Each letter and sign by itself, and each number whole. `style` is a value of MathML's `mathvariant`.
  static func symbols(in text: String, style: String? = nil) -> Formula {
    let shown = text.unicodeScalars.filter {
      !$0.properties.isWhitespace && !invisible.contains($0.value) && $0 != "\u{200B}"
    }
    var rest = ArraySlice(String(String.UnicodeScalarView(shown)))
    var parts: [Formula] = []
    while let first = rest.first {
      let digits = number(startingAt: rest)
      parts.append(digits.isEmpty ? .symbol(symbol(first, style: style)) : .number(String(digits)))
      rest = rest.dropFirst(max(digits.count, 1))
    }
    return .joining(parts)
  }

  /// Several letters are a name or words. Anything else is symbols.
  static func token(_ text: String, style: String? = nil) -> Formula {
    let words = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return words.count(where: \.isLetter) > 1 ? .words(words) : symbols(in: words, style: style)
  }

  /// Writers cut a number into its digits, but on the page they stand together. An empty piece, such as a space or an
  /// unprinted times sign, keeps two numbers apart.
  static func joiningDigits(_ pieces: [Formula]) -> Formula {
    var parts: [Formula] = []
    var mayJoin = false
    for piece in pieces {
      if mayJoin, case .number(let start) = parts.last, case .number(let end) = piece.parts.first {
        parts[parts.count - 1] = .number(start + end)
        parts += piece.parts.dropFirst()
      } else {
        parts += piece.parts
      }
      mayJoin = piece != .empty
    }
    return .joining(parts)
  }

  private static func number(startingAt text: ArraySlice<Character>) -> ArraySlice<Character> {
    let whole = text.prefix(while: \.isDecimalDigit)
    guard !whole.isEmpty, text[whole.endIndex...].first == "." else { return whole }
    let decimals = text[(whole.endIndex + 1)...].prefix(while: \.isDecimalDigit)
    return decimals.isEmpty ? whole : text[..<decimals.endIndex]
  }

  private static func symbol(_ written: Character, style: String?) -> Character {
    let isItalic = italics.contains { $0.contains(written.unicodeScalars.first?.value ?? 0) }
    let symbol = isItalic ? plainForm(of: written) : sameSigns[written] ?? written
    guard let styled = style.flatMap({ alphabets[$0] }), let place = alphabet.firstIndex(of: symbol) else {
      return symbol
    }
    let apart = styled.apart.first { plainForm(of: $0) == symbol }
    return apart ?? Unicode.Scalar(styled.start + UInt32(place)).map(Character.init) ?? symbol
  }

  private static func plainForm(of letter: Character) -> Character {
    String(letter).precomposedStringWithCompatibilityMapping.only ?? letter
  }
}
