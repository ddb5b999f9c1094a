import CEspeak
import CLinux
import Foundation
import SpeakboardSystem

/// The child process that holds libespeak-ng, which crashes on some ordinary text. It talks on standard input.
package final class EngineProcess {
  /// The argument that makes the executable run as the engine.
  package static let argument: String = "--speech-engine"
  /// Stated here, so that the audio stream can open while the library is still loading.
  static let sampleRate: SampleRate = SampleRate(hertz: 22_050)
  /// From 450 words a minute the engine's own speed-up makes short words slower, so we compress its output instead.
  private static let fastestEngineRate = 440
  private static let millisecondsPerCallback: Int32 = 20

  private let socket = Descriptor.standardInput
  private var voices = EngineVoices()
  private var inbox: ArraySlice<UInt8> = []
  private var requestID: UInt32 = 0
  private var trimmer = SilenceTrimmer()
  private var compressor = TimeCompressor(speed: 1)

  package static func run() -> Never {
    speakboard_follow_parent()
    let hertz = espeak_Initialize(AUDIO_OUTPUT_SYNCHRONOUS, millisecondsPerCallback, nil, espeakINITIALIZE_DONT_EXIT)
    guard hertz == sampleRate.hertz else { _exit(1) }
    espeak_SetSynthCallback { samples, count, events in
      let goOn: Int32 = 0
      let abort: Int32 = 1
      guard let events, let context = events.pointee.user_data else { return goOn }
      let process = Unmanaged<EngineProcess>.fromOpaque(context).takeUnretainedValue()
      if let samples { process.sendSound(Array(UnsafeBufferPointer(start: samples, count: Int(count)))) }
      process.sendWords(in: events)
      let hasNewRequest = process.socket.isReadable()
      return hasNewRequest ? abort : goOn
    }
    EngineProcess().serve()
    _exit(0)
  }

  private func serve() {
    while true {
      let bytes = socket.read()
      guard !bytes.isEmpty else { return }
      inbox += bytes
      while let message = EngineMessage.take(from: &inbox) {
        requestID = message.id
        var text = ""
        // A request with another behind it has been cut off already.
        if inbox.isEmpty, let request = EngineRequest(bytes: message.payload) { text = answer(request) }
        send(.done, Array(text.utf8))
      }
    }
  }

  /// Returns the text of the answer. Sound is sent as it is made.
  private func answer(_ request: EngineRequest) -> String {
    let speech = request.speech
    switch request.job {
    case .voices:
      return EngineVoices.listing()
    case .phonemes:
      return inVoice(of: speech) { phonemes(of: speech.text) }
    case .samples:
      inVoice(of: speech) { synthesize(speech) }
      return ""
    }
  }

  private func inVoice<Result>(of speech: SpeechRequest, _ work: () -> Result) -> Result {
    voices.select(language: speech.language, variant: speech.variant)
    let result = work()
    // Letters of some scripts garble what follows, until the voice is set again.
    if !speech.text.unicodeScalars.allSatisfy(\.isASCII) { voices.forgetSelection() }
    return result
  }

  private func synthesize(_ speech: SpeechRequest) {
    let engineRate = min(speech.rate, Self.fastestEngineRate)
    let absolute: Int32 = 0
    espeak_SetParameter(espeakRATE, Int32(engineRate), absolute)
    espeak_SetParameter(espeakPITCH, Int32(speech.pitch), absolute)
    espeak_SetParameter(espeakVOLUME, Int32(speech.volume), absolute)
    trimmer = SilenceTrimmer()
    compressor = TimeCompressor(speed: Double(speech.rate) / Double(engineRate))
    // With no SSML or phoneme flag, tags and brackets in the text are only text.
    let flags = UInt32(espeakCHARS_UTF8)
    let context = Unmanaged.passUnretained(self).toOpaque()
    espeak_Synth(speech.text, speech.text.utf8.count + 1, 0, POS_CHARACTER, 0, flags, nil, context)
    send(.samples, compressor.finish())
  }

  private func phonemes(of text: String) -> String {
    let internationalAlphabet: Int32 = 2
    return text.withCString { start in
      var rest: UnsafeRawPointer? = UnsafeRawPointer(start)
      var clauses: [String] = []
      while rest != nil, let clause = espeak_TextToPhonemes(&rest, espeakCHARS_UTF8, internationalAlphabet) {
        clauses.append(String(cString: clause).trimmed)
      }
      return clauses.filter { !$0.isEmpty }.joined(separator: " ")
    }
  }

  private func sendSound(_ samples: [Int16]) {
    send(.samples, compressor.process(trimmer.process(samples)))
  }

  private func sendWords(in events: UnsafeMutablePointer<espeak_EVENT>) {
    var event = events
    while event.pointee.type != espeakEVENT_LIST_TERMINATED {
      if event.pointee.type == espeakEVENT_WORD { sendWord(event.pointee) }
      event += 1
    }
  }

  private func sendWord(_ event: espeak_EVENT) {
    // The engine counts scalars from 1.
    let scalar = event.text_position - 1
    let engineFrame = Self.sampleRate.frames(milliseconds: Int(event.audio_position))
    let trimmedFrame = max(0, engineFrame - trimmer.dropped)
    let compressedFrame = Int32(Double(trimmedFrame) / compressor.speed)
    send(.word, [scalar, compressedFrame])
  }

  private func send<Number: BitwiseCopyable>(_ kind: EngineMessage.Kind, _ numbers: [Number]) {
    guard kind == .done || !numbers.isEmpty else { return }
    let message = EngineMessage(kind: kind, id: requestID, payload: numbers.withUnsafeBytes(ArraySlice.init))
    try? socket.write(message.bytes)
  }
}
