import Foundation
import SpeakboardCore

/// Puts Hebrew and Arabic into the order in which they are read. A PDF holds a line's letters from left to right.
enum ReadingOrder {
  private static let rightToLeft: [ClosedRange<UInt32>] = [0x590...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC]
  private static let mirrored: [Unicode.Scalar: Unicode.Scalar] = [
    "(": ")", ")": "(", "[": "]", "]": "[", "{": "}", "}": "{", "«": "»", "»": "«",
  ]

  /// Whether most of the letters are written from right to left.
  static func isRightToLeft(_ lines: some Sequence<PDFLine>) -> Bool {
    let scalars = lines.flatMap(\.words).flatMap(\.unicodeScalars)
    return scalars.count(where: isRightToLeft) > scalars.count(where: isLeftToRight)
  }

  static func restoring(_ page: [PDFLine]) -> [PDFLine] {
    guard page.contains(where: hasRightToLeft) else { return page }
    let directions = Dictionary(grouping: page, by: \.block).mapValues(isRightToLeft)
    let mirrorsPage = isRightToLeft(page)
    return page.map { line in
      var turned = line
      // A table's first column is then the one on the right.
      if mirrorsPage { turned.left = -line.left }
      guard hasRightToLeft(line) else { return turned }
      turned.words = text(ofShown: line.text, isRightToLeft: directions[line.block] == true).split(separator: " ").map(
        String.init)
      turned.raised = []
      return turned
    }
  }

  static func text(ofShown shown: String, isRightToLeft runsLeft: Bool) -> String {
    var scalars = Array(shown.unicodeScalars)
    let stretches = runsLeft ? [scalars.indices] : runs(in: scalars[...], of: isRightToLeft, endedBy: isLeftToRight)
    for stretch in stretches {
      scalars[stretch].reverse()
      // Latin words and numbers inside were in their own order already.
      let latin = runs(in: scalars[stretch], of: isLeftToRight, endedBy: isRightToLeft)
      let kept = RangeSet(latin).union(RangeSet(numbers(in: scalars[stretch], beside: RangeSet(latin))))
      for index in stretch where !kept.contains(index) { scalars[index] = mirrored[scalars[index]] ?? scalars[index] }
      for run in kept.ranges { scalars[run].reverse() }
    }
    // Arabic letters may come in their joined shapes, which the engine does not read.
    return scalars.map {
      $0.value >= 0xFB1D && isRightToLeft($0) ? String($0).precomposedStringWithCompatibilityMapping : String($0)
    }.joined()
  }

  /// Each number, with the marks inside it. One that follows Latin words is taken with the space between.
  private static func numbers(in scalars: ArraySlice<Unicode.Scalar>, beside latin: RangeSet<Int>) -> [Range<Int>] {
    runs(in: scalars, of: isDigit, endedBy: { !".,:/-".unicodeScalars.contains($0) }).map { number in
      latin.contains(number.upperBound + 1) ? number.lowerBound..<number.upperBound + 1 : number
    }
  }

  /// The stretches that start and end with a member, and hold nothing that ends one.
  private static func runs(
    in scalars: ArraySlice<Unicode.Scalar>, of isMember: (Unicode.Scalar) -> Bool,
    endedBy isEnd: (Unicode.Scalar) -> Bool
  ) -> [Range<Int>] {
    var runs: [Range<Int>] = []
    var rest = scalars
    while let first = rest.firstIndex(where: isMember) {
      let stretch = rest[first...].prefix { isMember($0) || !isEnd($0) }
      runs.append(first..<(stretch.lastIndex(where: isMember) ?? first) + 1)
      rest = rest[stretch.endIndex...]
    }
    return runs
  }

  private static func hasRightToLeft(_ line: PDFLine) -> Bool {
    line.words.contains { $0.unicodeScalars.contains(where: isRightToLeft) }
  }

  private static func isRightToLeft(_ scalar: Unicode.Scalar) -> Bool {
    !scalar.isASCII && rightToLeft.contains { $0.contains(scalar.value) } && !isDigit(scalar)
  }

  private static func isLeftToRight(_ scalar: Unicode.Scalar) -> Bool {
    scalar.properties.isAlphabetic && !isRightToLeft(scalar)
  }

  private static func isDigit(_ scalar: Unicode.Scalar) -> Bool { scalar.properties.numericType == .decimal }
}
