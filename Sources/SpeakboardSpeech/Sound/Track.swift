/// Sound on its way to the device: speech with cues mixed under it, and the frame at which each word starts.
struct Track {
  private(set) var unsent: ArraySlice<Int16> = []
  private(set) var sent: Int = 0
  /// Silence at the end that nobody waits for.
  private(set) var padding: Int = 0
  /// The frame after the last that is not silent.
  private var soundEnd = 0
  private var cue: ArraySlice<Int16> = []
  private var words: ArraySlice<(frame: Int, source: Int)> = []

  var length: Int { sent + unsent.count }
  /// Frames of the pause that closes the speech, not counting padding.
  var closingSilence: Int { length - padding - soundEnd }

  /// Takes any step but words, whose sound has to come from an engine.
  mutating func add(_ step: SpeechStep) {
    switch step {
    case .cue(let samples): cue = samples[...]
    case .pause(let frames): append([Int16](repeating: 0, count: frames))
    case .end: append([Int16](repeating: 0, count: cue.count))
    case .clause, .passage: break
    }
  }

  mutating func append(_ samples: [Int16]) {
    if !samples.isEmpty { padding = 0 }
    unsent += zip(samples, cue).map { Int16(clamping: Int($0) + Int($1)) }
    unsent += samples.dropFirst(cue.count)
    cue = cue.dropFirst(samples.count)
    if let last = unsent.suffix(samples.count).lastIndex(where: { $0 != 0 }) {
      soundEnd = length - (unsent.endIndex - last - 1)
    }
  }

  mutating func pad(frames: Int) {
    unsent += repeatElement(0, count: frames)
    padding += frames
  }

  mutating func markWord(at frame: Int, source: Int) { words.append((frame, source)) }

  mutating func forgetWords() { words = [] }

  mutating func didSend(_ count: Int) {
    sent += count
    unsent = unsent.dropFirst(count)
    // A slice keeps all that it was cut from, so the rest is copied to free the samples that were sent.
    if unsent.startIndex > unsent.count { unsent = Array(unsent)[...] }
  }

  /// The document offset of the word that is sounding at `frame`. Earlier words are forgotten.
  mutating func word(at frame: Int) -> Int? {
    while let next = words.dropFirst().first, next.frame <= frame { words = words.dropFirst() }
    return words.first?.source
  }
}
