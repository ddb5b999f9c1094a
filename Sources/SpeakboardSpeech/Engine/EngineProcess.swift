import CEspeak
import CLinux
import Foundation
import SpeakboardSystem

/// The child process that holds libespeak-ng, which crashes on some ordinary text. It talks on standard input.
package final class EngineProcess {
  /// The argument that makes the executable run as the engine.
  package static let argument: String = "--speech-engine"
  /// From 450 words a minute the engine's own speed-up makes short words slower, so we compress its output instead.
  private static let fastestEngineRate = 440

  private let socket = Descriptor.standardInput
  private var voices = EngineVoices()
  private var inbox: ArraySlice<UInt8> = []
  private var id: UInt32 = 0
  private var trimmer = SilenceTrimmer()
  private var compressor = TimeCompressor(speed: 1)

  package static func run() -> Never {
    speakboard_follow_parent()
    let sampleRate = espeak_Initialize(AUDIO_OUTPUT_SYNCHRONOUS, 20, nil, espeakINITIALIZE_DONT_EXIT)
    guard sampleRate == Sound.sampleRate else { _exit(1) }
    espeak_SetSynthCallback { samples, count, events in
      guard let events, let context = events.pointee.user_data else { return 0 }
      let process = Unmanaged<EngineProcess>.fromOpaque(context).takeUnretainedValue()
      return process.deliver(Array(UnsafeBufferPointer(start: samples, count: samples == nil ? 0 : Int(count))), events)
        ? 0 : 1
    }
    EngineProcess().serve()
    _exit(0)
  }

  private func serve() {
    while case let bytes = socket.read(), !bytes.isEmpty {
      inbox += bytes
      while let message = EngineMessage.take(from: &inbox) {
        id = message.id
        // A request with another behind it has been cut off already.
        let answer = inbox.isEmpty ? EngineRequest(bytes: message.payload).map(answer) : nil
        send(.done, Array((answer ?? "").utf8))
      }
    }
  }

  private func answer(_ request: EngineRequest) -> String {
    guard request.job != .voices else { return EngineVoices.list() }
    voices.select(language: request.language, variant: request.variant)
    // Letters of some scripts garble what follows, until the voice is set again.
    defer { if !request.text.utf8.allSatisfy({ $0 < 0x80 }) { voices.forgetSelection() } }
    if request.job == .phonemes { return phonemes(of: request.text) }
    let rate = min(request.rate, Self.fastestEngineRate)
    for (parameter, value) in [(espeakRATE, rate), (espeakPITCH, request.pitch), (espeakVOLUME, request.volume)] {
      espeak_SetParameter(parameter, Int32(value), 0)
    }
    (trimmer, compressor) = (SilenceTrimmer(), TimeCompressor(speed: Double(request.rate) / Double(rate)))
    // With no SSML or phoneme flag, tags and brackets in the text are only text.
    let flags = UInt32(espeakCHARS_UTF8)
    espeak_Synth(
      request.text, request.text.utf8.count + 1, 0, POS_CHARACTER, 0, flags, nil,
      Unmanaged.passUnretained(self).toOpaque())
    send(.samples, compressor.finish())
    return ""
  }

  private func phonemes(of text: String) -> String {
    let internationalAlphabet: Int32 = 2
    return text.withCString { start in
      var (rest, clauses): (UnsafeRawPointer?, [String]) = (UnsafeRawPointer(start), [])
      while rest != nil, let clause = espeak_TextToPhonemes(&rest, espeakCHARS_UTF8, internationalAlphabet) {
        clauses.append(String(cString: clause).trimmed)
      }
      return clauses.filter { !$0.isEmpty }.joined(separator: " ")
    }
  }

  /// Returns false to abandon the text, because another request has come.
  private func deliver(_ samples: [Int16], _ events: UnsafeMutablePointer<espeak_EVENT>) -> Bool {
    send(.samples, compressor.process(trimmer.process(samples)))
    var event = events
    while event.pointee.type != espeakEVENT_LIST_TERMINATED {
      if event.pointee.type == espeakEVENT_WORD {
        let frame = max(0, Int(event.pointee.audio_position) * Sound.sampleRate / 1000 - trimmer.dropped)
        send(.word, [event.pointee.text_position - 1, Int32(Double(frame) / compressor.speed)])
      }
      event += 1
    }
    return !socket.isReadable()
  }

  private func send<Number: BitwiseCopyable>(_ kind: EngineMessage.Kind, _ numbers: [Number]) {
    guard kind == .done || !numbers.isEmpty else { return }
    try? socket.write(EngineMessage(kind: kind, id: id, payload: numbers.withUnsafeBytes(ArraySlice.init)).bytes)
  }
}
