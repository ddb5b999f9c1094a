import SpeakboardCore

/// How utterances should sound. It turns each into the steps that make its sound.
package struct Voice: Sendable {
  /// The `voice` setting, once it is known to exist.
  package struct Choice: Equatable, Sendable {
    package var language: String?
    package var variant: String = ""

    package init() {}
  }

  package struct Clause: Sendable {
    package var request: EngineRequest
    /// Where each word lies in the document, while reading on.
    var anchors: [Run.Anchor]
  }

  package enum Step: Sendable {
    /// Plays under whatever follows.
    case cue([Int16])
    case clause(Clause)
    case pause(frames: Int)
    /// Lets a cue that outlasts the speech finish.
    case end
  }

  private static let capitalPitch = 30
  private static let editPitch = -15

  package var settings: Settings
  package var choice: Choice
  private let textLanguage: String

  package init(_ vocabulary: Vocabulary, choice: Choice = Choice()) {
    settings = vocabulary.settings
    textLanguage = vocabulary.locale.voice
    self.choice = choice
  }

  package func steps(for utterance: Utterance) -> [Step] {
    var steps: [Step] = utterance.cue.map { [.cue(Sound.samples(of: $0, volume: settings.cueVolume))] } ?? []
    var pause = 0
    for run in utterance.runs {
      var anchors = run.anchors[...]
      for clause in Clauses.split(run.text) {
        if clause.isSpoken {
          if pause > 0 { steps.append(self.pause(milliseconds: pause)) }
          let own = anchors.prefix { $0.scalar < clause.end }
          anchors = anchors.dropFirst(own.count)
          let placed = own.map {
            Run.Anchor(scalar: $0.scalar - clause.start, source: $0.source + (utterance.origin ?? 0))
          }
          steps.append(
            .clause(Clause(request: request(clause.text, in: run, isEdit: utterance.isEdit), anchors: placed)))
          pause = 0
        }
        if !steps.isEmpty { pause = max(pause, clause.pause) }
      }
    }
    return steps + [self.pause(milliseconds: max(pause, Clauses.commaPause)), .end]
  }

  /// Pauses shrink as the rate rises.
  private func pause(milliseconds: Int) -> Step {
    .pause(frames: Sound.frames(milliseconds: milliseconds) * 175 / settings.rate)
  }

  private func request(_ text: String, in run: Run, isEdit: Bool) -> EngineRequest {
    let isChosen = run.voice == textLanguage || run.voice.prefix { $0 != "-" } == choice.language?.prefix { $0 != "-" }
    let language = (isChosen ? choice.language : nil) ?? run.voice
    var request = EngineRequest(language.hasPrefix("ja") ? Kana.speakable(text) : text, language: language)
    let pitch = settings.pitch + (run.isCapital ? Self.capitalPitch : 0) + (isEdit ? Self.editPitch : 0)
    (request.variant, request.rate, request.volume) = (choice.variant, settings.rate, settings.volume)
    request.pitch = min(max(pitch, 0), 99)
    return request
  }
}
