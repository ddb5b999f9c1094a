/// A clause for the engine, and how to say it.
package struct EngineRequest: Equatable, Sendable {
  package enum Job: String, Sendable {
    case samples, phonemes, voices
  }

  package var job: Job = .samples
  /// Holds no control character.
  package var text: String
  package var language: String
  package var variant: String = ""
  package var rate: Int = 175
  package var pitch: Int = 50
  package var volume: Int = 100

  var bytes: [UInt8] {
    Array(
      [job.rawValue, language, variant, String(rate), String(pitch), String(volume), text].joined(separator: "\n").utf8)
  }

  package init(_ text: String, language: String, job: Job = .samples) {
    self.text = text
    self.language = language
    self.job = job
  }

  init?(bytes: ArraySlice<UInt8>) {
    let fields = bytes.split(separator: 0x0A, maxSplits: 6, omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
    guard fields.count == 7, let job = Job(rawValue: fields[0]), let rate = Int(fields[3]), let pitch = Int(fields[4]),
      let volume = Int(fields[5])
    else { return nil }
    self.init(fields[6], language: fields[1], job: job)
    (variant, self.rate, self.pitch, self.volume) = (fields[2], rate, pitch, volume)
  }
}

/// One message between the program and its engine process.
struct EngineMessage {
  enum Kind: UInt32 {
    case request, samples
    /// Two numbers: a scalar offset in the text, and the frame at which that word starts.
    case word
    /// Ends the answer. It carries the text of an answer that has one.
    case done
  }

  var kind: Kind
  /// Which request it is, or answers.
  var id: UInt32
  var payload: ArraySlice<UInt8>

  var bytes: ArraySlice<UInt8> {
    [kind.rawValue, id, UInt32(payload.count)].withUnsafeBytes(ArraySlice.init) + payload
  }

  /// Takes the first whole message off `bytes`.
  static func take(from bytes: inout ArraySlice<UInt8>) -> EngineMessage? {
    let header: [UInt32] = numbers(in: bytes.prefix(12))
    guard header.count == 3, bytes.count >= 12 + Int(header[2]), let kind = Kind(rawValue: header[0]) else {
      return nil
    }
    defer { bytes = bytes.dropFirst(12 + Int(header[2])) }
    return EngineMessage(kind: kind, id: header[1], payload: bytes.dropFirst(12).prefix(Int(header[2])))
  }

  static func numbers<Number: FixedWidthInteger & BitwiseCopyable>(in bytes: ArraySlice<UInt8>) -> [Number] {
    let count = bytes.count / MemoryLayout<Number>.size
    return [Number](unsafeUninitializedCapacity: count) { buffer, filled in
      bytes.withUnsafeBytes {
        UnsafeMutableRawBufferPointer(buffer).copyBytes(from: $0.prefix(count * MemoryLayout<Number>.size))
      }
      filled = count
    }
  }
}
