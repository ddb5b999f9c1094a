/// The words and marks of Kotlin or Java, without comments and strings.
struct CodeTokens {
  private var texts: [String] = []
  private var lines: [Int] = []
  /// For each bracket, the index of its partner.
  private var partners: [Int: Int] = [:]

  var indices: Range<Int> { texts.indices }

  init(_ code: String) {
    let bytes = Array(code.utf8)
    var open: [Int] = []
    var line = 1
    var start = 0
    while start < bytes.count {
      let end = Self.end(ofTokenAt: start, in: bytes)
      defer {
        line += bytes[start..<end].count { $0 == UInt8(ascii: "\n") }
        start = end
      }
      let isRemark = bytes[start] == UInt8(ascii: "/") && end > start + 1
      // The marks of null safety never change what a call is made on.
      guard bytes[start] > UInt8(ascii: " "), !isRemark, !"?!".utf8.contains(bytes[start]) else { continue }
      let isQuoted = "\"'".utf8.contains(bytes[start])
      if "([{".utf8.contains(bytes[start]) { open.append(texts.count) }
      if ")]}".utf8.contains(bytes[start]), let opening = open.popLast() {
        partners[opening] = texts.count
        partners[texts.count] = opening
      }
      texts.append(isQuoted ? "\"" : String(decoding: bytes[start..<end], as: UTF8.self))
      lines.append(line)
    }
  }

  /// Empty beyond either end.
  subscript(index: Int) -> String { indices.contains(index) ? texts[index] : "" }

  func line(at index: Int) -> Int { lines[index] }
  func partner(ofBracketAt index: Int) -> Int { partners[index] ?? index }
  func isWord(at index: Int) -> Bool { self[index].utf8.first.map(Self.isInWord) == true }

  /// The name in `R.id.name` or the like, if that ends at `index`.
  func resource(_ kind: String, endingAt index: Int) -> String? {
    self[index - 2] == kind && self[index - 1] == "." && self[index - 4].hasPrefix("R") ? self[index] : nil
  }

  private static func isInWord(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "_", "\u{80}"...: true
    default: false
    }
  }

  private static func end(ofTokenAt start: Int, in bytes: [UInt8]) -> Int {
    if isInWord(bytes[start]) { return bytes[start...].firstIndex { !isInWord($0) } ?? bytes.count }
    guard "/\"'".utf8.contains(bytes[start]) else { return start + 1 }
    for (opening, closing) in [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")] {
      guard bytes[start...].starts(with: opening.utf8) else { continue }
      let isShort = opening.utf8.count == 1
      var index = start + opening.utf8.count
      while index < bytes.count, !bytes[index...].starts(with: closing.utf8) {
        if isShort, bytes[index] == UInt8(ascii: "\n") { return index }
        index += isShort && bytes[index] == UInt8(ascii: "\\") ? 2 : 1
      }
      return min(index + closing.utf8.count, bytes.count)
    }
    return start + 1
  }
}
