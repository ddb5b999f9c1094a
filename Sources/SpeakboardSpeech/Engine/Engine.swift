import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Supervises the engine process: starts it, asks it for one clause at a time, and replaces it when it fails.
package final class Engine {
  package enum Reply {
    case samples([Int16])
    case word(scalar: Int, frame: Int)
    case done(text: String)
  }

  /// The engine crashed, hung or could not start. The next request starts a new one.
  package struct Failure: Error {}

  /// Seconds without a word from a busy engine. It normally answers within milliseconds.
  static let patience: Double = 2

  private let executable: String
  private var process: (child: ChildProcess, socket: Descriptor)?
  private var inbox: ArraySlice<UInt8> = []
  private var asked: UInt32 = 0
  private var answered: UInt32 = 0

  package var processID: pid_t? { process?.child.id }
  var socket: Descriptor? { process?.socket }
  /// How many requests it has not finished, counting those that were cut off.
  var backlog: Int { Int(asked &- answered) }

  /// The engine starts at once, so that it is ready by the time there is something to say.
  package init(executable: String = "/proc/self/exe") {
    self.executable = executable
    start()
  }

  /// Cuts off the request before it.
  func send(_ request: EngineRequest) {
    // An idle engine has nothing to tell us, except by dying.
    if backlog == 0, socket?.isReadable() ?? true { start() }
    asked &+= 1
    let bytes = EngineMessage(kind: .request, id: asked, payload: request.bytes[...]).bytes
    _ = bytes.withUnsafeBytes {
      Glibc.send(socket?.number ?? -1, $0.baseAddress, $0.count, Int32(MSG_DONTWAIT | MSG_NOSIGNAL))
    }
  }

  /// The replies to the newest request that have arrived. Call it when the socket is readable.
  func receive() throws(Failure) -> [Reply] {
    guard let bytes = socket?.read(), !bytes.isEmpty else { throw abandon() }
    inbox = ArraySlice(Array(inbox) + bytes)
    var replies: [Reply] = []
    while let message = EngineMessage.take(from: &inbox) {
      if message.kind == .done { answered = message.id }
      guard message.id == asked else { continue }
      switch message.kind {
      case .samples: replies.append(.samples(EngineMessage.numbers(in: message.payload)))
      case .word:
        let numbers: [Int32] = EngineMessage.numbers(in: message.payload)
        if numbers.count == 2 { replies.append(.word(scalar: Int(numbers[0]), frame: Int(numbers[1]))) }
      case .done, .request: replies.append(.done(text: String(decoding: message.payload, as: UTF8.self)))
      }
    }
    return replies
  }

  func abandon() -> Failure {
    (process, inbox, answered) = (nil, [], asked)
    return Failure()
  }

  /// Waits for the whole answer.
  package func answer(_ request: EngineRequest) throws(Failure) -> (samples: [Int16], text: String) {
    send(request)
    var samples: [Int16] = []
    var deadline = uptime() + Self.patience
    while let socket, uptime() < deadline {
      guard socket.isReadable(within: Self.patience) else { continue }
      deadline = uptime() + Self.patience
      for reply in try receive() {
        if case .samples(let more) = reply { samples += more }
        if case .done(let text) = reply { return (samples, text) }
      }
    }
    throw abandon()
  }

  /// The engine's IPA for the words of an utterance.
  package func phonemes(of utterance: Utterance, in voice: Voice) throws(Failure) -> String {
    var clauses: [String] = []
    for case .clause(var clause) in voice.steps(for: utterance) {
      clause.request.job = .phonemes
      clauses.append(try answer(clause.request).text)
    }
    return clauses.filter { !$0.isEmpty }.joined(separator: " ")
  }

  /// The utterance as it would be played.
  package func samples(of utterance: Utterance, in voice: Voice) throws(Failure) -> [Int16] {
    var track = Track()
    for step in voice.steps(for: utterance) {
      guard case .clause(let clause) = step else {
        track.add(step)
        continue
      }
      track.append(try answer(clause.request).samples)
    }
    return Array(track.unsent)
  }

  private func start() {
    let (ours, theirs) = Descriptor.socketPair()
    var environment = ProcessInfo.processInfo.environment
    // The library connects to PulseAudio even when it plays nothing, and a stalled server would stall it.
    environment["PULSE_SERVER"] = "unix:/dev/null/none"
    environment["SWIFT_BACKTRACE"] = "enable=no"
    process = ChildProcess([executable, EngineProcess.argument], environment: environment, input: theirs).map {
      ($0, ours)
    }
    inbox = []
  }
}
