import SpeakboardCore

/// Finds each match of a literal text in a project.
struct MatchSearch: Sendable {
  private enum Found {
    case shown([ProjectPlace])
    case withheld
  }

  /// So many files are read before the places are counted, so that a search for a common letter ends early.
  private static let batchCount = 64

  let query: LiteralQuery
  let reader: ProjectReader

  /// Stops soon after it has more than `limit` places.
  func run(limit: Int) throws(IOError) -> ProjectPlaces {
    var result = reader.files.emptyResult
    let files = reader.files.all
    for start in stride(from: 0, to: files.count, by: Self.batchCount) where result.places.count <= limit {
      guard reader.progress.goesOn(at: start, of: files.count) else { throw .stopped }
      let batch = Array(files[start...].prefix(Self.batchCount))
      let wanted = limit + 1 - result.places.count
      for found in try reader.map(batch, unread: &result.unread, work: { matches(in: $0, limit: wanted) }) {
        switch found {
        case .shown(let places): result.places += places
        case .withheld: result.withheld += 1
        }
      }
    }
    return result
  }

  private func matches(in text: ProjectText, limit: Int) -> Found? {
    let offsets = query.offsets(in: text.content, limit: limit)
    guard !offsets.isEmpty else { return nil }
    guard reader.mayShow(text.path) else { return .withheld }
    var finder = PlaceFinder(in: text)
    return .shown(offsets.map { finder.place(at: $0) })
  }
}
