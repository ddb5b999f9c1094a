/// Offsets in a text that stay with their words as it is edited.
struct Pins: Sendable {
  var bookmarks: [Int] = []
  /// Where jumps started, oldest first.
  var trail: [Int] = []
  /// The places that a command's output named, by their index there.
  var errors: [Int: Int] = [:]

  mutating func move(_ destination: (Int) -> Int) {
    bookmarks = bookmarks.map(destination)
    trail = trail.map(destination)
    if !errors.isEmpty { errors = errors.mapValues(destination) }
  }
}
