/// Finds a line that keeps changing with nothing new to tell, as one with a spinner, a bar or a row of dots does.
struct Animations: Sendable {
  private static let fewestTurns = 4

  /// How often a line has turned since the last key, by the line's letters.
  private var turns: [String: Int] = [:]
  private var reported: Set<String> = []

  /// What a key changes is its answer, however often that key is pressed.
  mutating func forgetTurns() { turns = [:] }

  /// The line that this change shows to be an animation. Each is given once.
  mutating func newAnimation(in insertion: Insertion) -> String? {
    let turned = insertion.rewrites.filter { Self.hasTurned($0.old, into: $0.new.text, isAlone: insertion.isInOneLine) }
    let lines = Dictionary(turned.map { ($0.new.text.filter(\.isLetter), $0.new.text) }) { first, _ in first }
    for letters in lines.keys { turns[letters, default: 0] += 1 }
    let animated = lines.filter { turns[$0.key, default: 0] >= Self.fewestTurns && reported.insert($0.key).inserted }
    return animated.values.min()
  }

  /// Orca passes over a change of digits alone, but says one that has a point or a unit in its middle.
  private static func hasTurned(_ old: String, into new: String, isAlone: Bool) -> Bool {
    guard !old.isEmpty, old.filter(\.isLetter) == new.filter(\.isLetter) else { return false }
    let isSaid = { (character: Character) in !character.isNumber && character != " " }
    if old.filter(isSaid) != new.filter(isSaid) { return true }
    return isAlone && old.differingParts(with: new, by: ==).others.contains(where: isSaid)
  }
}
