import Foundation
import SpeakboardCore

/// Unicode's own superscripts and subscripts.
enum SmallType {
  private static let superscripts = byPlainForm(Marks.superscripts)
  private static let subscripts = byPlainForm(Marks.subscripts)

  /// Nil unless every character of `text` has such a form.
  static func form(of text: String, isRaised: Bool) -> String? {
    let small = text.compactMap { (isRaised ? superscripts : subscripts)[$0 == "-" ? "−" : $0] }
    return small.count == text.count ? String(small) : nil
  }

  private static func byPlainForm(_ characters: Set<Character>) -> [Character: Character] {
    let pairs = characters.compactMap { small in
      String(small).precomposedStringWithCompatibilityMapping.only.map { ($0, small) }
    }
    return Dictionary(pairs, uniquingKeysWith: min)
  }
}
