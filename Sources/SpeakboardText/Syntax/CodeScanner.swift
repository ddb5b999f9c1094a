/// Finds the comments and the strings of a text, whose brackets are no part of the code around them.
package struct CodeScanner {
  /// In bytes. A string that does not close so soon on its line is taken for a stray quote.
  private static let longestString = 4000
  private static let longestDelimiter = 16
  /// The sign before code in a string, and the brackets around that code.
  private static let interpolationMarks = Array("\\()".utf8)
  private static let templateMarks = Array("${}".utf8)
  private static let bytesBetweenReports = 1 << 16
  private static let backslash = UInt8(ascii: "\\")

  private let bytes: [UInt8]
  private let lineBreak: UInt8
  private let lineComment: [UInt8]
  /// The marks that open and close what may run over several lines.
  private var blocks: [(opening: [UInt8], closing: [UInt8])] = []
  /// False where a lone single quote belongs to code or to prose, as it does in Lisp.
  private let hasSingleQuotes: Bool

  private var isLikeC: Bool { lineComment.elementsEqual("//".utf8) }

  package init(_ buffer: TextBuffer, syntax: Syntax) {
    bytes = Array(buffer.bytes(in: buffer.whole))
    lineBreak = buffer.lineBreak
    lineComment = Array((syntax.lineComment ?? "").utf8)
    hasSingleQuotes = syntax.kind.isReadByLine && ![";", "(*", "%"].contains(syntax.commentMarks.first)
    if let block = syntax.blockComment { blocks.append((Array(block.opening.utf8), Array(block.closing.utf8))) }
    if syntax.kind == .code { blocks += ["\"\"\"", "'''"].map { (Array($0.utf8), Array($0.utf8)) } }
  }

  /// The comments and strings in order. Comments on lines that follow one another are one range.
  package func asides(progress: JobProgress) -> [Range<Int>] {
    let starts = Set([lineComment.first].compactMap(\.self) + blocks.map { $0.opening[0] } + "\"'`\\R".utf8)
    let mayStart = (0...UInt8.max).map(starts.contains)
    var found: [Range<Int>] = []
    var offset = 0
    while offset < bytes.count {
      if offset.isMultiple(of: Self.bytesBetweenReports), !progress.goesOn(at: offset, of: bytes.count) { break }
      guard mayStart[Int(bytes[offset])], let end = endOfAside(at: offset) else {
        offset += 1
        continue
      }
      found.append(offset..<end)
      offset = end
    }
    return found
  }

  private func endOfAside(at start: Int) -> Int? {
    if start > 0, bytes[start - 1] == Self.backslash { return nil }
    // Outside a string, an escaped bracket is part of a regular expression.
    if isLikeC, bytes[start] == Self.backslash { return start + 1 < bytes.count ? start + 2 : nil }
    if let block = blocks.first(where: { bytes[start...].starts(with: $0.opening) }) {
      return bytes[(start + block.opening.count)...].firstRange(of: block.closing)?.upperBound
    }
    if isLikeC, let end = endOfRawString(at: start) ?? endOfRegularExpression(at: start) { return end }
    if let end = endOfString(at: start) { return end }
    guard startsComment(at: start) else { return nil }
    var end = lineEnd(after: start)
    while let next = bytes[end...].dropFirst().firstIndex(where: { $0 != .space && $0 != .tab }),
      startsComment(at: next)
    {
      end = lineEnd(after: next)
    }
    return end
  }

  private func lineEnd(after offset: Int) -> Int { bytes[offset...].firstIndex(of: lineBreak) ?? bytes.count }

  private func startsComment(at start: Int) -> Bool {
    guard !lineComment.isEmpty, bytes[start...].starts(with: lineComment) else { return false }
    // The shell's $# and ${#list}, and the slashes of an address, start no comment.
    return start == 0 || !"${:".utf8.contains(bytes[start - 1])
  }

  /// C++ writes one as R"x(text)x", with a short word of the writer's choice for x.
  private func endOfRawString(at start: Int) -> Int? {
    guard bytes[start...].starts(with: "R\"".utf8) else { return nil }
    let word = bytes[(start + 2)...].prefix(Self.longestDelimiter).prefix { !"()\" \\\n".utf8.contains($0) }
    guard bytes[word.endIndex...].first == UInt8(ascii: "(") else { return nil }
    return bytes[word.endIndex...].firstRange(of: Array(")".utf8) + word + "\"".utf8)?.upperBound
  }

  /// A slash divides only after a value. Where a value is due, it starts a regular expression.
  private func endOfRegularExpression(at start: Int) -> Int? {
    let slash = UInt8(ascii: "/")
    guard bytes[start] == slash, !bytes[start...].starts(with: lineComment) else { return nil }
    let before = bytes[..<start].suffix(Self.longestDelimiter).reversed().drop { $0 == .space }
    guard before.first.map("(,=:[!&|?".utf8.contains) == true || before.starts(with: "return".utf8.reversed()) else {
      return nil
    }
    var isInSet = false
    var end = start + 1
    while end < min(bytes.count, start + Self.longestString), bytes[end] != lineBreak {
      if bytes[end] == slash, !isInSet { return end + 1 }
      if bytes[end] == UInt8(ascii: "[") { isInSet = true }
      if bytes[end] == UInt8(ascii: "]") { isInSet = false }
      end += bytes[end] == Self.backslash ? 2 : 1
    }
    return nil
  }

  /// Swift and JavaScript put code into a string, with strings of its own, between a sign and a pair of brackets.
  private func endOfInterpolation(at start: Int, quote: UInt8) -> Int? {
    let marks = quote == UInt8(ascii: "`") ? Self.templateMarks : Self.interpolationMarks
    guard isLikeC, bytes[start...].starts(with: marks.prefix(2)) else { return nil }
    var depth = 0
    var isInString = false
    for (end, byte) in zip(start..., bytes[start...].prefix(Self.longestString)) {
      if byte == lineBreak { return nil }
      if byte == quote, bytes[end - 1] != Self.backslash { isInString.toggle() }
      if !isInString, byte == marks[1] { depth += 1 }
      guard !isInString, byte == marks[2] else { continue }
      depth -= 1
      if depth == 0 { return end + 1 }
    }
    return nil
  }

  /// As in C++'s 1'000. The 8 of u8'a' is no number.
  private func partsDigits(at offset: Int) -> Bool {
    let word = bytes[..<offset].suffix(Self.longestDelimiter).reversed().prefix { $0.isASCIILetter || $0.isASCIIDigit }
    return isLikeC && bytes[offset] == UInt8(ascii: "'") && Array(word).last?.isASCIIDigit == true
  }

  private func endOfString(at start: Int) -> Int? {
    let quote = bytes[start]
    guard "\"'`".utf8.contains(quote), !partsDigits(at: start) else { return nil }
    var end = start + 1
    while end < min(bytes.count, start + Self.longestString), bytes[end] != lineBreak, bytes[end] != quote {
      end = endOfInterpolation(at: end, quote: quote) ?? end + (bytes[end] == Self.backslash ? 2 : 1)
    }
    guard end < bytes.count, bytes[end] == quote else { return nil }
    guard quote == UInt8(ascii: "'"), end > start + 2 else { return end + 1 }
    // Before a letter, the second quote is an apostrophe, or starts another of Rust's lifetimes.
    let isBeforeLetter = end + 1 < bytes.count && bytes[end + 1].isASCIILetter
    return hasSingleQuotes && !isBeforeLetter ? end + 1 : nil
  }
}
