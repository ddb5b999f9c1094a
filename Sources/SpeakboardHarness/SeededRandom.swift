/// A linear congruential generator with its output mixed, so that a seed always gives the same run.
package struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) { state = UInt64(seed) }

  package mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return (state ^ state >> 32) &* 0x9E37_79B9_7F4A_7C15
  }

  package mutating func number(below limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }
  package mutating func pick<Item>(_ items: [Item]) -> Item { items[number(below: items.count)] }
}
