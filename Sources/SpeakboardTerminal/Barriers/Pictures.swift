import SpeakboardText

/// Finds graphs and logos that are drawn in braille patterns or blocks. A voice reads the first as the numbers of their
/// dots, and passes over the second.
enum Pictures {
  private static let braille: ClosedRange<Character> = "\u{2801}"..."\u{28FF}"
  private static let blocks: ClosedRange<Character> = "\u{2580}"..."\u{259F}"
  /// Fewer cells in a line are a spinner, a pointer or a scroll bar.
  private static let fewestCells = 4

  static func first(among lines: ArraySlice<ScreenLine>) -> String? {
    lines.first { !$0.text.allSatisfy(\.isASCII) && cellCount(in: $0.text) >= fewestCells }?.text
  }

  private static func cellCount(in line: String) -> Int {
    let hasPercentage = line.contains(/\d ?%/)
    let drawn = line.split { !blocks.contains($0) }.filter { run in
      // A bar beside its percentage tells no more than that does.
      run.count > 1 && !isFrame(run) && !(hasPercentage && run.allSatisfy(Marks.barBlocks.contains))
    }
    return line.count(where: braille.contains) + drawn.joined().count
  }

  /// Whether the blocks are the tops, bottoms or sides of boxes that stand side by side.
  private static func isFrame(_ run: Substring) -> Bool {
    let edges = run.split { Marks.rightSidesByLeft[$0] != nil }
    guard !edges.isEmpty else { return run.count <= 2 && run != "██" }
    return edges.allSatisfy { $0.count > 2 && Set($0).count == 1 && $0.allSatisfy(Marks.blockLids.contains) }
  }
}
