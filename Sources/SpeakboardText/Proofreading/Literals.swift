/// Finds what is not written by the rules of prose: addresses, names from code, smileys and the markers of lists.
enum Literals {
  private static let codeSigns = Set("/\\@=_${}<>|&#%~^+`")
  private static let loneMarkers = Set("-*+#")

  static func flag(in tokens: inout [ProseToken], rules: ProofreadingRules) {
    var start = 0
    while start < tokens.count {
      let end = tokens[start...].firstIndex(where: separates) ?? tokens.count
      let startsLine = start == 0 || tokens[start - 1].breaksLine
      for index in literalPart(of: tokens[start..<end], startsLine: startsLine, rules: rules) {
        tokens[index].isLiteral = true
      }
      start = end + 1
    }
  }

  private static func separates(_ token: ProseToken) -> Bool {
    token.isGap || token.kind == .unspacedWords || token.isMark(in: Marks.dialogueDashes)
  }

  /// `run` has no gap in it.
  private static func literalPart(of run: ArraySlice<ProseToken>, startsLine: Bool, rules: ProofreadingRules) -> Range<
    Int
  > {
    guard run.contains(where: \.isMark) else { return 0..<0 }
    let text = run.reduce("") { $0 + $1.text }
    if startsLine, isListMarker(text) { return run.indices }
    if let smiley = smiley(in: run, rules: rules) { return smiley }
    // The marks of the sentence may stand around an address.
    var core = run.drop { $0.isMark && rules.openers.contains($0.text) }
    while let last = core.last, last.isMark(in: Marks.clause) || rules.closers.contains(last.text) { core.removeLast() }
    // A comma before a word ends a price or a mail address.
    if let comma = core.indices.dropLast().first(where: { core[$0].text == "," && core[$0 + 1].isPlainWord }),
      core.allSatisfy({ !$0.isMark(in: codeSigns) || $0.text == "$" || $0.text == "@" })
    {
      core = core[..<comma]
    }
    let hasSign = core.contains { $0.isMark(in: codeSigns) } || core.first?.text == "www"
    let hasManyStops = core.count { $0.text == "." } > 1
    return hasSign || hasManyStops || text.containsBytes(of: "::") ? core.indices : 0..<0
  }

  private static func isListMarker(_ text: String) -> Bool {
    if text.allSatisfy({ loneMarkers.contains($0) || Marks.bullets.contains($0) }) { return true }
    let isRoman = text.count > 1 && text.dropLast().allSatisfy("ivx".contains) && ".)".contains(text.suffix(1))
    let isNumbers = text.allSatisfy { $0.isDecimalDigit || $0 == "." }
    let isSection = isNumbers && text.hasSuffix(".") && text.dropLast().contains(".")
    return isRoman || isSection || ListMarker(text.lowercased()) != nil
  }

  private static func smiley(in run: ArraySlice<ProseToken>, rules: ProofreadingRules) -> Range<Int>? {
    guard let eyes = run.firstIndex(where: { $0.text == ":" || $0.text == ";" }) else { return nil }
    let faces = [run[eyes...].prefix(3), run[eyes...].prefix(2)].filter { run[$0.endIndex...].allSatisfy(\.isMark) }
    return faces.first { rules.smileys.contains($0.map(\.text).joined()) }?.indices
  }
}
