import SpeakboardCore

/// Numbers the items of a list that has several levels, as a word processor does.
struct ListCounter {
  enum Style {
    case decimal, lowerLetter, upperLetter, lowerRoman, upperRoman

    /// By the sample that HTML and OpenDocument give, or by Word's name. Any other style is read as digits.
    init(named name: String?) {
      switch name {
      case "a", "lowerLetter": self = .lowerLetter
      case "A", "upperLetter": self = .upperLetter
      case "i", "lowerRoman": self = .lowerRoman
      case "I", "upperRoman": self = .upperRoman
      default: self = .decimal
      }
    }

    func text(of number: Int) -> String {
      guard self != .decimal, (1..<4000).contains(number) else { return String(number) }
      let isRoman = self == .lowerRoman || self == .upperRoman
      let letters = isRoman ? RomanNumeral.letters(for: number) : ListCounter.letters(number)
      return self == .lowerRoman || self == .lowerLetter ? letters : letters.uppercased()
    }
  }

  struct Level {
    var style: Style = .decimal
    var start: Int = 1
    /// Such as "%1.%2.", where %1 stands for the first level's number. Nil for a bullet.
    var template: String?
  }

  static let mostLevels: Int = 10

  /// The number of the last item at each level.
  private var counts: [Int: Int] = [:]

  /// Counts an item at `depth`, from 0, and returns its label. Nil for a bullet.
  mutating func nextLabel(at depth: Int, of levels: [Int: Level], restartingAt start: Int? = nil) -> String? {
    let level = levels[depth] ?? Level()
    counts[depth] = start ?? counts[depth].map { $0 + 1 } ?? level.start
    counts = counts.filter { $0.key <= depth }
    guard var label = level.template else { return nil }
    for place in (0..<Self.mostLevels).reversed() where label.contains("%") {
      let outer = levels[place] ?? Level()
      label.replace("%\(place + 1)", with: outer.style.text(of: counts[place] ?? outer.start))
    }
    return label
  }

  /// After z come aa, bb and so on.
  private static func letters(_ number: Int) -> String {
    let alphabet = Array("abcdefghijklmnopqrstuvwxyz")
    return String(repeating: alphabet[(number - 1) % alphabet.count], count: (number - 1) / alphabet.count + 1)
  }
}
