/// How many symbols are named in running text. A single character is always named.
package enum PunctuationLevel: String, SettingChoice, Comparable {
  case none, some, most, all

  /// The lowest level that names `symbol`. Emoji, unreadable letters and controls are named at every level.
  init(naming symbol: Character) {
    if ".,!?'‘’¿¡…。、！？\u{AD}\u{200E}\u{200F}".contains(symbol) {
      self = .all
    } else if "#$%&*+/<=>@\\^|~§¶†‡‰•".contains(symbol) {
      self = .some
    } else {
      self = symbol.isPunctuation || symbol == "`" ? .most : .none
    }
  }

  package static func < (left: Self, right: Self) -> Bool { left.rank < right.rank }

  private var rank: Int {
    switch self {
    case .none: 0
    case .some: 1
    case .most: 2
    case .all: 3
    }
  }
}
