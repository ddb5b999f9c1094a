/// Compares long lists in near linear time, by splitting them at the items that occur once in each.
///
/// Equal items are given the same number first, so that each item is hashed only once.
struct LongComparison {
  /// How often an item occurs in the stretch that is being looked at.
  private struct Tally {
    var inOld: Int32 = 0
    var inNew: Int32 = 0
    var lastPlaceInNew = 0

    var isShared: Bool { inOld > 0 && inNew > 0 }
    var isUnique: Bool { inOld == 1 && inNew == 1 }
  }

  /// The most times that lists are split at their unique items. What is left after that counts as one difference.
  private static let mostRounds = 8

  private let old: [Int]
  private let new: [Int]
  private let progress: JobProgress
  /// By an item's number. All are zero between two stretches.
  private var tallies: [Tally]

  /// Nil if `progress` was stopped.
  init?<Item: Hashable>(from oldItems: [Item], to newItems: [Item], progress: JobProgress) {
    var numbers = [Item: Int](minimumCapacity: oldItems.count)
    var numbered: [Int] = []
    for item in [oldItems, newItems].joined() {
      if progress.isStopped(afterItems: numbered.count) { return nil }
      let number = numbers[item] ?? numbers.count
      if number == numbers.count { numbers[item] = number }
      numbered.append(number)
    }
    old = Array(numbered.prefix(oldItems.count))
    new = Array(numbered.suffix(newItems.count))
    tallies = Array(repeating: Tally(), count: numbers.count)
    self.progress = progress
  }

  mutating func differences(in stretch: Difference, round: Int = 0) -> [Difference] {
    let rest = stretch.trimmed(old, new)
    if rest.isEmpty { return [] }
    if rest.old.isEmpty || rest.new.isEmpty || round == Self.mostRounds || progress.isStopped { return [rest] }
    tally(rest)
    let pairs = rest.isShort ? exactPairs(in: rest) : uniquePairs(in: rest)
    clearTallies(of: rest)
    let gaps = rest.gaps(around: pairs)
    if rest.isShort || pairs.isEmpty { return gaps }
    return gaps.flatMap { differences(in: $0, round: round + 1) }
  }

  private mutating func tally(_ stretch: Difference) {
    for place in stretch.old { tallies[old[place]].inOld += 1 }
    for place in stretch.new {
      tallies[new[place]].inNew += 1
      tallies[new[place]].lastPlaceInNew = place
    }
  }

  private mutating func clearTallies(of stretch: Difference) {
    for number in old[stretch.old] { tallies[number] = Tally() }
    for number in new[stretch.new] { tallies[number] = Tally() }
  }

  /// Items that one side lacks can make no pair. They are left out, since they are what makes an exact comparison slow.
  private func exactPairs(in stretch: Difference) -> [Difference.Pair] {
    let oldPlaces = stretch.old.filter { tallies[old[$0]].isShared }
    let newPlaces = stretch.new.filter { tallies[new[$0]].isShared }
    let pairs = Difference.exactPairs(oldPlaces.map { old[$0] }[...], newPlaces.map { new[$0] }[...])
    return pairs.map { (oldPlaces[$0.old], newPlaces[$0.new]) }
  }

  /// The longest chain of items that occur once on each side, in the same order.
  private func uniquePairs(in stretch: Difference) -> [Difference.Pair] {
    var links: [(pair: Difference.Pair, previous: Int?)] = []
    // For each chain length, the chain that ends earliest in the new list.
    var ends: [(link: Int, placeInNew: Int)] = []
    for place in stretch.old {
      if progress.isStopped(afterItems: place) { return [] }
      let tally = tallies[old[place]]
      guard tally.isUnique else { continue }
      let end = (link: links.count, placeInNew: tally.lastPlaceInNew)
      let length = ends.partitionPoint { $0.placeInNew > end.placeInNew }
      links.append(((place, end.placeInNew), length == 0 ? nil : ends[length - 1].link))
      if length == ends.count { ends.append(end) } else { ends[length] = end }
    }
    guard let last = ends.last else { return [] }
    return sequence(first: last.link) { links[$0].previous }.map { links[$0].pair }.reversed()
  }
}

extension JobProgress {
  /// Looks only now and then, since looking takes a lock.
  func isStopped(afterItems count: Int) -> Bool { count.isMultiple(of: 1024) && isStopped }
}
