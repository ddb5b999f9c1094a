/// Mathematics, as it is laid out.
package indirect enum Formula: Hashable, Sendable {
  /// A letter, or a sign such as plus.
  case symbol(Character)
  case number(String)
  /// A function's name, or words.
  case words(String)
  case row([Formula])
  case fraction(Formula, over: Formula)
  /// Two parts with no line between them, as in a binomial coefficient.
  case stack(Formula, over: Formula)
  case root(Formula, index: Formula?)
  case attached(Formula, Attachments)
  case matrix([[Formula]])
  case boxed(Formula)
  case crossedOut(Formula)

  /// What is written around a base, in smaller type.
  package struct Attachments: Hashable, Sendable {
    package var lower: Formula?
    package var upper: Formula?
    package var place: Place

    /// An empty part counts as none.
    package init(lower: Formula? = nil, upper: Formula? = nil, place: Place = .after) {
      self.lower = lower == .empty ? nil : lower
      self.upper = upper == .empty ? nil : upper
      self.place = place
    }
  }

  package enum Place: Sendable {
    case before, after
    /// Straight under and over the base, as with an accent or a limit.
    case stacked
  }

  package static let empty: Formula = .row([])

  /// The formula's own parts, if it is a row, and else the formula alone.
  package var parts: [Formula] { if case .row(let parts) = self { parts } else { [self] } }

  /// Whether the formula is one symbol, one number or one name.
  package var isSingle: Bool {
    switch self {
    case .symbol, .number: true
    case .words(let words): !words.contains(" ")
    default: false
    }
  }

  /// The formula on one line, for print and braille.
  package var text: String {
    switch self {
    case .symbol(let symbol): String(symbol)
    case .number(let text), .words(let text): text
    case .row(let parts): parts.map(\.text).joined(separator: " ")
    case .fraction(let upper, let lower): upper.groupedText + "/" + lower.groupedText
    case .stack(let upper, let lower): upper.groupedText + "¦" + lower.groupedText
    case .root(let base, let index): "√" + (index.map { "[\($0.text)]" } ?? "") + base.groupedText
    case .attached(let base, let attachments): Self.text(of: base, with: attachments)
    case .matrix(let rows): "[" + rows.map { $0.map(\.text).joined(separator: ", ") }.joined(separator: "; ") + "]"
    case .boxed(let base): "▭" + base.groupedText
    case .crossedOut(let base): "~~" + base.text + "~~"
    }
  }

  private var groupedText: String { isSingle ? text : "(" + text + ")" }

  /// A row with no row inside it, since such nesting cannot be seen. A row of one part is that part.
  package static func joining(_ formulas: [Formula]) -> Formula {
    let parts = formulas.flatMap(\.parts)
    return parts.count == 1 ? parts[0] : .row(parts)
  }

  /// `base` itself if nothing is attached.
  package static func attaching(_ attachments: Attachments, to base: Formula) -> Formula {
    attachments.lower == nil && attachments.upper == nil ? base : .attached(base, attachments)
  }

  private static func text(of base: Formula, with attachments: Attachments) -> String {
    let lower = attachments.lower.map { "_" + $0.groupedText } ?? ""
    let upper = attachments.upper.map { "^" + $0.groupedText } ?? ""
    return attachments.place == .before ? lower + upper + " " + base.groupedText : base.groupedText + lower + upper
  }
}
