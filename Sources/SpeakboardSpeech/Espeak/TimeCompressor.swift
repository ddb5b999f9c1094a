/// Speeds speech up without raising its pitch, by joining overlapping pieces where their waves match (WSOLA).
struct TimeCompressor {
  /// In frames. At the engine's rate it is about 9 ms: one period of a low voice, and short enough to keep consonants.
  private static let hop = 200
  /// How many frames a piece may be moved, either way, to make its wave match.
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
    while let start = nextPieceStart() {
      // The last piece fades out as this one fades in.
      for index in 0..<Self.hop {
        let mixed = Int(input[continuation + index]) * (Self.hop - index) + Int(input[start + index]) * index
        output.append(Int16(mixed / Self.hop))
      }
      continuation = start + Self.hop
      hops += 1
    }
    return output
  }

  /// The end, which is too short to compress.
  func finish() -> [Int16] { Array(input[continuation...]) }

  /// Nil until enough input has come to choose it.
  private func nextPieceStart() -> Int? {
    let ideal = Int(Double(hops * Self.hop) * speed)
    let earliest = max(ideal - Self.reach, 0)
    let latest = ideal + Self.reach
    guard max(latest, continuation) + Self.hop <= input.count else { return nil }
    return hops == 0 ? 0 : bestMatch(in: earliest...latest)
  }

  /// Comparing every other sample is close enough.
  private func bestMatch(in starts: ClosedRange<Int>) -> Int {
    input.withUnsafeBufferPointer { input in
      var bestStart = starts.lowerBound
      var leastDifference = Int.max
      for start in starts {
        var difference = 0
        for index in 0..<Self.hop / 2 {
          difference &+= abs(Int(input[continuation + 2 * index]) &- Int(input[start + 2 * index]))
        }
        if difference < leastDifference {
          bestStart = start
          leastDifference = difference
        }
      }
      return bestStart
    }
  }
}
