/// A line of code that has others indented under it.
struct Block {
  private static let closers = Set(")]}".utf8)

  /// Its first line, without indentation.
  let opening: String
  /// The index of the block that holds it.
  let parent: Int?
  private let indentation: Int
  private(set) var range: Range<Int>

  static func all(in lines: TextLines, commentMark: String?) -> [Block] {
    var blocks: [Block] = []
    var open: [Int] = []
    var above: TextLines.Line?
    for line in lines where !line.isBlank && !isComment(line, mark: commentMark) {
      let indentation = line.indentation
      let text = line.bytes.dropFirst(indentation)
      // The brace of a block may stand on a line of its own.
      let isLoneBrace = text.elementsEqual("{".utf8) && above != nil
      if let above, indentation > above.indentation || isLoneBrace,
        open.last.map({ blocks[$0].range.lowerBound < above.start }) != false
      {
        blocks.append(Block(above, parent: open.last))
        open.append(blocks.count - 1)
      }
      // A closing bracket is still part of its block, and so is what follows it, as after a long list of parameters.
      let belongs = isLoneBrace || text.first.map(closers.contains) == true
      while let last = open.last, indentation < blocks[last].indentation + (belongs ? 0 : 1) { open.removeLast() }
      for index in open { blocks[index].range = blocks[index].range.lowerBound..<line.end }
      if !belongs { above = line }
      if belongs, open.last.map({ blocks[$0].indentation == indentation }) == true { above = nil }
    }
    return blocks
  }

  private init(_ line: TextLines.Line, parent: Int?) {
    opening = line.text
    self.parent = parent
    indentation = line.indentation
    range = line.start + line.indentation..<line.end
  }

  private static func isComment(_ line: TextLines.Line, mark: String?) -> Bool {
    let text = line.bytes.drop(while: \.isBlank)
    if let mark, text.starts(with: mark.utf8) { return true }
    // C's block comments and directives.
    return mark == "//" && ["/*", "*", "#"].contains { text.starts(with: $0.utf8) }
  }
}
