import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Keeps speech from falling behind a program. A flood is told by its start, its size and its end.
struct OutputPace: Sendable {
  /// About a minute of speech, in characters. The pause after each line counts as `lineCost` characters.
  private static let budget = 1200
  private static let lineCost = 25
  /// An answer that is streamed word by word is meant to be heard whole, so it may get this many times as far ahead.
  private static let streamAllowance = 10
  private static let linesAtEachEnd = 2
  private static let longestQuotation = 120
  /// Seconds until a line that rewrites itself, or a flood that goes on, is told of again. Each wait doubles.
  private static let firstGap = 3.0
  private static let longestGap = 60.0
  /// Seconds. Output that pauses for longer than this starts a new stretch, whose lines are counted afresh.
  private static let longestBreak = 1.0

  private(set) var isFlooding: Bool = false
  /// How much of `budget` has been used since speech was last silent.
  private var backlog = 0
  /// The number of this stretch's first line.
  private var start: Int?
  private var lastTold = -Double.infinity
  private var gap = firstGap
  private var printed = PrintedLines()

  /// When a flood, or a line that rewrites itself, may be reported again.
  var nextReport: Double { lastTold + gap }
  var isBehind: Bool { backlog > Self.budget / 2 }

  /// A key has cut off speech, and what comes next is its answer.
  mutating func restart(at time: Double) {
    backlog = 0
    gap = Self.firstGap
    lastTold = isFlooding ? time : -.infinity
    if !isFlooding { start = nil }
  }

  mutating func noteSilence(at time: Double) {
    backlog = 0
    if !isFlooding, time > lastTold + Self.longestBreak { start = nil }
  }

  static func overflows(_ lines: [FreshLines.Line]) -> Bool { cost(of: lines) > budget }

  private static func cost(of lines: [FreshLines.Line]) -> Int { lines.reduce(0) { $0 + $1.text.count + lineCost } }

  /// Says as many lines as fit in `budget`, and leaves the rest to review.
  static func start(of lines: [FreshLines.Line]) -> [Event] {
    var left = budget
    let kept = lines.prefix { line in
      left -= line.text.count + lineCost
      return left >= 0
    }
    var printed = PrintedLines()
    return kept.map { .say($0.content ?? printed.content(of: $0.text)) }
      + (kept.count < lines.count ? [.say(.linesSkipped)] : [])
  }

  mutating func tell(_ lines: [FreshLines.Line], isStreamed: Bool, at time: Double) -> [Event] {
    guard let first = lines.first else { return [] }
    let length = lines.reduce(0) { $0 + $1.text.count }
    let cost = isStreamed ? (length - 1) / Self.streamAllowance + 1 : Self.cost(of: lines)
    let hasStarted = start != nil
    start = start ?? first.number
    gap = Self.firstGap
    lastTold = time
    isFlooding = backlog + cost > Self.budget
    guard !isFlooding else { return hasStarted ? [] : Self.quoted(lines.prefix(Self.linesAtEachEnd).map(\.text)) }
    backlog += cost
    return lines.map { .say($0.content ?? printed.content(of: $0.text)) }
  }

  mutating func tell(rewritten lines: [FreshLines.Line], at time: Double) -> [Event] {
    noteReport(at: time)
    return Self.quoted(lines.suffix(Self.linesAtEachEnd).map(\.text))
  }

  /// Reports the size and the latest line of a flood that is still going on.
  mutating func report(on screen: TerminalScreen, at time: Double) -> [Event] {
    noteReport(at: time)
    return [size(.linesSoFar, on: screen)] + Self.quoted(Self.lastLines(on: screen, after: start).suffix(1))
  }

  mutating func endFlood(on screen: TerminalScreen, at time: Double) -> [Event] {
    let end = Self.lastLines(on: screen, after: start) + [Borders.removed(from: screen.cursorLine.text)]
    let events = [size(.lines, on: screen)] + Self.quoted(end.filter { !$0.isEmpty })
    self = OutputPace()
    lastTold = time
    return events
  }

  private mutating func noteReport(at time: Double) {
    if lastTold.isFinite { gap = min(gap * 2, Self.longestGap) }
    lastTold = time
  }

  /// Announces the flood's size, which is unknown on the alternate screen, since that has no scrollback.
  private func size(_ phrase: Phrase, on screen: TerminalScreen) -> Event {
    guard let start, !screen.isAlternate else { return .say(.linesSkipped) }
    return .say(.counted(phrase, max(screen.cursorLineNumber - start, 1)))
  }

  /// The lines just above the cursor's line, without any that were said at the flood's start.
  private static func lastLines(on screen: TerminalScreen, after start: Int?) -> [String] {
    let id = screen.cursorLine.id
    let above = screen.scrollback.last(linesAtEachEnd) + screen.lines.prefix { $0.id != id }
    let unsaid = screen.isAlternate ? above.count : screen.cursorLineNumber - (start ?? 0) - linesAtEachEnd
    let texts = above.suffix(max(unsaid, 0)).map { Borders.removed(from: $0.text) }
    return texts.filter { !$0.isEmpty }.suffix(linesAtEachEnd)
  }

  private static func quoted(_ texts: [String]) -> [Event] {
    texts.map { text in
      guard text.count > longestQuotation else { return .say(.text(text)) }
      return .say(.list([.text(String(text.prefix(longestQuotation))), .phrase(.lineContinues)]))
    }
  }
}
