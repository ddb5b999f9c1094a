import Foundation

/// Finds text as it was typed, which holds no line end.
struct PlainMatcher: Matcher {
  let canSpanLines: Bool = false
  private var folder: TextFolder
  /// Folded, as a C string.
  private let wanted: [CChar]
  private let replacement: String

  init(_ query: String, isExact: Bool, replacement: String) {
    folder = TextFolder(accents: !isExact, letterCase: !isExact, makesCString: true)
    wanted = folder.fold(ArraySlice(query.utf8)).bytes.map(CChar.init(truncatingIfNeeded:))
    self.replacement = replacement
  }

  mutating func scan(_ lines: Range<Int>, of buffer: TextBuffer, visit: (Change) -> Bool) {
    let length = wanted.count - 1
    guard length > 0 else { return }
    let text = folder.fold(buffer.bytes(in: lines))
    text.bytes.withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self) else { return }
      var position = 0
      while let found = strstr(start + position, wanted) {
        position = UnsafePointer(found) - start + length
        let range = text.original(position - length..<position).shifted(by: lines.lowerBound)
        guard visit(Change(range: range, text: replacement)) else { return }
      }
    }
  }
}
