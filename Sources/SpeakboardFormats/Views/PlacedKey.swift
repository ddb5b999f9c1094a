import SpeakboardCore

/// A key, or a spacer, with its frame on the screen.
struct PlacedKey {
  /// Tops that are closer than this share a row.
  static let rowTolerance: Double = 8

  var key: Key?
  var frame: View.Frame
  /// The left edge of the scroll view that holds it. What scrolls out of sight is still read with its neighbours.
  var scroller: Double?

  static func rows(of keys: [PlacedKey], isRightToLeft: Bool) -> [[Key?]] {
    var rows: [[PlacedKey]] = []
    for key in keys.sorted(by: { $0.frame.y < $1.frame.y }) {
      if let top = rows.last?.first?.frame.y, key.frame.y - top < rowTolerance {
        rows[rows.count - 1].append(key)
      } else {
        rows.append([key])
      }
    }
    rows = rows.map { row in
      row.sorted { ($0.scroller ?? $0.frame.x, $0.frame.x) < ($1.scroller ?? $1.frame.x, $1.frame.x) }
    }
    let widths = keys.map(\.frame.width).sorted()
    let unit = max(widths.dropFirst(widths.count / 2).first ?? 1, 1)
    for index in rows.indices.dropFirst() { rows[index] = withGaps(rows[index], under: rows[index - 1]) }
    return rows.map { row in
      let row = row.map { placed in
        var key = placed.key
        key?.width = min(max((placed.frame.width / unit * 2).rounded() / 2, 0.5), 20)
        return key
      }
      return isRightToLeft ? row.reversed() : row
    }.filter { $0.contains { $0 != nil } }
  }

  /// In a grid, an empty place is a spacer, which keeps a number pad's 0 under its 8.
  private static func withGaps(_ row: [PlacedKey], under above: [PlacedKey]) -> [PlacedKey] {
    func isAligned(_ key: PlacedKey, _ other: PlacedKey) -> Bool {
      abs(key.frame.x - other.frame.x) < rowTolerance && abs(key.frame.width - other.frame.width) < rowTolerance
    }
    guard row.count < above.count, above.count <= 20, row.allSatisfy({ key in above.contains { isAligned(key, $0) } }),
      let last = row.last
    else { return row }
    let gaps = above.filter { other in other.frame.x < last.frame.x && !row.contains { isAligned($0, other) } }
    return (row + gaps.map { PlacedKey(key: nil, frame: $0.frame) }).sorted { $0.frame.x < $1.frame.x }
  }
}
