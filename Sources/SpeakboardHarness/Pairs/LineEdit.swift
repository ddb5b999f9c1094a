import SpeakboardCore
import SpeakboardRandom

/// A real line, and the same line with one character added, removed or replaced.
package struct LineEdit: CustomStringConvertible {
  private typealias Change = (removed: [Character], added: [Character])

  private static let marks = Array("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~")
  private static let digits = Array("0123456789")
  private static let letters = Array("abcdefghijklmnopqrstuvwxyz")

  let before: String
  let after: String
  /// What the edit took out and what it put in.
  let characters: [Character]

  package var description: String { "\(before.debugDescription) and \(after.debugDescription)" }

  /// Nil where the line has no place for the edit that was drawn.
  init?(of line: String, from source: RealLines, using random: inout SeededRandom) {
    let old = Array(line)
    let isOfSpace = source != .prose && random.number(below: 8) == 0
    let places = isOfSpace ? Self.placesOfSpaces(in: old, from: source) : Self.placesOfInk(in: line, from: source)
    guard !places.isEmpty else { return nil }
    let place = random.pick(places)
    let change =
      isOfSpace ? Self.changeOfSpace(at: place, in: old, using: &random) : Self.change(of: old[place], using: &random)
    guard change.removed != change.added else { return nil }
    before = line
    after = String(old[..<place] + change.added + old[(place + change.removed.count)...])
    characters = change.removed + change.added
  }

  private static func changeOfSpace(at place: Int, in line: [Character], using random: inout SeededRandom) -> Change {
    let removes = place < line.count && line[place] == " " && random.number(below: 2) == 0
    return removes ? ([" "], []) : ([], [" "])
  }

  private static func change(of old: Character, using random: inout SeededRandom) -> Change {
    let other = random.pick(random.pick([marks, marks, digits, letters]))
    let otherCase = Array(old.isUppercase ? old.lowercased() : old.uppercased())
    return random.pick([([old], []), ([], [other]), ([old], [other]), ([old], [other]), ([old], otherCase)])
  }

  /// In prose, only what is inside a path, an address, a number or a version counts.
  private static func placesOfInk(in line: String, from source: RealLines) -> [Int] {
    let all = Array(line)
    guard source == .prose else { return all.indices.dropFirst(source == .diff ? 1 : 0).filter { !all[$0].isBlank } }
    let items = line.ranges(of: /[\w.~-]*\/[\w.~\/-]*\w|[\w.-]+@[\w.-]+\w|\d[\d.,:-]*\d|--?\w[\w-]*\w/)
    return items.filter { $0.lowerBound == line.startIndex || !line[line.index(before: $0.lowerBound)].isWordPart }
      .flatMap {
        let start = line.distance(from: line.startIndex, to: $0.lowerBound)
        return (start..<start + line[$0].count).dropFirst()
      }
  }

  /// Inside a string and, in a diff, in the indentation and at the end.
  private static func placesOfSpaces(in line: [Character], from source: RealLines) -> [Int] {
    let quotes = line.indices.filter { line[$0] == "\"" }
    let isPlain = quotes.count == 2 && !line.contains { "\\'`".contains($0) }
    let inside = isPlain ? Array(quotes[0] + 1...quotes[1]) : []
    return source == .diff ? inside + [1, line.count] : inside
  }
}
