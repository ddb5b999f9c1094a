/// The line that opens a block of code in Markdown.
package struct Fence: Equatable {
  private let mark: UInt8
  private let length: Int

  /// Nil unless `line`, which must have no indentation, is a fence.
  package init?(_ line: ArraySlice<UInt8>) {
    guard let first = line.first, "`~".utf8.contains(first) else { return nil }
    mark = first
    length = line.prefix { $0 == first }.count
    guard length >= 3, mark == UInt8(ascii: "~") || !line.dropFirst(length).contains(mark) else { return nil }
  }

  /// `line` must have no indentation.
  func isClosed(by line: ArraySlice<UInt8>) -> Bool {
    let marks = line.prefix { $0 == mark }
    return marks.count >= length && line[marks.endIndex...].allSatisfy(\.isBlank)
  }
}
