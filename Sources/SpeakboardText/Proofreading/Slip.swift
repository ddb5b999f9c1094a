/// A fault of spacing, capitals or pairing, which speech does not reveal.
package struct Slip: Equatable, Sendable {
  package enum Kind: CaseIterable, Sendable {
    case doubleSpace
    case spaceBeforeMark
    /// As in "( this)".
    case spaceAfterMark
    /// As in the French "voici: cela".
    case noSpaceBeforeMark
    case noSpaceAfterMark
    /// A small letter starts a sentence, or a word such as the English "I".
    case smallLetter
    case strayCapitals
    case unclosed
    case unopened
  }

  package var kind: Kind
  /// In bytes of the buffer. No two slips start at the same place.
  package var range: Range<Int>
  /// The mark or the word that the slip is about. For a double space, the spaces.
  package var subject: String
  /// Each mends the slip by itself. The likeliest is first, and there is always one.
  package var mends: [Change]
}
