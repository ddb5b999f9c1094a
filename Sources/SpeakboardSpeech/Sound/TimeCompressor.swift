/// Speeds speech up without raising its pitch, by joining overlapping pieces where their waves match (WSOLA).
struct TimeCompressor {
  /// About 9 ms: one period of a low voice, and short enough to keep consonants.
  private static let hop = 200
  private static let reach = 110

  let speed: Double
  private var input: [Int16] = []
  /// Where the piece that was last played would carry on.
  private var continuation = 0
  private var hops = 0

  init(speed: Double) {
    self.speed = speed
  }

  mutating func process(_ samples: [Int16]) -> [Int16] {
    guard speed > 1 else { return samples }
    input += samples
    var output: [Int16] = []
    while case let ideal = Int(Double(hops * Self.hop) * speed),
      max(ideal + Self.reach, continuation) + Self.hop <= input.count
    {
      let start = hops == 0 ? 0 : bestMatch(in: max(ideal - Self.reach, 0)...ideal + Self.reach)
      for index in 0..<Self.hop {
        let mixed = Int(input[continuation + index]) * (Self.hop - index) + Int(input[start + index]) * index
        output.append(Int16(mixed / Self.hop))
      }
      (continuation, hops) = (start + Self.hop, hops + 1)
    }
    return output
  }

  /// The end, which is too short to compress.
  func finish() -> [Int16] { Array(input[continuation...]) }

  private func bestMatch(in starts: ClosedRange<Int>) -> Int {
    input.withUnsafeBufferPointer { input in
      var best = (start: starts.lowerBound, difference: Int.max)
      for start in starts {
        var difference = 0
        for index in 0..<Self.hop / 2 {
          difference &+= abs(Int(input[continuation + 2 * index]) &- Int(input[start + 2 * index]))
        }
        if difference < best.difference { best = (start, difference) }
      }
      return best.start
    }
  }
}
