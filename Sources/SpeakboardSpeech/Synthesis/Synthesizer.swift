import SpeakboardCore
import SpeakboardSystem

/// Turns text into sound, one clause at a time. This is all that the rest of the program knows of a speech engine.
///
/// Its sound is one channel of 16-bit samples, with no silence before or after a clause. One thread uses it at a time.
/// Only `phonemes` and `voices` may wait for the engine.
package protocol Synthesizer: AnyObject {
  /// The rate never changes. Cues, pauses, the audio stream and WAV files all follow it.
  var sampleRate: SampleRate { get }
  var abilities: Set<SynthesizerAbility> { get }
  /// Cuts text into the pieces that `start` can be given. Any thread may use it.
  var splitter: any ClauseSplitter { get }
  /// Seconds without a reply, after which a busy synthesizer counts as hung.
  var patience: Double { get }
  /// How many requests the engine has not finished, counting those that were cut off.
  var backlog: Int { get }
  /// Readable when `receive` has news. Nil if the engine could not start, which `receive` reports as a failure.
  var repliesWaiting: Descriptor? { get }

  /// Begins a clause, and cuts off the one before it.
  func start(_ request: SpeechRequest)
  /// Keeps the request's natural voice loaded, and at rest, while something else says the request.
  func standBy(for request: SpeechRequest)
  /// The replies to the newest request that have arrived. Call it when `repliesWaiting` is readable.
  /// A synthesizer that throws has reset itself.
  func receive() throws(SynthesizerFailure) -> [SynthesizerReply]
  /// Gives up on an engine that has hung. It returns only if another has taken the newest request over.
  func abandon() throws(SynthesizerFailure)
  /// Why a voice that was asked for cannot be used. Each reason is given once.
  func takeTrouble() -> Content?
  /// Lets go of the engine and its backlog. The next request starts a new one.
  func reset()

  /// How a clause would be pronounced, in IPA. It is asked only of a synthesizer that has the ability.
  func phonemes(of request: SpeechRequest) throws(SynthesizerFailure) -> String
  /// The languages and variants that a request may name.
  func voices() throws(SynthesizerFailure) -> [VoiceList.Item]
}

extension Synthesizer {
  package func abandon() throws(SynthesizerFailure) {
    reset()
    throw SynthesizerFailure()
  }

  package func standBy(for request: SpeechRequest) {}

  package func takeTrouble() -> Content? { nil }
}

/// Something that not every synthesizer can do.
package enum SynthesizerAbility: Sendable {
  /// Telling where each word starts. Without that, reading on stops at the start of the clause that was heard.
  case wordPositions
  /// Telling how a text is pronounced.
  case phonemes
}

/// A clause, and how to say it.
package struct SpeechRequest: Equatable, Sendable {
  package enum NaturalUse: Sendable {
    case none, ifLoaded, onceLoaded
  }

  /// A piece from the synthesizer's own splitter.
  package var text: String
  /// A code such as `en-us`.
  package var language: String
  /// Empty for the language's own voice.
  package var variant: String = ""
  /// In words a minute.
  package var rate: Int = Voice.normalRate
  /// From 0 to 99.
  package var pitch: Int = 50
  /// In percent.
  package var volume: Int = 100
  /// How much sound is still to be played before this clause's.
  package var leadMilliseconds: Int = 0
  /// The synthesizer keeps this voice loaded, even if it is not used for this clause.
  package var naturalVoice: PiperVoice?
  package var naturalUse: NaturalUse = .none
}

/// A part of the answer to a request.
package enum SynthesizerReply {
  case samples([Int16])
  /// The word at this scalar offset in the text starts at this frame of the clause's sound.
  case word(scalar: Int, frame: Int)
  case done
}

/// The engine crashed, hung, could not start, or lacks the ability that was asked of it.
package struct SynthesizerFailure: Error {}
