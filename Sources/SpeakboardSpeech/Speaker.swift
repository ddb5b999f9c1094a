import CLinux
import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Speaks on a thread of its own, so that typing never waits for the engine or the sound system.
package final class Speaker: Sendable {
  package enum Notice: Equatable, Sendable {
    /// Little is left to say, so reading on should supply the next sentence.
    case runningLow
    /// All that was queued has been played, or cannot be.
    case finished
    case skippedText
    case noEngine
    case noAudio
    case connected(String)
  }

  /// What the two threads hand each other.
  struct Mail {
    var steps: [Voice.Step] = []
    var mustStop: Bool = false
    var mustClose: Bool = false
    var notices: [Notice] = []
    var heardOffset: Int?
  }

  /// Readable while there are notices.
  package let bell: Descriptor = Descriptor(owning: speakboard_event_counter())
  let threadBell: Descriptor = Descriptor(owning: speakboard_event_counter())
  let mail: Locked<Mail> = Locked(Mail())
  private let ended = DispatchSemaphore(value: 0)

  /// The engine belongs to the speech thread from here on.
  package init(engine: Engine, bufferMilliseconds: Int) {
    nonisolated(unsafe) let engine = engine
    Thread.detachNewThread { [self] in
      var loop = SpeechLoop(self, engine: engine, buffer: BufferSize(milliseconds: bufferMilliseconds))
      loop.run()
      ended.signal()
    }
  }

  /// Queues it after what is being said.
  package func say(_ utterances: [Utterance], in voice: Voice) {
    let steps = utterances.flatMap(voice.steps)
    post { $0.steps += steps }
  }

  /// Queues a cue by itself, which needs no engine.
  package func play(_ cue: Cue, volume: Int) {
    post { $0.steps += [.cue(Sound.samples(of: cue, volume: volume)), .end] }
  }

  /// Cuts off speech. Returns the document offset of the word that was being heard, if it was reading on.
  @discardableResult
  package func stop() -> Int? {
    post { mail in
      (mail.steps, mail.mustStop) = ([], true)
      return mail.heardOffset.take()
    }
  }

  package func takeNotices() -> [Notice] {
    _ = bell.read(atMost: 8)
    return mail.withLock { exchange(&$0.notices, with: []) }
  }

  /// A sound system that has frozen inside a call is not waited for.
  package func close() {
    post { $0.mustClose = true }
    _ = ended.wait(timeout: .now() + 1)
  }

  static func ring(_ bell: Descriptor) { try? bell.write([UInt64(1)].withUnsafeBytes(ArraySlice.init)) }

  private func post<Result: Sendable>(_ change: (inout Mail) -> Result) -> Result {
    defer { Self.ring(threadBell) }
    return mail.withLock { mail in
      // These spoke of the queue as it was.
      mail.notices.removeAll { $0 == .finished || $0 == .runningLow }
      return change(&mail)
    }
  }
}
