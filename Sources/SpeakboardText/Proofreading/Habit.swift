/// Tells a house style from a slip.
enum Habit {
  /// Fewer cases than this are slips, however short the text.
  private static let fewestCases = 4
  /// This many are a habit, if only of one of the text's writers.
  private static let manyCases = 8

  /// Whether a way of writing is the writer's own, given how often it and the usual way are found.
  static func isShown(by cases: Int, against usualCases: Int) -> Bool {
    cases >= manyCases || (cases >= fewestCases && 2 * cases >= usualCases)
  }
}
