import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Speaks with espeak-ng. It supervises the engine process: starts it, and replaces it when it fails.
package final class EspeakSynthesizer: Synthesizer {
  package struct Answer {
    package var samples: [Int16]
    package var text: String
  }

  private struct Connection {
    var child: ChildProcess
    var socket: Descriptor
  }

  package let sampleRate: SampleRate = EngineProcess.sampleRate
  package let abilities: Set<SynthesizerAbility> = [.wordPositions, .phonemes]
  package let splitter: any ClauseSplitter = EspeakClauseSplitter()
  /// The engine normally answers within milliseconds.
  package let patience: Double = 2

  private let executable: String
  private var connection: Connection?
  private var inbox: ArraySlice<UInt8> = []
  private var lastAskedID: UInt32 = 0
  private var lastAnsweredID: UInt32 = 0
  /// What came with the end of the last answer.
  private var answerText: String = ""

  package var processID: pid_t? { connection?.child.id }
  package var repliesWaiting: Descriptor? { connection?.socket }
  package var backlog: Int { Int(lastAskedID &- lastAnsweredID) }

  private var isIdleEngineAlive: Bool {
    guard let connection else { return false }
    // An idle engine has nothing to tell us, except by dying.
    return !connection.socket.isReadable()
  }

  /// The engine starts at once, so that it is ready by the time there is something to say.
  package init(executable: String = "/proc/self/exe") {
    self.executable = executable
    launch()
  }

  package func start(_ request: SpeechRequest) {
    send(EngineRequest(request, job: .samples))
  }

  package func receive() throws(SynthesizerFailure) -> [SynthesizerReply] {
    guard let bytes = connection?.socket.read(), !bytes.isEmpty else {
      reset()
      throw SynthesizerFailure()
    }
    // A slice keeps all that it was cut from, so the rest is copied.
    inbox = ArraySlice(Array(inbox) + bytes)
    var replies: [SynthesizerReply] = []
    while let message = EngineMessage.take(from: &inbox) {
      if message.kind == .done { lastAnsweredID = message.id }
      guard message.id == lastAskedID else { continue }
      switch message.kind {
      case .samples:
        replies.append(.samples(EngineMessage.numbers(in: message.payload)))
      case .word:
        let numbers: [Int32] = EngineMessage.numbers(in: message.payload)
        guard numbers.count == 2 else { continue }
        replies.append(.word(scalar: Int(numbers[0]), frame: Int(numbers[1])))
      case .done, .request:
        answerText = String(decoding: message.payload, as: UTF8.self)
        replies.append(.done)
      }
    }
    return replies
  }

  package func reset() {
    connection = nil
    inbox = []
    lastAnsweredID = lastAskedID
  }

  package func phonemes(of request: SpeechRequest) throws(SynthesizerFailure) -> String {
    try answer(EngineRequest(request, job: .phonemes)).text
  }

  package func voices() throws(SynthesizerFailure) -> [VoiceList.Item] {
    let listing = try answer(EngineRequest("", language: "", job: .voices)).text
    return OwnVariants.items + EngineVoices.items(in: listing)
  }

  /// Gives the engine a request as it is, with no workaround, and waits for the whole answer.
  package func answer(_ request: EngineRequest) throws(SynthesizerFailure) -> Answer {
    send(request)
    let samples = try waitForSamples()
    return Answer(samples: samples, text: answerText)
  }

  private func send(_ request: EngineRequest) {
    if backlog == 0, !isIdleEngineAlive { launch() }
    lastAskedID &+= 1
    guard let socket = connection?.socket else { return }
    let message = EngineMessage(kind: .request, id: lastAskedID, payload: request.bytes[...])
    // A request that cannot be sent gets no answer, and that is how the failure is noticed.
    _ = message.bytes.withUnsafeBytes {
      Glibc.send(socket.number, $0.baseAddress, $0.count, Int32(MSG_DONTWAIT | MSG_NOSIGNAL))
    }
  }

  private func launch() {
    let (ours, theirs) = Descriptor.socketPair()
    var environment = ProcessInfo.processInfo.environment
    // The library connects to PulseAudio even when it plays nothing, and a stalled server would stall it.
    environment["PULSE_SERVER"] = "unix:/dev/null/none"
    environment["SWIFT_BACKTRACE"] = "enable=no"
    if let child = ChildProcess([executable, EngineProcess.argument], environment: environment, input: theirs) {
      connection = Connection(child: child, socket: ours)
    } else {
      connection = nil
    }
    inbox = []
  }
}
