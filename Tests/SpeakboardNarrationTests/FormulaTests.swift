import SpeakboardRandom
import Testing

@testable import PortableSupport
@testable import SpeakboardNarration
@testable import SpeakboardText

struct FormulaTests {
  static let singles: [Formula] = [
    .symbol("x"), .symbol("X"), .symbol("+"), .number("2"), .number("5"), .words("over"),
  ]

  static func formula(depth: Int, _ random: inout SeededRandom) -> Formula {
    func part() -> Formula { formula(depth: depth - 1, &random) }
    switch depth == 0 ? 0 : random.number(below: 14) {
    case 0...2: return random.pick(singles)
    case 3, 4: return .joining([part(), part()])
    case 5, 6: return .fraction(part(), over: part())
    case 7: return .stack(part(), over: part())
    case 8: return .root(part(), index: random.pick([true, false]) ? part() : nil)
    case 9: return .matrix(random.pick([true, false]) ? [[part(), part()]] : [[part()], [part()]])
    case 10:
      return .attached(
        .symbol("∑"), Formula.Attachments(lower: part(), upper: random.pick([true, false]) ? part() : nil))
    default:
      let kind = random.number(below: 3)
      let place = random.pick([Formula.Place.after, .after, .after, .before, .stacked])
      return .attached(
        part(), Formula.Attachments(lower: kind == 0 ? nil : part(), upper: kind == 1 ? nil : part(), place: place))
    }
  }

  /// Pauses are left out of the comparison, since a listener can miss one.
  @Test(arguments: ["en_US", "de_DE", "es_ES", "fr_FR", "ja_JP", "pt_BR"])
  func twoFormulasThatDifferNeverSoundTheSame(locale: String) {
    let narrator = Narrator(Vocabulary(locale: UserLocale(locale)))
    var random = SeededRandom(seed: 1)
    var heard: [String: Formula] = [:]
    for _ in 0..<fuzzRounds * 5 {
      let formula = Self.formula(depth: 1 + random.number(below: 3), &random)
      let words = narrator.text(.formula(formula)).filter { $0 != "," }
      #expect(heard[words, default: formula] == formula, "\(words)")
      heard[words] = formula
    }
  }
}
