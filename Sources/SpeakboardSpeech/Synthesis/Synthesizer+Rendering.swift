import SpeakboardCore
import SpeakboardSystem

/// Whole answers, for callers that can wait: WAV files, audits and the doctor.
extension Synthesizer {
  /// Nobody is listening yet, so the synthesizer may take its time.
  private static var ampleLead: Int { 60_000 }

  /// The utterance as it would be played.
  package func samples(of utterance: Utterance, in voice: Voice) throws(SynthesizerFailure) -> [Int16] {
    var track = Track()
    for step in StepPlanner(for: self).steps(for: utterance, in: voice) {
      if case .clause(let clause) = step {
        var request = clause.request
        request.leadMilliseconds = Self.ampleLead
        if request.naturalUse == .ifLoaded { request.naturalUse = .onceLoaded }
        start(request)
        track.append(try waitForSamples())
      } else {
        track.add(step)
      }
    }
    return Array(track.unsent)
  }

  /// The IPA for the words of an utterance.
  package func phonemes(of utterance: Utterance, in voice: Voice) throws(SynthesizerFailure) -> String {
    guard abilities.contains(.phonemes) else { throw SynthesizerFailure() }
    var clauses: [String] = []
    for case .clause(let clause) in StepPlanner(for: self).steps(for: utterance, in: voice) {
      clauses.append(try phonemes(of: clause.request))
    }
    return clauses.filter { !$0.isEmpty }.joined(separator: " ")
  }

  /// Waits until the newest request is done, and returns all of its sound.
  func waitForSamples() throws(SynthesizerFailure) -> [Int16] {
    var samples: [Int16] = []
    var deadline = uptime() + patience
    while let repliesWaiting {
      if uptime() > deadline {
        try abandon()
        deadline = uptime() + patience
        continue
      }
      guard repliesWaiting.isReadable(within: deadline - uptime()) else { continue }
      deadline = uptime() + patience
      for reply in try receive() {
        switch reply {
        case .samples(let more): samples += more
        case .word: break
        case .done: return samples
        }
      }
    }
    reset()
    throw SynthesizerFailure()
  }
}
