import SpeakboardCore
import SpeakboardRandom
import Testing

struct LineChangeTests {
  @Test(arguments: 1...30) func lineChangesTurnOneTextIntoTheOther(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let kinds = [3, 50, 100_000][seed % 3]
    var lines = (0..<seed * 50).map { _ in "é\(Int.random(in: 0..<kinds, using: &random))" }
    var old = TextBuffer(lines.joined(separator: "\r\n"))
    for _ in 0..<seed {
      lines.remove(at: Int.random(in: lines.indices, using: &random))
      lines.insert("new", at: Int.random(in: 0...lines.count, using: &random))
    }
    let new = TextBuffer(lines.joined(separator: "\r\n"))
    let changes = try #require(old.lineChanges(to: new, progress: JobProgress()))
    for change in changes.reversed() { old.replace(change.range, with: ArraySlice(change.text.utf8)) }
    #expect(old.string(in: old.whole) == lines.joined(separator: "\r\n"))
    if kinds > 1000 { #expect(changes.reduce(0) { $0 + $1.text.utf8.count } <= seed * 30) }
  }

  @Test(arguments: 1...12) func shuffledLinesAreTurnedIntoTheirNewOrder(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let lines = (0..<seed * 300).map { random.number(below: 4) < seed % 4 ? "\($0 % 3)\n" : "é \($0)\n" }
    let shuffled = lines.shuffled(using: &random).joined()
    var old = TextBuffer(lines.joined())
    let changes = try #require(old.lineChanges(to: TextBuffer(shuffled), progress: JobProgress()))
    #expect(changes.count > 10)
    for change in changes.reversed() { old.replace(change.range, with: ArraySlice(change.text.utf8)) }
    #expect(old.string(in: old.whole) == shuffled)
  }

  @Test(arguments: 1...5) func asManyUniqueItemsStayAsAnExactComparisonKeeps(seed: Int) {
    var random = SeededRandom(seed: seed)
    let old = Array(0..<600)
    let new = old.shuffled(using: &random)
    let removed = Difference.all(from: old, to: new).reduce(0) { $0 + $1.old.count }
    #expect(removed == new.difference(from: old).removals.count)
  }

  @Test func aStoppedComparisonLooksNoFurther() {
    let progress = JobProgress()
    let old = (0..<20_000).map { Stopper(number: $0, progress: progress) }
    let whole = Difference(old: old.indices, new: old.indices)
    #expect(Difference.all(from: old, to: old.reversed(), progress: progress) == [whole])
    #expect(TextBuffer("a\n").lineChanges(to: TextBuffer("b\n"), progress: progress) == nil)
  }
}

/// An item that stops the comparison early on, and must not be reached long after that.
private struct Stopper: Hashable {
  let number: Int
  let progress: JobProgress

  static func == (left: Stopper, right: Stopper) -> Bool { left.number == right.number }

  func hash(into hasher: inout Hasher) {
    if number == 100 { progress.stop() }
    if number == 5000 { Issue.record("the comparison went on") }
    hasher.combine(number)
  }
}
