import SpeakboardNarration
import SpeakboardText

/// The text that a terminal tells a screen reader is new: all that lies from the first change to the last.
struct Insertion {
  /// Hearing fewer old words again is no burden, and nor is a smaller share of what is said.
  private static let fewestRepeatedWords = 5
  private static let leastRepeatedShare = 1.0 / 3

  /// The whole screen was erased, after which all its text counts as new.
  let followsWipe: Bool
  let inserted: ArraySlice<ScreenLine>
  let replaced: ArraySlice<ScreenLine>
  private let oldLines: [ScreenLine]
  private let cursorLineID: Int
  private let isOtherScreen: Bool

  /// Whether the screen has only lost text, or has stayed as it was.
  var isEmpty: Bool {
    if followsWipe { return inserted.allSatisfy(\.text.isEmpty) }
    let old = Dictionary(replaced.map { ($0.id, $0.text) }) { first, _ in first }
    return inserted.allSatisfy { (old[$0.id] ?? "").hasPrefix($0.text) }
  }

  var isInOneLine: Bool { inserted.count == 1 }

  init(on screen: TerminalScreen, since old: TerminalScreen) {
    followsWipe = screen.wipeCount != old.wipeCount
    isOtherScreen = screen.isAlternate != old.isAlternate
    cursorLineID = screen.cursorLine.id
    let now = screen.clearCount == old.clearCount ? screen.lines(since: old) : screen.lines
    let all = old.lines
    // A terminal tells of scrolling by itself, so the lines that have only moved up are not new.
    let before = all[(all.firstIndex { $0.id == now.first?.id } ?? 0)...]
    (replaced, inserted) =
      followsWipe ? (before, now[...]) : before.differingParts(with: now[...]) { $0.text == $1.text }
    oldLines = all
  }

  /// The longest line that a screen reader says again, if it repeats enough to be a burden.
  func repeatedLine(after key: Keystroke?) -> String? {
    guard !isOtherScreen, followsWipe || key?.makesReaderSayNewText ?? true else { return nil }
    let spoken = spokenLines
    // A command that is entered twice is meant to print the same again.
    let known = Set((key?.isEnter == true ? Array(replaced) : oldLines).map(\.text))
    // A change within one line is said alone, but among other changes its whole line is.
    let changed = isInOneLine ? [] : spoken.filter { !known.contains($0.text) }.compactMap(keptPart)
    let unchanged = spoken.map(\.text).filter(known.contains)
    let count = Self.wordCount(of: unchanged + changed)
    let share = Double(count) / Double(max(Self.wordCount(of: spoken.map(\.text)), 1))
    guard count >= Self.fewestRepeatedWords, share >= Self.leastRepeatedShare else { return nil }
    return (Self.wordCount(of: unchanged) > 0 ? unchanged : changed).map(Borders.removed).max { $0.count < $1.count }
  }

  /// The old text of a line that has only grown, or has only other figures.
  private func keptPart(of line: ScreenLine) -> String? {
    guard let old = replaced.first(where: { $0.id == line.id })?.text else { return nil }
    return line.text.hasPrefix(old) || Counter.isSame(old, as: line.text) ? old : nil
  }

  /// Orca stops at the cursor's line, and says nothing of text with the tildes that follow a file's end in an editor.
  private var spokenLines: ArraySlice<ScreenLine> {
    guard !inserted.contains(where: { $0.text == "~" }) else { return [] }
    return inserted.dropFirst().firstIndex { $0.id == cursorLineID }.map { inserted[...$0] } ?? inserted
  }

  private static func wordCount(of lines: [String]) -> Int {
    lines.reduce(0) { $0 + $1.split(separator: " ").count { $0.contains(where: \.isLetter) } }
  }
}

extension Keystroke {
  /// After an arrow or another key with a name, Orca follows the cursor instead.
  fileprivate var makesReaderSayNewText: Bool {
    guard case .named(let name) = code else { return true }
    return name == .enter || name == .tab
  }
}
