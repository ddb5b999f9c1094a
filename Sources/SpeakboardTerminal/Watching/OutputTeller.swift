import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Decides which of a program's new lines are said now, and which wait: half words, counters and floods.
struct OutputTeller: Sendable {
  struct Telling {
    var events: [Event] = []
    /// For each line that is not yet told in full, what the user has heard in its place.
    var partly: [Int: String] = [:]
    /// When more can be told, with no further output.
    var due: Double?
    /// Nothing has been told, and the whole change is to be judged again.
    var isPostponed: Bool = false
  }

  /// Seconds with no output after which a line that rewrites itself has its result.
  private static let rewritingQuiet = 1.5
  /// Seconds between looks at whether speech is ready for the words that have gathered.
  private static let speechGlance = 0.05
  private static let leastMonitorCounters = 4
  /// More lines of other words than this are a new page, and no report of progress.
  private static let mostLinesRewritten = 2
  private static let mostCountersKnown = 20

  var pace: OutputPace = OutputPace()
  private(set) var stream: TextStream = TextStream()
  /// The wording of the latest counters, by which they are found again on request.
  private(set) var counters: [String] = []
  /// The pane that was last read from. Nil for the one that has the cursor.
  private var lastPane: ScreenArea?

  mutating func note(_ key: Keystroke, at time: Double) {
    pace.restart(at: time)
    lastPane = nil
    if key.isEnter { stream = TextStream() }
  }

  mutating func noteCounters(among lines: [FreshLines.Line]) {
    let new = lines.filter(\.isCounter).map { Counter.wording(of: $0.whole) }
    counters = (counters.filter { !new.contains($0) } + new).suffix(Self.mostCountersKnown)
  }

  /// `changes` is the time during which the lines came. With `isFinal`, nothing waits.
  mutating func tell(
    _ fresh: [FreshLines.Line], on screen: TerminalScreen, since heard: HeardScreen,
    during changes: ClosedRange<Double>, answering key: Keystroke?, isFinal: Bool, in environment: Environment
  ) -> Telling {
    var lines = fresh
    let isAsked = key != nil
    let time = environment.time
    let hasGrown = stream.follow(lines, on: screen, isAsked: isAsked, changedAt: changes.lowerBound)
    let isFlowing = stream.isFlowing(at: time)
    if lines.count > 1, !isAsked, !isFlowing, Self.repeatsProgressBar(on: screen, after: heard) {
      lines[lines.count - 1].counted = heard.caret.text
    }
    let staysInPlace = screen.cursorLineNumber == heard.screen.cursorLineNumber || heard.isPage
    let isRewriting = Self.isRewriting(lines, isInAnswer: hasGrown || isFlowing)
    if !lines.isEmpty, !isAsked, staysInPlace, isRewriting {
      // Once the user moves in a monitor's list, a report of its last rows would be taken for the focus.
      if heard.isPage, heard.focus != nil, lines.count >= Self.leastMonitorCounters { return Telling() }
      // A pause in a page's output does not bring the report forward, since a clock or a monitor always pauses.
      let paced = heard.isPage ? pace.nextReport : min(pace.nextReport, changes.upperBound + Self.rewritingQuiet)
      let due = max(paced, stream.end)
      guard isFinal || time >= due else { return Telling(due: due, isPostponed: true) }
      return Telling(events: pace.tell(rewritten: lines, at: time))
    }
    var telling = Telling()
    if !isFinal {
      // New text over a spinner may be the start of an answer.
      let mayBeAnswer = time < stream.pauseEnd && !screen.spinningRowIDs.isEmpty
      keepBackCounters(of: &lines, on: screen, isInAnswer: isFlowing || mayBeAnswer, in: &telling)
      // What a move or a switch has brought is drawn whole.
      if isFlowing || key?.isEnter != false { keepBackWords(of: &lines, on: screen, in: &telling, environment) }
    }
    telling.events = pace.tell(namingPanes(of: lines, on: screen), isStreamed: isFlowing, at: time)
    return telling
  }

  private func keepBackWords(
    of lines: inout [FreshLines.Line], on screen: TerminalScreen, in telling: inout Telling, _ environment: Environment
  ) {
    let time = environment.time
    let isSpeaking = environment.conditions.isSpeaking
    guard !lines.contains(where: { $0.content != nil }),
      let wait = stream.waiting(in: lines, on: screen, at: time, isSpeaking: isSpeaking)
    else { return }
    let line = lines[wait.index]
    telling.partly[line.id] = line.whole.dropLast(wait.count).trimmed
    telling.due = isSpeaking ? min(stream.pauseEnd, time + Self.speechGlance) : stream.pauseEnd
    // A comma at the end of an announcement would be named, and the pause that follows says as much.
    lines[wait.index].text = String(line.text.dropLast(wait.count).dropLast { $0 == " " || $0 == "," })
    lines.removeAll(where: \.text.isEmpty)
  }

  /// A counter above the new text is a result, and is said. One under it, or anywhere on a page, is a status line.
  private func keepBackCounters(
    of lines: inout [FreshLines.Line], on screen: TerminalScreen, isInAnswer: Bool, in telling: inout Telling
  ) {
    let lastText = lines.last { !$0.isCounter }?.number
    let waiting = lines.indices { line in
      guard let heard = line.counted else { return false }
      guard !isInAnswer, let lastText, !heard.isEmpty else { return isInAnswer }
      return line.number > lastText || line.isStatus || (screen.layout.isPage && screen.isRedrawn)
    }
    for line in lines[waiting] { telling.partly[line.id] = line.counted }
    if !waiting.isEmpty { telling.due = max(pace.nextReport, stream.end, stream.pauseEnd) }
    lines.removeSubranges(waiting)
  }

  /// Where panes are side by side, text from another pane than the last is announced by that pane's name.
  private mutating func namingPanes(of lines: [FreshLines.Line], on screen: TerminalScreen) -> [FreshLines.Line] {
    guard screen.layout.dialog == nil, screen.layout.panes.contains(where: { $0.columns.lowerBound > 0 }) else {
      return lines
    }
    let own = screen.layout.pane(at: screen.cursor)
    return lines.flatMap { line in
      guard let pane = screen.pane(ofLine: line.id), exchange(&lastPane, with: pane) ?? own != pane else {
        return [line]
      }
      var name = line
      name.content = screen.layout.name(of: pane)
      let isTitle = screen.layout.title(of: pane) != nil && screen.lines(in: pane).first?.id == line.id
      return isTitle ? [name] : [name, line]
    }
  }

  /// Whether the lines only bring old ones up to date, as those of a progress bar or a monitor do.
  private static func isRewriting(_ lines: [FreshLines.Line], isInAnswer: Bool) -> Bool {
    guard !isInAnswer else { return lines.allSatisfy { $0.isCounter && $0.isRewritten } }
    let counters = lines.count(where: \.isCounter)
    if counters >= leastMonitorCounters { return lines.allSatisfy { $0.isRewritten || $0.isInUsedRow } }
    return lines.allSatisfy(\.isRewritten) && lines.count - counters <= mostLinesRewritten
  }

  /// Whether the cursor's line is a progress bar drawn again, as a build keeps one under each new line of its log.
  private static func repeatsProgressBar(on screen: TerminalScreen, after heard: HeardScreen) -> Bool {
    let old = heard.caret.text.split(separator: " ")
    let new = screen.cursorLine.text
    return !old.isEmpty && new.contains(where: \.isNumber) && old.first == new.split(separator: " ").first
  }
}
