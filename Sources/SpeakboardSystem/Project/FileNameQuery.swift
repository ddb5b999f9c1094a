import SpeakboardCore

/// A part of a file's path, as the user typed it.
struct FileNameQuery {
  private enum Fit: Int {
    case wholeName, nameWithoutEnding, startOfName, partOfName, partOfPath
  }

  private let part: String

  init(_ part: String) {
    self.part = part.folded
  }

  /// The paths that hold the part. Among those that fit equally well, the shorter names come first.
  func ranked(_ paths: [String]) -> [String] {
    let fitting = paths.compactMap { path in
      fit(of: path.folded).map { (order: ($0.rawValue, path.fileName.count, path.pathParts.count, path), path: path) }
    }
    return fitting.sorted { $0.order < $1.order }.map(\.path)
  }

  private func fit(of path: String) -> Fit? {
    guard part.isEmpty || path.containsBytes(of: part) else { return nil }
    if ("/" + path).hasSuffix("/" + part) { return .wholeName }
    if ("/" + path.withoutExtension).hasSuffix("/" + part) { return .nameWithoutEnding }
    if path.fileName.hasPrefix(part) { return .startOfName }
    return path.fileName.containsBytes(of: part) ? .partOfName : .partOfPath
  }
}
