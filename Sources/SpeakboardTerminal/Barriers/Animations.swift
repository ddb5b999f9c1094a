/// Finds a line that keeps changing with nothing new to tell, as one with a spinner, a bar or a row of dots does.
struct Animations: Sendable {
  private static let fewestTurns = 4
  /// A word of no more letters after a number is its unit, which changes as the number grows.
  private static let longestUnit = 3

  /// A spinner's line is known by its caption while it moves, and by its place while its caption changes.
  private enum Identity: Hashable {
    case caption(String)
    case place(Int)
  }

  /// How often each line has turned since the last key.
  private var turns: [Identity: Int] = [:]

  /// What a key changes is its answer, however often that key is pressed.
  mutating func forgetTurns() { turns = [:] }

  /// The line that this change shows to be an animation.
  mutating func animatedLine(in insertion: Insertion) -> String? {
    let oldLines = insertion.replaced.filter { !$0.text.isEmpty }
    guard !oldLines.isEmpty else { return nil }
    // Where many lines change, as in a table that is sorted again, only the very same letters show the same line.
    let caption = insertion.isInOneLine ? Self.caption : { $0.filter(\.isLetter) }
    let oldByCaption = Dictionary(grouping: oldLines) { caption($0.text) }
    var turned: [Identity: String] = [:]
    for line in insertion.inserted where !oldLines.contains(where: { $0.text == line.text }) {
      let words = caption(line.text)
      let alike = oldByCaption[words] ?? []
      guard let old = alike.first(where: { $0.id == line.id }) ?? alike.only(where: { _ in !words.isEmpty }),
        Self.hasTurned(old.text, into: line.text, isAlone: insertion.isInOneLine)
      else { continue }
      turned[.caption(words)] = line.text
      turned[.place(line.id)] = line.text
    }
    for identity in turned.keys { turns[identity, default: 0] += 1 }
    return turned.filter { turns[$0.key, default: 0] >= Self.fewestTurns }.values.min()
  }

  /// The letters of a line, without those of its figures and their units.
  private static func caption(of line: String) -> String {
    let words = line.split(separator: " ")
    return zip([""] + words, words).map { previous, word in
      let letters = word.filter(\.isLetter)
      let isUnit = previous.last?.isNumber == true && letters.count <= longestUnit
      return isUnit || word.contains(where: \.isNumber) ? "" : letters
    }.joined()
  }

  /// Orca passes over a change of digits alone, but says one that has a point or a unit in its middle.
  private static func hasTurned(_ old: String, into new: String, isAlone: Bool) -> Bool {
    let isMark = { (character: Character) in !character.isWordPart && character != " " }
    if old.filter(isMark) != new.filter(isMark) { return !new.isEmpty }
    return isAlone && old.differingParts(with: new, by: ==).others.contains { !$0.isNumber && $0 != " " }
  }
}
