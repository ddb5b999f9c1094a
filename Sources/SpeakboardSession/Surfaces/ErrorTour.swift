import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Steps through the places that a command's output names.
struct ErrorTour: Sendable {
  private var places: [ErrorLocation] = []
  /// The document that names the places. Nil until a command has run, or the user asks in a text such as a log.
  private var source: DocumentID?
  private var index: Int?
  /// The text that the places matched, if they come from a search.
  private var searched: String?
  /// The documents whose `TrackedOffsets` hold these places, so that each place follows the edits made before it.
  private var pinned: Set<DocumentID> = []

  var count: Int { places.count }

  init() {}

  init(in text: TextBuffer, of source: DocumentID, command: String, _ environment: Environment) {
    self.source = source
    guard let browser = environment.services.browser else { return }
    places = ErrorLocations.all(
      in: TextLines(text, progress: environment.progress), ofCommand: command, isFile: browser.isFile)
  }

  /// The places are true of the open documents as they are now, so they follow the edits from here on.
  init(_ places: [ErrorLocation], matching text: String, among list: inout DocumentList) {
    searched = text
    self.places = places
    source = .output
    list.changeDocuments { pane in
      guard let path = pane.path else { return }
      pinned.insert(pane.id)
      pin(placesIn: path, to: &pane.body.document)
    }
  }

  mutating func step(isBackward: Bool, among list: DocumentList, isForReading: Bool, in environment: Environment)
    -> [Event]
  {
    let document = list.current.body.document
    if source != .output, source == list.current.id || places.isEmpty {
      self = ErrorTour(in: document.buffer, of: list.current.id, command: "", environment)
    }
    guard !places.isEmpty else { return [.refuse(.noErrors)] }
    var target = index.map { $0 + (isBackward ? -1 : 1) } ?? (isBackward ? places.count - 1 : 0)
    if list.current.id == source {
      // In the output itself, the tour goes on from the caret's line.
      let line = document.buffer.lineStart(at: document.caret)
      target = isBackward ? places.partitionPoint { $0.source > line } - 1 : places.partitionPoint { $0.source >= line }
    } else if places.count == 1 {
      target = 0
    }
    guard places.indices.contains(target) else { return [.edge(.noMoreErrors)] }
    // Even if this place's file cannot be opened, the next step goes past it.
    index = target
    return [.request(.files(.open(places[target].path, .error(target, isForReading: isForReading))))]
  }

  mutating func arrive(at target: Int, in opened: Opened, among list: inout DocumentList) -> [Event] {
    let error = places[target]
    let origin = list.current.id
    let id = list.add(opened)
    list.select(id)
    if pinned.insert(id).inserted { pin(placesIn: error.path, to: &list.current.body.document) }
    let buffer = list.current.body.document.buffer
    let tracked = list.current.body.document.tracked.errors
    var offset = tracked[target] ?? Self.offset(of: error, in: buffer)
    // Undo brings a deleted line back, but not the place that was in it.
    if isMatchGone(at: offset, in: buffer), case let found = Self.offset(of: error, in: buffer),
      !isMatchGone(at: found, in: buffer), !tracked.values.contains(found)
    {
      offset = found
    }
    list.current.body.document.move(to: offset)
    var parts = list.place(comingFrom: origin)
    // grep's message is the line itself, which is about to be said anyway.
    let isOwnLine = error.message == buffer.string(in: buffer.line(at: offset)).trimmed
    if !error.message.isEmpty, !isOwnLine { parts.append(.label(error.message)) }
    if places.count > 1 { parts.append(.position(target + 1, of: places.count)) }
    if isMatchGone(at: offset, in: buffer) { parts.append(.phrase(.matchGone)) }
    return [.say(.list(parts)), .document(.describe)]
  }

  private func isMatchGone(at offset: Int, in buffer: TextBuffer) -> Bool {
    guard let searched else { return false }
    let reach = TextBuffer.longestUnit + searched.utf8.count
    let near = buffer.line(at: offset).clamped(
      to: buffer.scalarStart(offset - reach)..<buffer.scalarStart(offset + reach))
    return !buffer.string(in: near).folded.containsBytes(of: searched.folded)
  }

  private func pin(placesIn path: String, to document: inout Document) {
    document.tracked.errors = [:]
    for (index, error) in places.enumerated() where error.path == path {
      document.tracked.errors[index] = Self.offset(of: error, in: document.buffer)
    }
  }

  /// An error with no column is placed where the line's text starts.
  private static func offset(of error: ErrorLocation, in buffer: TextBuffer) -> Int {
    let offset = error.place.nearestOffset(in: buffer)
    let line = buffer.line(at: offset)
    guard let count = error.charactersBefore else {
      return max(offset, buffer.indentationEnd(ofLineAt: line.lowerBound))
    }
    let offsets = sequence(first: line.lowerBound, next: buffer.offset(after:)).lazy.prefix { $0 < line.upperBound }
    return offsets.filter { buffer.character(at: $0)?.isBlank == false }.dropFirst(count).first { _ in true }
      ?? line.upperBound
  }
}
