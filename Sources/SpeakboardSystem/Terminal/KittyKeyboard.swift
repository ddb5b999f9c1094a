/// The flags of the kitty keyboard protocol on one screen: those that a program found, and those that it has pushed.
struct KittyKeyboard: Equatable {
  /// Terminals keep no more.
  private static let deepest = 8

  private var base = 0
  private var pushed: [Int] = []

  var undoing: String { (pushed.isEmpty ? "" : "\u{1B}[<\(pushed.count)u") + (base == 0 ? "" : "\u{1B}[=0u") }
  var redoing: String { (base == 0 ? "" : "\u{1B}[=\(base)u") + pushed.map { "\u{1B}[>\($0)u" }.joined() }

  private var flags: Int {
    get { pushed.last ?? base }
    set { if pushed.isEmpty { base = newValue } else { pushed[pushed.count - 1] = newValue } }
  }

  mutating func handle(_ sequence: ControlSequence) {
    let number = sequence.numbers.first
    switch (sequence.leader, sequence.numbers.dropFirst().first) {
    case (">", _): pushed = pushed.suffix(Self.deepest - 1) + [number ?? 0]
    case ("<", _): pushed = pushed.dropLast(number ?? 1)
    // The second number says whether the flags are added, removed, or take the old ones' place.
    case (_, 2): flags |= number ?? 0
    case (_, 3): flags &= ~(number ?? 0)
    default: flags = number ?? 0
    }
  }
}
