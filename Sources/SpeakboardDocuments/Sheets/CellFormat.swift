import SpeakboardCore

/// How Excel shows a number. A format has up to three sections, for positive numbers, negative ones and zero.
struct CellFormat {
  /// The codes that Excel names only by number, as far as they differ in what they show.
  private static let builtIn: [(ids: ClosedRange<Int>, code: String)] = [
    (1...1, "0"), (2...2, "0.00"), (3...3, "0"), (4...4, "0.00"), (5...6, "0"), (7...8, "0.00"), (9...9, "0%"),
    (10...10, "0.00%"), (14...16, "d"), (17...17, "my"), (18...21, "h"), (22...22, "d h"), (27...31, "d"),
    (32...35, "h"),
    (36...36, "d"), (37...38, "0"), (39...40, "0.00"), (41...42, "0"), (43...44, "0.00"), (45...45, "s"),
    (46...46, "[h]"), (47...47, "s.0"), (50...58, "d"),
  ]

  private var sections: [FormatSection] = []

  /// `code` is the file's own for `id`, if it has one.
  init(id: Int, code: String?) {
    var rest = (code ?? Self.builtIn.first { $0.ids.contains(id) }?.code ?? "")[...]
    repeat { sections.append(FormatSection(taking: &rest)) } while !rest.isEmpty && sections.count < 3
  }

  func text(of number: Double, countsFrom1904: Bool, locale: UserLocale) -> String {
    let hasConditions = sections.contains { $0.condition != nil }
    let bySign = number < 0 ? 1 : number == 0 ? 2 : 0
    let chosen = hasConditions ? sections.firstIndex { $0.applies(to: number) } : bySign < sections.count ? bySign : 0
    let section = chosen.map { sections[$0] } ?? FormatSection()
    if let date = section.dateAndTime(of: number, countsFrom1904: countsFrom1904, locale: locale) { return date }
    // A section for negative numbers may tell them by a word, such as DR. Red type or brackets would go unheard.
    let isSignTold = !hasConditions && chosen == 1 && section.words != sections[0].words
    return (number < 0 && !isSignTold ? "-" : "") + section.amount(abs(number), locale: locale)
  }
}
