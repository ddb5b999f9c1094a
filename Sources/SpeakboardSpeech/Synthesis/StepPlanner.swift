import SpeakboardCore

/// One part of an utterance's sound.
enum SpeechStep: Sendable {
  /// Plays under whatever follows.
  case cue([Int16])
  case clause(PlannedClause)
  /// Clauses for speech-dispatcher, which plays them itself.
  case passage(Passage)
  case pause(frames: Int)
  /// Lets a cue that outlasts the speech finish.
  case end
}

struct PlannedClause: Sendable {
  var request: SpeechRequest
  /// Where each word lies in the document, while reading on.
  var anchors: [SpeechRun.Anchor]
  /// Whether it is a lone letter, which must not be read as a word.
  var isIsolated: Bool = false
}

/// Turns utterances into the steps that make their sound. Unlike its synthesizer, it may be used from any thread.
struct StepPlanner: Sendable {
  private let sampleRate: SampleRate
  private let splitter: any ClauseSplitter

  init(for synthesizer: any Synthesizer) {
    sampleRate = synthesizer.sampleRate
    splitter = synthesizer.splitter
  }

  func step(for cue: Cue, volume: Int) -> SpeechStep {
    .cue(cue.samples(at: sampleRate, volume: volume))
  }

  func steps(for utterance: Utterance, in voice: Voice) -> [SpeechStep] {
    var steps: [SpeechStep] = []
    if let cue = utterance.cue {
      steps.append(step(for: cue, volume: voice.settings.cueVolume))
    }
    let origin = utterance.origin ?? 0
    var pendingPause = 0
    for run in utterance.runs {
      var anchors = run.anchors[...]
      for clause in splitter.clauses(in: run.text) {
        if clause.isSpoken {
          if pendingPause > 0 { steps.append(pause(milliseconds: pendingPause, in: voice)) }
          pendingPause = 0
          let request = voice.request(for: clause.text, in: run, of: utterance)
          let ownAnchors = Self.takeAnchors(of: clause, from: &anchors, origin: origin)
          steps.append(.clause(PlannedClause(request: request, anchors: ownAnchors, isIsolated: run.isIsolated)))
        }
        // An utterance never opens with silence.
        if !steps.isEmpty { pendingPause = max(pendingPause, clause.pause) }
      }
    }
    steps.append(pause(milliseconds: max(pendingPause, Clause.commaPause), in: voice))
    steps.append(.end)
    return steps
  }

  /// Pauses shrink as the rate rises.
  private func pause(milliseconds: Int, in voice: Voice) -> SpeechStep {
    .pause(frames: sampleRate.frames(milliseconds: milliseconds) * Voice.normalRate / voice.settings.rate)
  }

  /// The result counts scalars from the start of the clause, and bytes from the start of the document.
  private static func takeAnchors(
    of clause: Clause, from anchors: inout ArraySlice<SpeechRun.Anchor>, origin: Int
  ) -> [SpeechRun.Anchor] {
    let taken = anchors.prefix { $0.scalar < clause.end }
    anchors = anchors.dropFirst(taken.count)
    return taken.map { SpeechRun.Anchor(scalar: $0.scalar - clause.start, source: $0.source + origin) }
  }
}
