/// What a quote or a bracket does where it stands.
struct PairedMark {
  enum Side {
    case opens, closes
    /// A straight quote whose neighbours do not tell. It closes what is open, and otherwise opens.
    case either
  }

  let side: Side
  /// Whether it may be something else, such as an apostrophe, an inch or the bracket of "a)", and so need no partner.
  let isDoubtful: Bool

  /// Nil for a mark that takes no partner.
  init?(at index: Int, in prose: Prose) {
    let mark = prose[index]
    let canOpen = prose.rules.openers.contains(mark.text)
    let canClose = prose.rules.closers.contains(mark.text)
    guard canOpen || canClose else { return nil }
    side = canOpen && canClose ? Self.side(at: index, in: prose) : canOpen ? .opens : .closes
    let hasOtherUse = side == .opens ? Self.mayBeElision(index, prose) : Self.mayNotClose(index, prose)
    isDoubtful = mark.isLiteral || hasOtherUse
  }

  private static func side(at index: Int, in prose: Prose) -> Side {
    let previous = prose[index - 1]
    let next = prose[index + 1]
    let mayOpen = !next.isBlank && !(previous.isWord && !next.isWord)
    let mayClose = !previous.isBlank && previous.text != "(" && previous.text != "["
    if mayOpen != mayClose { return mayOpen ? .opens : .closes }
    if previous.isEdge { return .opens }
    return mayClose && (next.isMark(in: Marks.clause) || next.text == ")") ? .closes : .either
  }

  private static func isSingleQuote(_ token: ProseToken) -> Bool { token.isMark(in: Marks.wordApostrophes) }

  /// As in 'tis and the '90s.
  private static func mayBeElision(_ index: Int, _ prose: Prose) -> Bool {
    let mark = prose[index]
    let next = prose[index + 1]
    guard isSingleQuote(mark) else { return false }
    return next.isNumber || prose.rules.elisions.contains(next.text.lowercased())
      || (mark.text == "'" && next.startsSmall)
  }

  private static func mayNotClose(_ index: Int, _ prose: Prose) -> Bool {
    let mark = prose[index]
    let previous = prose[index - 1]
    if isSingleQuote(mark) { return !previous.isMark(in: Marks.clause) || prose[index + 1].isWord }
    switch mark.text {
    case "\"", "”": return previous.isNumber || (previous.isBlank && prose[index + 1].isBlank)
    case ")": return isLabel(previous) && (prose[index - 2].isBlank || prose[index - 2].text == ".")
    // In Spanish, one opening mark may serve several closing ones.
    case "?", "!": return previous.text == "?" || previous.text == "!" || previous.text == "(" || previous.isLiteral
    default: return false
    }
  }

  private static func isLabel(_ token: ProseToken) -> Bool {
    token.isWord && (token.text.count <= (token.isNumber ? 2 : 1) || token.text.allSatisfy("ivx".contains))
  }
}
