/// Reads the surface's text on. Skipping a sentence or changing the voice carries on, and any other key stops it.
struct ReadingLayer: Layer {
  private static let stopped = Event.sound(.edge, meaning: .phrase(.readingStopped))

  /// It has read to the end, and no key has come since. So text that a pipe adds is read too.
  private var isFollowing = false

  mutating func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    switch message {
    case .reading(let step):
      if case .finished = step { isFollowing = stage.reading?.goesToEnd == true }
      return take(step, on: &stage)
    case .key(let key):
      isFollowing = false
      guard let reading = stage.reading.take(), reading.movesCaret else { return nil }
      guard let input = stage.input(for: key) else { return nil }
      // In a text for reading, Space is Read on, and pauses too.
      let pauses = key.typed != nil && input == .command(.readOn) && !stage.environment.conditions.readsInPieces
      return pauses ? [Self.stopped] : interrupt(reading, with: input, on: &stage)
    default: return nil
    }
  }

  mutating func conclude(after events: [Event], on stage: inout Stage) -> [Event] {
    guard isFollowing, stage.reading == nil else { return [] }
    let text = stage.surface.text
    guard text.buffer.skip(from: text.caret, upTo: text.buffer.count, while: \.isBlank) < text.buffer.count else {
      return []
    }
    isFollowing = false
    return [.send(.reading(.startAtCaret))]
  }

  private func take(_ step: ReadingStep, on stage: inout Stage) -> [Event] {
    switch step {
    case .startAtCaret: return start(Reading(on: stage.surface.text), on: &stage)
    case .startLine:
      let text = stage.surface.text
      return start(Reading(text.buffer.line(at: text.caret), movesCaret: false), on: &stage)
    case .start(let range): return start(Reading(range, movesCaret: true), on: &stage)
    case .more: return nextSentence(on: &stage)
    case .heard(let offset): follow(to: offset, on: &stage)
    case .finished: finish(on: &stage)
    case .abandon: stage.reading = nil
    }
    return []
  }

  private func start(_ reading: Reading, on stage: inout Stage) -> [Event] {
    stage.reading = reading
    let isInPieces = reading.movesCaret && stage.environment.conditions.readsInPieces
    let events = isInPieces ? nextPiece(on: &stage) : nextSentence(on: &stage)
    guard !events.isEmpty else {
      stage.reading = nil
      return [.edge(.bottom)]
    }
    let hasMore = stage.reading?.hasMore(in: stage.surface.text.buffer) == true
    return isInPieces && hasMore ? events + [.say(.moreToRead)] : events
  }

  /// Nil where the key has stopped the reading, and goes on to do what it always does.
  private func interrupt(_ reading: Reading, with input: Input, on stage: inout Stage) -> [Event]? {
    // Space is the natural key to pause with, and must not end up in the book.
    if input.edits { return [Self.stopped] }
    guard case .command(let command, false) = input else { return nil }
    if command == .readOn, stage.environment.conditions.readsInPieces {
      stage.reading = reading
      let piece = nextPiece(on: &stage)
      guard piece.isEmpty else { return piece }
      finish(on: &stage)
      return [.edge(.bottom)]
    }
    let resume = Event.send(.reading(.startAtCaret))
    if Reading.skip(command, in: &stage.surface.text) { return [resume] }
    guard command != .speech,
      let changed = SettingsCommands.step(by: command, in: &stage.environment, style: stage.surface.style)
    else {
      return nil
    }
    return changed + [resume]
  }

  private func nextSentence(on stage: inout Stage) -> [Event] {
    let buffer = stage.surface.text.buffer
    let style = stage.styledEnvironment.style
    guard let sentence = stage.reading?.next(in: buffer, style: style) else { return [] }
    return [sentence].disclosing(.text)
  }

  /// The caret stays at the piece's start, where the user is reading, until the next one is asked for.
  private func nextPiece(on stage: inout Stage) -> [Event] {
    let buffer = stage.surface.text.buffer
    let style = stage.styledEnvironment.style
    guard let piece = stage.reading?.nextPiece(in: buffer, style: style) else { return [] }
    follow(to: piece.start, on: &stage)
    return piece.sentences.disclosing(.text)
  }

  private func follow(to offset: Int, on stage: inout Stage) {
    if stage.reading?.movesCaret == true { stage.surface.text.move(to: offset) }
  }

  private func finish(on stage: inout Stage) {
    if let end = stage.reading?.endOfRead { follow(to: end, on: &stage) }
    stage.reading = nil
  }
}
