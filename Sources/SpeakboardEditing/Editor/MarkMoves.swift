import SpeakboardNarration
import SpeakboardText

/// Gets around a document by its links, notes, lists, tables, changes and print pages.
package struct MarkMoves {
  package static let commands: Set<Command> = [
    .nextLink, .previousLink, .nextList, .previousList, .nextTable, .previousTable, .nextChange, .previousChange,
  ]

  /// In bytes. A list item's number may stand this far before the place that a note leads to.
  private static let longestMarker = 12

  private let marks: TextMarks
  private let document: Document
  private let speech: LineSpeech
  private var buffer: TextBuffer { document.buffer }

  package init(_ marks: TextMarks, in document: Document, style: Style) {
    self.marks = marks
    self.document = document
    // What is jumped to is recognised by its words, so its markup is left out even while editing.
    speech = LineSpeech(buffer: document.buffer, style: Style(syntax: style.syntax, isForReading: true))
  }

  /// What to say on opening about the changes and comments that a reader could otherwise miss.
  package static func summary(of marks: TextMarks) -> [Content] {
    let counts: KeyValuePairs<Phrase, Int> = [
      .trackedChanges: marks.all.count(where: \.isTrackedChange), .comments: marks.all.count(where: \.isComment),
    ]
    let parts = counts.filter { $0.value > 0 }.map { Content.counted($0.key, $0.value) }
    return parts.isEmpty ? [] : [.phrase(.changesHint, ["changes": .list(parts)])]
  }

  /// `command` is one of `commands`.
  package func go(by command: Command) -> Event {
    switch command {
    case .nextLink, .previousLink:
      let found = nearest(marks.all.filter { $0.target != nil }, by: \.range, isBackward: command == .previousLink)
      return found.map { jump(to: $0.range, saying: content(ofLink: $0)) } ?? .edge(.noMoreLinks)
    case .nextList, .previousList:
      let found = nearest(marks.all.filter { $0.kind == .list }, by: \.range, isBackward: command == .previousList)
      guard let list = found?.range else { return .edge(.noMoreLists) }
      return jump(to: list, saying: .phrase(.listStart, ["text": speech.content(at: list.lowerBound)]))
    case .nextTable, .previousTable:
      let found = nearest(marks.tables, by: \.range, isBackward: command == .previousTable)
      guard let table = found?.range else { return .edge(.noMoreTables) }
      return jump(to: table, saying: .phrase(.tableStart, ["text": speech.content(at: table.lowerBound)]))
    default:
      guard let change = nearestChange(isBackward: command == .previousChange) else { return .edge(.noMoreChanges) }
      return jump(to: change, saying: beginning(of: change))
    }
  }

  /// Follows the link at the caret, or else the nearest note of its sentence or its line. Nil if there is none.
  ///
  /// A link further on is not followed, since links are not announced in running text, as notes are.
  package func follow() -> Event? {
    let link = marks.marks(at: document.caret).last { $0.target != nil } ?? nearbyNote
    switch link?.target {
    case nil: return nil
    case .address(let address): return .refuse(.linkLeadsOut, ["address": .name(address)])
    case .anchor(let name):
      guard let offset = marks.anchors[name] else { return .refuse(.linkBroken) }
      // A note starts its line, and is said whole. Any other place is said by its sentence.
      let isNote = link?.isNote == true && offset - buffer.lineStart(at: offset) < Self.longestMarker
      return .document(.jump(to: offset, saying: isNote ? [.say(note(at: offset))] : nil))
    }
  }

  package func goToPage(_ typed: String) -> Event {
    guard let first = marks.pages.first, let last = marks.pages.last else { return .refuse(.noPages) }
    guard let page = marks.pages.first(where: { $0.label.folded == typed.trimmed.folded }) else {
      return .refuse(.noSuchPage, ["first": .name(first.label), "last": .name(last.label)])
    }
    let start = page.start..<speech.sentenceEnd(from: page.start)
    let words = speech.row(at: page.start)?.content ?? speech.text(start)
    return jump(to: start, saying: .list([Self.content(of: page), words]))
  }

  package static func content(of page: TextMarks.Page) -> Content { .phrase(.pageLabel, ["label": .name(page.label)]) }

  /// The number that starts a note is passed over, so that Enter in a long note goes on to its next line.
  private var nearbyNote: TextMark? {
    let line = buffer.line(at: document.caret)
    let sentenceStart = buffer.sentenceStart(at: document.caret)
    let sentenceEnd = buffer.nextSentenceStart(after: sentenceStart)
    let notes = marks.marks(in: sentenceStart..<line.upperBound).filter {
      $0.isNote && $0.range.lowerBound > line.lowerBound
    }
    let ahead = notes.first { $0.range.lowerBound >= document.caret }
    if let ahead, ahead.range.lowerBound < sentenceEnd { return ahead }
    return notes.last { $0.range.lowerBound < document.caret } ?? ahead
  }

  /// A note often starts with a link that leads back. That is not told, since it would sound like one to follow.
  private func note(at offset: Int) -> Content {
    let line = ShortLine(at: offset, in: buffer)
    return line.isWhole && speech.row(at: offset) == nil ? speech.text(line.range) : speech.content(at: offset)
  }

  /// All the changes inside one word are one stop.
  private func nearestChange(isBackward: Bool) -> Range<Int>? {
    let changes = marks.all.filter { $0.isTrackedChange || $0.isComment }
    let ahead =
      isBackward
      ? changes.reversed().filter { $0.range.lowerBound < document.caret }
      : changes.filter { $0.range.lowerBound > document.caret }
    let stops = ahead.lazy.map { ChangedWord(around: $0, in: buffer)?.range ?? $0.range }
    return stops.first { isBackward || $0.lowerBound > document.caret }
  }

  private func content(ofLink link: TextMark) -> Content {
    link.isNote ? beginning(of: link.range) : .list([beginning(of: link.range), .phrase(.link)])
  }

  /// All of a short stretch, and the first sentence of a long one.
  private func beginning(of range: Range<Int>) -> Content {
    let end = range.count < Document.longLine ? range.upperBound : speech.sentenceEnd(from: range.lowerBound)
    return speech.text(range.lowerBound..<end)
  }

  private func nearest<Stop>(_ stops: [Stop], by range: (Stop) -> Range<Int>, isBackward: Bool) -> Stop? {
    if isBackward { return stops.last { range($0).lowerBound < document.caret } }
    return stops.first { range($0).lowerBound > document.caret }
  }

  private func jump(to range: Range<Int>, saying content: Content) -> Event {
    .document(.jump(to: range.lowerBound, saying: [.say(content)]))
  }
}
