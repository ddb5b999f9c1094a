/// A stretch in which two lists differ.
package struct Difference: Equatable, Sendable {
  /// The places of two equal items.
  typealias Pair = (old: Int, new: Int)

  /// Up to this many items in the two lists together, an exact comparison is quick enough.
  private static let largestExactSize = 1000

  package var old: Range<Int>
  package var new: Range<Int>

  var isEmpty: Bool { old.isEmpty && new.isEmpty }
  var isShort: Bool { old.count + new.count <= Self.largestExactSize }

  package init(old: Range<Int>, new: Range<Int>) {
    self.old = old
    self.new = new
  }

  /// The differences, in order. Once `progress` is stopped, what has yet to be compared counts as different.
  package static func all<Item: Hashable>(from old: [Item], to new: [Item], progress: JobProgress = JobProgress())
    -> [Difference]
  {
    let rest = Difference(old: old.indices, new: new.indices).trimmed(old, new)
    if rest.isShort { return rest.gaps(around: exactPairs(old[rest.old], new[rest.new])) }
    guard var comparison = LongComparison(from: old, to: new, progress: progress) else { return [rest] }
    return comparison.differences(in: rest)
  }

  /// Without the items that are the same at its start and at its end.
  func trimmed<Item: Equatable>(_ oldItems: [Item], _ newItems: [Item]) -> Difference {
    var rest = self
    while let left = rest.old.first, let right = rest.new.first, oldItems[left] == newItems[right] {
      rest.old.removeFirst()
      rest.new.removeFirst()
    }
    while let left = rest.old.last, let right = rest.new.last, oldItems[left] == newItems[right] {
      rest.old.removeLast()
      rest.new.removeLast()
    }
    return rest
  }

  func gaps(around pairs: [Pair]) -> [Difference] {
    var gaps: [Difference] = []
    var start = (old: old.lowerBound, new: new.lowerBound)
    for pair in pairs + [(old.upperBound, new.upperBound)] {
      if pair != start { gaps.append(Difference(old: start.old..<pair.old, new: start.new..<pair.new)) }
      start = (pair.old + 1, pair.new + 1)
    }
    return gaps
  }

  /// As many pairs as can stay in order. The time grows with the square of the number of items left over.
  static func exactPairs<Item: Equatable>(_ old: ArraySlice<Item>, _ new: ArraySlice<Item>) -> [Pair] {
    if old.isEmpty || new.isEmpty { return [] }
    var removed: Set<Int> = []
    var inserted: Set<Int> = []
    for change in new.difference(from: old) {
      switch change {
      case .remove(let offset, _, _): removed.insert(old.startIndex + offset)
      case .insert(let offset, _, _): inserted.insert(new.startIndex + offset)
      }
    }
    return Array(zip(old.indices.filter { !removed.contains($0) }, new.indices.filter { !inserted.contains($0) }))
  }
}
