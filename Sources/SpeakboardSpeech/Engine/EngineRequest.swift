/// What an engine process is asked to do, and with which text.
package struct EngineRequest: Equatable, Sendable {
  package enum Job: String, Sendable {
    case samples, phonemes, voices
  }

  private static let fieldCount = 8

  var job: Job
  /// Its text holds no control character.
  var speech: SpeechRequest

  /// A line for each field.
  var bytes: [UInt8] {
    let fields = [
      job.rawValue, speech.language, speech.variant,
      String(speech.rate), String(speech.pitch), String(speech.volume), String(speech.leadMilliseconds),
      speech.text,
    ]
    return Array(fields.joined(separator: "\n").utf8)
  }

  /// Leaves the text as it is.
  package init(_ text: String, language: String, job: Job = .samples) {
    self.job = job
    speech = SpeechRequest(text: text, language: language)
  }

  init(_ request: SpeechRequest, job: Job) {
    self.job = job
    speech = request
  }

  /// Respells what the language's espeak-ng voice could not read.
  init(respelling request: SpeechRequest, job: Job) {
    self.init(request, job: job)
    if request.language.hasPrefix("ja") { speech.text = Kana.speakable(request.text) }
  }

  init?(bytes: ArraySlice<UInt8>) {
    let lines = bytes.split(
      separator: UInt8(ascii: "\n"), maxSplits: Self.fieldCount - 1, omittingEmptySubsequences: false)
    let fields = lines.map { String(decoding: $0, as: UTF8.self) }
    guard fields.count == Self.fieldCount,
      let job = Job(rawValue: fields[0]),
      let rate = Int(fields[3]),
      let pitch = Int(fields[4]),
      let volume = Int(fields[5]),
      let lead = Int(fields[6])
    else { return nil }
    self.job = job
    speech = SpeechRequest(
      text: fields[7], language: fields[1], variant: fields[2], rate: rate, pitch: pitch, volume: volume,
      leadMilliseconds: lead)
  }
}
