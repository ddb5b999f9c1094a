/// How often each text was met. At capacity every count is halved, so what was rare or is old fades away.
package struct WordCounts: Equatable, Sendable {
  package static let capacity: Int = 10_000
  private static let greatestCount = 1_000_000

  package private(set) var counts: [String: Int] = [:]
  private(set) var total: Int = 0

  package init(_ counts: [String: Int] = [:]) { add(counts) }

  package mutating func add(_ new: [String: Int]) {
    var new = new.filter { $0.value > 0 }
    while new.count > Self.capacity { new = Self.halved(new) }
    while counts.count + new.keys.count(where: { counts[$0] == nil }) > Self.capacity {
      counts = Self.halved(counts)
      total = counts.values.reduce(0, +)
    }
    for (text, count) in new {
      let added = min(count, Self.greatestCount - counts[text, default: 0])
      counts[text, default: 0] += added
      total += added
    }
  }

  mutating func remove(where isUnwanted: (String) -> Bool) {
    counts = counts.filter { !isUnwanted($0.key) }
    total = counts.values.reduce(0, +)
  }

  func counts(startingWith start: String) -> [String: Int] {
    let wanted = Array(start.utf8)
    return counts.filter { $0.key.utf8.starts(with: wanted) }
  }

  private static func halved(_ counts: [String: Int]) -> [String: Int] {
    counts.filter { $0.value > 1 }.mapValues { $0 / 2 }
  }
}
