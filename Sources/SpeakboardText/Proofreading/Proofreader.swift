/// Finds the slips in prose.
///
/// A text is read in stretches at fixed places, so a search costs only as much as the distance that it covers, and
/// finds the same slips from either side.
package struct Proofreader: Sendable {
  /// In bytes.
  private static let stretchSize: Int = 16_384
  /// How many bytes around a stretch are read for a mark's partner, and for the writer's habits.
  static let margin: Int = 8192

  private let language: Language
  private let syntax: Syntax
  private let isWord: (@Sendable (String) -> Bool)?

  /// `isWord` asks the spelling dictionary, if there is one. It tells names and abbreviations from plain words.
  package init(language: Language, syntax: Syntax = .prose, isWord: (@Sendable (String) -> Bool)? = nil) {
    self.language = language
    self.syntax = syntax
    self.isWord = isWord
  }

  /// The slips that start in `range`, in order.
  package func slips(in range: Range<Int>, of buffer: TextBuffer) -> [Slip] {
    Self.stretches(over: range).flatMap { slips(inStretch: $0, startingIn: range, of: buffer) }
  }

  /// The slip that holds `offset`, or else the one that ends there.
  package func slip(at offset: Int, of buffer: TextBuffer) -> Slip? {
    slips(in: max(offset - TextBuffer.longestUnit, 0)..<offset + 1, of: buffer).last { $0.range.upperBound >= offset }
  }

  /// The first slip that starts in `range`, or with `isBackward` the last. Nil too if the job is stopped.
  package func nearestSlip(
    in range: Range<Int>, of buffer: TextBuffer, isBackward: Bool, progress: JobProgress
  ) -> Slip? {
    let stretches = Self.stretches(over: range)
    for passed in 0..<stretches.count {
      guard progress.goesOn(at: passed, of: stretches.count) else { return nil }
      let stretch = isBackward ? stretches.upperBound - 1 - passed : stretches.lowerBound + passed
      let found = slips(inStretch: stretch, startingIn: range, of: buffer)
      if let slip = isBackward ? found.last : found.first { return slip }
    }
    return nil
  }

  private static func stretches(over range: Range<Int>) -> Range<Int> {
    range.isEmpty ? 0..<0 : range.lowerBound / stretchSize..<(range.upperBound - 1) / stretchSize + 1
  }

  private func slips(inStretch number: Int, startingIn range: Range<Int>, of buffer: TextBuffer) -> [Slip] {
    let stretch = number * Self.stretchSize..<(number + 1) * Self.stretchSize
    let start = buffer.scalarStart(stretch.lowerBound - Self.margin)
    let end = buffer.scalarStart(stretch.upperBound + Self.margin)
    let blocks = ProseBlocks.all(in: start..<end, of: buffer, syntax: syntax)
    let prose = Prose(blocks, of: buffer, language: language, isWord: isWord)
    // Of two slips at one place, the earlier in this list is told. The other shows once that is mended.
    let found = [
      PartnerCheck.slips(in: prose), SpaceBeforeCheck(prose: prose).slips, SpaceAfterCheck(prose: prose).slips,
      DoubleSpaceCheck(prose: prose).slips, StrayCapitalCheck(prose: prose).slips, SmallLetterCheck(prose: prose).slips,
    ]
    let wanted = stretch.clamped(to: range)
    let byStart = Dictionary(found.joined().map { ($0.range.lowerBound, $0) }) { first, _ in first }
    return byStart.filter { wanted.contains($0.key) }.sorted { $0.key < $1.key }.map(\.value)
  }
}
