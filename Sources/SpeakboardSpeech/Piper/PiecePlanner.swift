/// Decides how many words the model is given at once.
///
/// No sound comes until a piece is whole, and longer pieces sound better. So the first is short, and each one after
/// it is as long as can be made while what came before is being played.
struct PiecePlanner {
  /// In phonemes: a long word, or two or three short ones.
  private static let firstPiece = 12
  /// How much of the time in hand is planned for, since the machine may get busier.
  private static let share = 0.55
  /// Starting a run costs as much as this many phonemes.
  private static let overhead = 3

  private var secondsPerPhoneme = 0.01

  /// `lead` is the seconds of sound that are still to be played.
  func wordCount(from words: ArraySlice<PhonemeWord>, lead: Double) -> Int {
    let affordable = Int(max(lead, 0) * Self.share / secondsPerPhoneme) - Self.overhead
    var room = max(affordable, Self.firstPiece)
    let fitting = words.prefix { word in
      room -= word.phonemes.count
      return room >= 0
    }
    return max(fitting.count, 1)
  }

  /// A slow run counts in full at once, and a quick one only in part.
  mutating func learn(seconds: Double, phonemes: Int) {
    let latest = seconds / Double(phonemes + Self.overhead)
    secondsPerPhoneme = max(latest, (secondsPerPhoneme + latest) / 2)
  }
}
