import Foundation

/// The forms that changing a text's case goes through, in turn.
package enum LetterCase: String, PhraseFamily {
  case small, initials, capitals

  package static let prefix: String = "case."

  /// The next form in which the text differs. Nil for a text that has no letters with case.
  package static func next(of text: String, locale: UserLocale) -> (form: LetterCase, text: String)? {
    let forms = allCases.map { (form: $0, text: $0.apply(to: text, in: Locale(identifier: locale.identifier))) }
    // A text of mixed case, such as THe, starts again with small letters.
    let current = forms.lastIndex { $0.text == text } ?? -1
    return (forms[(current + 1)...] + forms).first { $0.text != text }
  }

  private func apply(to text: String, in locale: Locale) -> String {
    switch self {
    case .small: text.lowercased(with: locale)
    case .initials: text.capitalized(with: locale)
    case .capitals: text.uppercased(with: locale)
    }
  }
}
