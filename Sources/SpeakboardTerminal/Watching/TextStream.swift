import SpeakboardText

/// Follows text that arrives a few letters at a time, and keeps back each word until it is complete.
struct TextStream: Sendable {
  /// Seconds. A word that has not grown for this long has ended. Its sound then starts within half a second.
  private static let wordPause = 0.44
  /// Seconds after its last growth for which an answer counts as going on.
  private static let longestLull = 10.0
  /// Seconds between the pieces of an answer that is coming in steadily.
  private static let longestGap = 1.0
  /// A line that has grown this often is being streamed. One that grows once has only been given its result.
  private static let leastGrowths = 2
  /// Where more lines than this are rewritten at once, the program is a monitor, and a line is longer only by chance.
  private static let mostLinesRewritten = 5

  /// The last line of text, as it was at the last look.
  private var latest: (id: Int, text: String)?
  private var growths = 0
  private var lastChange = -Double.infinity
  private var lastGrowth = -Double.infinity

  /// When the answer counts as over, unless it grows again.
  var end: Double { lastGrowth + Self.longestLull }

  /// When the latest text counts as complete, unless it grows.
  var pauseEnd: Double { lastChange + Self.wordPause }

  func isFlowing(at time: Double) -> Bool { time < end }
  /// Whether the answer is coming in just now, so that new text is its own and answers no key.
  func isGrowing(at time: Double) -> Bool { time < lastGrowth + Self.longestGap }

  /// Takes the lines that are new. Returns whether text has been added to a line that was there at the last look.
  mutating func follow(_ lines: [FreshLines.Line], on screen: TerminalScreen, isAsked: Bool, changedAt time: Double)
    -> Bool
  {
    guard let line = Self.growingLine(among: lines, on: screen).map({ lines[$0] }) else { return false }
    guard lines.count(where: \.isRewritten) <= Self.mostLinesRewritten else { return false }
    let earlier = latest
    guard line.whole != earlier?.text else { return false }
    latest = (line.id, line.whole)
    lastChange = time
    let isLonger = earlier.map { old in lines.contains { Self.hasWords($0.whole, after: old.text) } } == true
    let hasGrown =
      isLonger || lines.contains { $0.isContinued && $0.text.contains(where: \.isLetter) && $0.whole != earlier?.text }
    // What a key adds to a line is no stream.
    growths = hasGrown && !isAsked ? (line.id == earlier?.id ? growths : 0) + 1 : 0
    if isFlowing(at: time) ? hasGrown || screen.isRedrawn : growths >= (screen.isRedrawn ? 1 : Self.leastGrowths) {
      lastGrowth = time
    }
    return hasGrown
  }

  /// How much of which line has to wait. While speech is busy, words gather into clauses.
  func waiting(in lines: [FreshLines.Line], on screen: TerminalScreen, at time: Double, isSpeaking: Bool)
    -> (index: Int, count: Int)?
  {
    guard time < pauseEnd, let index = Self.growingLine(among: lines, on: screen) else { return nil }
    let line = lines[index]
    let isFlowing = isFlowing(at: time)
    guard mayGrow(line, among: lines, on: screen, isFlowing: isFlowing) else { return nil }
    let isAfterSpace =
      screen.isCursorVisible && screen.cursorLine.id == line.id && screen.cursorLine.before.last == " "
    let hasOpenWord = !isAfterSpace && (isFlowing || line.text.last?.isWordPart == true)
    var ready = hasOpenWord ? line.text[...].dropLast { !WordFlow.endsWord($0) } : line.text[...]
    // A line that is not yet known to stream or to spin may be complete, and is then better said in one piece.
    let words = line.whole.split(separator: " ")
    let mayTurn = !isAfterSpace && (words.prefix(1) + words.suffix(1)).contains(where: Spinners.mayTurn)
    if !isFlowing, hasOpenWord || mayTurn { ready = "" }
    if isFlowing, isSpeaking { ready = ready.dropLast { !Marks.streamPauses.contains($0) } }
    // A mark waits for the word after it, since Markdown may yet turn it into a bullet or take it away.
    while let word = ready.split(separator: " ").last, !word.contains(where: \.isWordPart),
      ready.count < line.text.count || isFlowing
    {
      ready = ready[..<word.startIndex]
    }
    let count = line.text.count - ready.count
    return count > 0 ? (index, count) : nil
  }

  private func mayGrow(
    _ line: FreshLines.Line, among lines: [FreshLines.Line], on screen: TerminalScreen, isFlowing: Bool
  ) -> Bool {
    let caret = screen.cursorLine
    if screen.isCursorVisible, caret.id == line.id { return caret.after.isEmpty }
    if !screen.isRedrawn, caret.text.isEmpty, screen.cursorLineNumber == line.number + 1 { return false }
    if isFlowing || line.isContinued || !screen.spinningRowIDs.isEmpty { return true }
    return screen.isRedrawn && lines.count { !$0.isCounter } == 1
  }

  /// The last line of text above any spinner. A field's line is typed, and not streamed.
  private static func growingLine(among lines: [FreshLines.Line], on screen: TerminalScreen) -> Int? {
    let spinning = screen.spinningRowIDs
    let above = lines.prefix { !spinning.contains($0.id) }
    let field = screen.isCaretDrawn ? screen.cursorLine.id : nil
    let isText = { (line: FreshLines.Line) in !line.isCounter && !line.isStatus && line.id != field }
    return above.lastIndex(where: isText) ?? lines.lastIndex { isText($0) && $0.isContinued }
  }

  private static func hasWords(_ text: String, after start: String) -> Bool {
    text.hasPrefix(start) && text.dropFirst(start.count).contains(where: \.isLetter)
  }
}
