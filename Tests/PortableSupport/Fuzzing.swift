import Foundation
import SpeakboardRandom
import Testing

/// Pieces of text whose edges are easy to get wrong.
let awkwardPieces = [
  "a", "word ", "\n", "\r\n", "\r", "é", "e\u{301}", "\u{301}", "👍🏽", "🇧🇷", "\u{200D}", "日本", ". ", "\t", "(", "# ",
  "\u{1B}",
]

var fuzzRounds: Int {
  let requested = ProcessInfo.processInfo.environment["SPEAKBOARD_FUZZ_ROUNDS", default: ""]
  return Int(requested) ?? 300
}

private let tokens = [
  "-1", "0", "1e999", "nan", "9223372036854775807", "null", "[]", "{}", "\"\"", "\\", "\u{301}", "\r", "\n",
  "\u{1B}[", ";", ":", "👍🏽", "&#0;",
]

/// Also requires that some damaged inputs are taken, or the run would only be testing the first check.
func fuzz(_ original: [UInt8], accepts: ([UInt8]) throws -> Bool) throws {
  func endsWord(_ byte: UInt8) -> Bool { "\" \n,".utf8.contains(byte) }
  var random = SeededRandom(seed: original.count)
  var accepted = 0
  let words = original.split(whereSeparator: endsWord)
  for _ in 0..<fuzzRounds {
    var bytes = original
    for _ in 0...random.number(below: 3) where !bytes.isEmpty {
      let start = random.number(below: bytes.count)
      let end = bytes[start...].firstIndex(where: endsWord) ?? bytes.count
      let word = start..<end
      switch random.number(below: 5) {
      case 0: bytes[start] = UInt8(random.number(below: 256))
      case 1: bytes.removeSubrange(start..<min(start + random.number(below: 40), bytes.count))
      case 2: bytes.replaceSubrange(word, with: random.pick(words))
      default: bytes.replaceSubrange(word, with: random.pick(tokens).utf8)
      }
    }
    if try accepts(bytes) { accepted += 1 }
  }
  #expect(accepted > 0)
}
