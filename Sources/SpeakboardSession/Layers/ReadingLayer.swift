import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Reads the surface's text aloud. Reading survives skipping a sentence or changing the voice, but no other key.
struct ReadingLayer: Layer {
  private static let stopped = Event.sound(.edge, meaning: .phrase(.readingStopped))

  func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    if state.environment.isScanning, case .input(let input) = message {
      // Only reading in pieces lasts while a switch chooses a command.
      guard let reading = state.reading.take(), input == .command(.readOn) else { return nil }
      return Self.interrupt(reading, with: input, on: &state)
    }
    guard case .key(let key) = message else { return nil }
    state.readsAddedText = false
    if state.isSwitch(key) {
      guard state.isReadingAloud else { return nil }
      state.reading = nil
      return [Self.stopped]
    }
    guard let reading = state.reading.take(), reading.movesCaret else { return nil }
    guard let input = state.input(for: key) else { return nil }
    // In a text for reading, Space is the key for Read on, so pressing it during reading pauses.
    let pauses = key.typed != nil && input == .command(.readOn) && !state.environment.conditions.readsInPieces
    return pauses ? [Self.stopped] : Self.interrupt(reading, with: input, on: &state)
  }

  func conclude(after events: [Event], on state: inout SessionState) -> [Event] {
    guard state.readsAddedText, !state.isReadingAloud else { return [] }
    let text = state.surface.text
    let end = state.reading?.endOfRead ?? text.caret
    guard text.buffer.skip(from: end, upTo: text.buffer.count, while: \.isBlank) < text.buffer.count else { return [] }
    state.readsAddedText = false
    state.surface.text.move(to: end)
    return [.then(.read(.fromCaret))]
  }

  static func read(_ part: ReadingStart, on state: inout SessionState) -> [Event] {
    let text = state.surface.text
    switch part {
    case .fromCaret: return start(Reading(on: text), on: &state)
    case .caretLine: return start(Reading(text.buffer.line(at: text.caret), movesCaret: false), on: &state)
    case .range(let range): return start(Reading(range, movesCaret: true), on: &state)
    }
  }

  static func note(_ progress: ReadingProgress, on state: inout SessionState) -> [Event] {
    switch progress {
    case .more: return nextSentence(on: &state)
    case .heard(let offset): follow(to: offset, on: &state)
    case .finished:
      state.readsAddedText = state.reading?.goesToEnd == true
      finish(on: &state)
    case .abandon: state.reading = nil
    }
    return []
  }

  private static func start(_ reading: Reading, on state: inout SessionState) -> [Event] {
    state.reading = reading
    let isInPieces = reading.movesCaret && state.environment.conditions.readsInPieces
    let events = isInPieces ? nextPiece(on: &state) : nextSentence(on: &state)
    guard !events.isEmpty else {
      state.reading = nil
      return [.edge(.bottom)]
    }
    let hasMore = state.reading?.hasMore(in: state.surface.text.buffer) == true
    return isInPieces && hasMore ? events + [.say(.moreToRead)] : events
  }

  /// Handles a key pressed during reading. Nil if the key just stops the reading and then has its usual effect.
  private static func interrupt(_ reading: Reading, with input: Input, on state: inout SessionState) -> [Event]? {
    // A key that edits only stops the reading, since users pause with Space, which must not end up in the text.
    if input.edits { return [stopped] }
    guard case .command(let command, false) = input else { return nil }
    if command == .readOn, state.environment.conditions.readsInPieces {
      state.reading = reading
      let piece = nextPiece(on: &state)
      guard piece.isEmpty else { return piece }
      state.readsAddedText = reading.goesToEnd
      finish(on: &state)
      return [.edge(.bottom)]
    }
    let resume = Event.then(.read(.fromCaret))
    if Reading.skip(command, in: &state.surface.text) { return [resume] }
    guard command != .speech,
      let changed = SettingsCommands.step(by: command, in: &state.environment, style: state.surface.style)
    else {
      return nil
    }
    return changed + [resume]
  }

  private static func nextSentence(on state: inout SessionState) -> [Event] {
    let buffer = state.surface.text.buffer
    let environment = state.styledEnvironment
    guard let sentence = state.reading?.next(in: buffer, environment) else { return [] }
    return [sentence].disclosing(.text)
  }

  /// The caret stays at the piece's start, where the user is reading, until the next piece is asked for.
  private static func nextPiece(on state: inout SessionState) -> [Event] {
    let buffer = state.surface.text.buffer
    let environment = state.styledEnvironment
    guard let piece = state.reading?.nextPiece(in: buffer, environment) else { return [] }
    follow(to: piece.start, on: &state)
    state.readsAddedText = state.reading.map { $0.goesToEnd && !$0.hasMore(in: buffer) } == true
    return piece.sentences.disclosing(.text)
  }

  private static func follow(to offset: Int, on state: inout SessionState) {
    if state.reading?.movesCaret == true { state.surface.text.move(to: offset) }
  }

  private static func finish(on state: inout SessionState) {
    if let end = state.reading?.endOfRead { follow(to: end, on: &state) }
    state.reading = nil
  }
}
