import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Speaks on a thread of its own, so that typing never waits for the synthesizer or the sound system.
package final class Speaker: Sendable {
  package enum Notice: Equatable, Sendable {
    /// Little is left to say, so reading on should supply the next sentence.
    case runningLow
    /// All that was queued has been played, or cannot be.
    case finished
    /// While reading on, the word at this offset in the document has begun.
    case reachedWord(Int)
    case skippedText
    case noEngine
    /// Why the natural voice cannot be used.
    case noNaturalVoice(Content)
    /// The chosen voice cannot be used. The speaker has queued these words itself, before what was not heard.
    case tookOver(Content)
    case noAudio
    case connected(String)
  }

  private let planner: StepPlanner
  private let channel = SpeechChannel()
  private let threadEnded = DispatchSemaphore(value: 0)

  /// Readable while there are notices.
  package var noticesWaiting: Descriptor { channel.noticesWaiting.descriptor }

  /// The synthesizer belongs to the speech thread from here on.
  /// A `voice` that is known already keeps a missing sound system from being reported where it is not needed.
  package init(synthesizer: any Synthesizer, bufferMilliseconds: Int, voice: Voice? = nil) {
    planner = StepPlanner(for: synthesizer)
    nonisolated(unsafe) let synthesizer = synthesizer
    Thread.detachNewThread { [channel, threadEnded] in
      var loop = SpeechLoop(channel: channel, synthesizer: synthesizer, bufferMilliseconds: bufferMilliseconds)
      loop.run(in: voice)
      threadEnded.signal()
    }
  }

  /// Queues the utterances after what is being said.
  package func say(_ utterances: [Utterance], in voice: Voice) {
    let steps = utterances.flatMap { planner.steps(for: $0, in: voice) }
    channel.queue(voice.isServed ? Passage.gather(steps) : steps, in: voice)
  }

  /// Queues a cue by itself, which needs no engine.
  package func play(_ cue: Cue, volume: Int) {
    channel.queue([planner.step(for: cue, volume: volume), .end])
  }

  /// Cuts off speech. Returns the document offset of the word that was being heard, if it was reading on.
  @discardableResult
  package func stop() -> Int? { channel.stop() }

  package func takeNotices() -> [Notice] { channel.takeNotices() }

  /// A sound system that has frozen inside a call is not waited for.
  package func close() {
    channel.close()
    _ = threadEnded.wait(timeout: .now() + 1)
  }
}
