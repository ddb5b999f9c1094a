import Foundation
import SpeakboardCore
import SpeakboardSystem

/// A WAV file that is whole after every write.
package struct WaveFile {
  private let file: Descriptor
  private var length = 0

  package init(path: String) throws(Refusal) {
    file = try Descriptor(path: path, flags: O_WRONLY | O_CREAT | O_TRUNC, mode: 0o666)
    // A pipe cannot be rewound to mend the length, so its header claims the most that players accept.
    try file.write(header(length: isRegular ? 0 : 0x7FFF_F000))
  }

  private var isRegular: Bool { file.status.st_mode & S_IFMT == S_IFREG }

  package mutating func append(_ samples: [Int16]) throws(Refusal) {
    try file.write(samples.withUnsafeBytes(ArraySlice.init))
    length += 2 * samples.count
    if isRegular { try file.write(header(length: length), at: 0) }
  }

  private func header(length: Int) -> ArraySlice<UInt8> {
    func words(_ numbers: Int...) -> [UInt8] {
      numbers.map { UInt32(clamping: $0).littleEndian }.withUnsafeBytes(Array.init)
    }
    let (monoPCM, twoBytesOfSixteenBits) = (0x0001_0001, 0x0010_0002)
    let format = words(16, monoPCM, Sound.sampleRate, 2 * Sound.sampleRate, twoBytesOfSixteenBits)
    let parts = [
      Array("RIFF".utf8), words(36 + length), Array("WAVEfmt ".utf8), format, Array("data".utf8), words(length),
    ]
    return ArraySlice(parts.joined())
  }
}
