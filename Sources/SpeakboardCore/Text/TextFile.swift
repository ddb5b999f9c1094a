import Foundation

/// Reads the small files that configure or describe something: settings, layouts, forms and scripts.
package enum TextFile {
  package static let megabyteLimit: Int = 16

  /// Takes a regular file, or a pipe such as a shell's `<(...)`.
  package static func data(_ path: String) throws(Refusal) -> Data {
    let descriptor = open(path.systemPath, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)
    guard descriptor >= 0 else { throw Refusal(.phrase(errno == EACCES ? .noPermission : .noFile)) }
    let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    var status = stat()
    fstat(descriptor, &status)
    let kind = status.st_mode & S_IFMT
    guard kind == S_IFREG || kind == S_IFIFO else { throw Refusal(.phrase(kind == S_IFDIR ? .isFolder : .notAFile)) }
    _ = fcntl(descriptor, F_SETFL, 0)
    let limit = megabyteLimit << 20
    guard status.st_size <= limit else { throw Refusal(.counted(.tooLarge, megabyteLimit)) }
    let data = (try? file.read(upToCount: kind == S_IFREG ? Int(status.st_size) : limit + 1)) ?? Data()
    guard data.count <= limit else { throw Refusal(.counted(.tooLarge, megabyteLimit)) }
    return data
  }

  /// UTF-8, or UTF-16 with a byte-order mark.
  package static func read(_ path: String) throws(Refusal) -> String {
    let data = try data(path)
    let isWide = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    guard let text = String(data: data, encoding: isWide ? .utf16 : .utf8), !text.utf8.contains(0) else {
      throw Refusal(.phrase(.notUnicode))
    }
    return text
  }
}

extension StringProtocol {
  /// Split at LF, CRLF or CR, keeping empty lines.
  package var lines: [String] {
    String(self).split(omittingEmptySubsequences: false) { $0.isLineEnd || $0 == "\r" }.map(String.init)
  }

  package var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }

  /// The candidate that this is most likely a slip for, if any is near enough.
  package func nearest(among candidates: some Sequence<String>) -> String? {
    let typed = Array(lowercased().prefix(100))
    let scored = candidates.map { ($0, editDistance(typed, Array($0.lowercased()))) }
    return scored.filter { $0.1 <= Swift.max(1, (typed.count + 1) / 3) }.min { $0.1 < $1.1 }?.0
  }
}

/// Insertions, deletions, replacements and swaps of neighbours each count one.
private func editDistance(_ left: [Character], _ right: [Character]) -> Int {
  var rows = [Array(0...right.count)]
  for (row, character) in left.enumerated() {
    var costs = [row + 1]
    for (column, other) in right.enumerated() {
      var cost = min(rows[row][column + 1] + 1, costs[column] + 1, rows[row][column] + (character == other ? 0 : 1))
      if row > 0, column > 0, character == right[column - 1], left[row - 1] == other {
        cost = min(cost, rows[row - 1][column - 1] + 1)
      }
      costs.append(cost)
    }
    rows.append(costs)
  }
  return rows[left.count][right.count]
}
