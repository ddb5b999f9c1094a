/// Finds words in scripts that put no spaces between them.
package protocol WordFinder: Sendable {
  /// The byte offsets at which words and the gaps between them end, in order. Nil if the finder is not installed.
  func boundaries(in text: ArraySlice<UInt8>) -> [Int]?
}

/// What decides where a text's words and sentences end, beside its own characters.
package struct TextConventions: Sendable {
  /// The byte between a table's cells. No word reaches across this separator.
  package var cellSeparator: UInt8?
  package var language: Language
  package var wordFinder: (any WordFinder)?
  /// Whether moving by word also stops at each part of a name, such as maxWidth or max_width.
  var splitsNames: Bool

  package init(
    cellSeparator: UInt8? = nil, language: Language = .english, wordFinder: (any WordFinder)? = nil,
    splitsNames: Bool = false
  ) {
    self.splitsNames = splitsNames
    self.cellSeparator = cellSeparator
    self.language = language
    self.wordFinder = wordFinder
  }
}
