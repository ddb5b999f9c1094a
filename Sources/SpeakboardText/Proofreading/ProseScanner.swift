/// Cuts a paragraph into tokens. It leaves out the marks of emphasis and links, which plain text borrows too.
struct ProseScanner {
  private static let markupStarts = Array("`*_[<\\".utf8)
  private static let backquote = UInt8(ascii: "`")

  private let bytes: [UInt8]
  private let start: Int
  private var isHidden: [Bool]

  static func tokens(in range: Range<Int>, of buffer: TextBuffer) -> [ProseToken] {
    let scanner = ProseScanner(buffer.bytes(in: range), at: range.lowerBound)
    var tokens: [ProseToken] = []
    var index = 0
    while index < range.count {
      if !scanner.isHidden[index] {
        let (kind, end) = scanner.run(at: index)
        tokens.append(scanner.token(kind, index..<end))
        index = end
      } else if let end = scanner.endOfCodeOrTag(at: index) {
        // Its marks and spaces are not the prose's, so it stands as one word.
        tokens.append(
          ProseToken(kind: .word, text: "", range: (index..<end).shifted(by: scanner.start), isLiteral: true))
        index = end
      } else {
        index = scanner.end(ofRunAt: index) { scanner.isHidden[$0] && scanner.bytes[$0] != backquote }
      }
    }
    return tokens
  }

  private init(_ text: ArraySlice<UInt8>, at start: Int) {
    bytes = Array(text)
    self.start = start
    isHidden = Array(repeating: false, count: text.count)
    guard Self.markupStarts.contains(where: { text.firstOffset(of: $0) != nil }),
      let valid = String(validating: text, as: UTF8.self)
    else { return }
    for mark in Markup.marked(valid).marks?.all ?? [] where mark.kind == .layout {
      for index in mark.range { isHidden[index] = true }
    }
  }

  private func token(_ kind: ProseToken.Kind, _ range: Range<Int>) -> ProseToken {
    ProseToken(kind: kind, text: String(decoding: bytes[range], as: UTF8.self), range: range.shifted(by: start))
  }

  private func endOfCodeOrTag(at index: Int) -> Int? {
    if bytes[index] == UInt8(ascii: "<") { return end(ofRunAt: index) { isHidden[$0] } }
    guard bytes[index] == Self.backquote else { return nil }
    func isCodeMark(_ index: Int) -> Bool { isHidden[index] && bytes[index] == Self.backquote }
    let code = end(ofRunAt: index, while: isCodeMark)
    let closing = end(ofRunAt: code) { !isCodeMark($0) }
    return end(ofRunAt: closing, while: isCodeMark)
  }

  private func end(ofRunAt index: Int, while matches: (Int) -> Bool) -> Int {
    var end = index
    while end < bytes.count, matches(end) { end += 1 }
    return end
  }

  private func run(at index: Int) -> (kind: ProseToken.Kind, end: Int) {
    let (kind, length) = scalarKind(at: index)
    let stop = UInt8(ascii: ".")
    if bytes[index] == stop { return (.mark, end(ofRunAt: index) { bytes[$0] == stop && !isHidden[$0] }) }
    var end = index + length
    while kind != .mark, end < bytes.count, !isHidden[end] {
      let next = scalarKind(at: end)
      guard next.kind == kind || (kind == .word && joinsLetters(end..<end + next.length)) else { break }
      end += next.length
    }
    return (kind, end)
  }

  private func joinsLetters(_ range: Range<Int>) -> Bool {
    guard bytes[range.lowerBound] != .space, range.upperBound < bytes.count else { return false }
    return Character(scalar(at: range.lowerBound)).joinsLetters && scalarKind(at: range.upperBound).kind == .word
  }

  private func scalarKind(at index: Int) -> (kind: ProseToken.Kind, length: Int) {
    let byte = bytes[index]
    if UTF8.isASCII(byte) { return (byte.isASCIILetter || byte.isASCIIDigit ? .word : byte.isBlank ? .gap : .mark, 1) }
    let scalar = scalar(at: index)
    let length = end(ofRunAt: index + 1) { UTF8.isContinuation(bytes[$0]) } - index
    if scalar.properties.isWhitespace { return (.gap, length) }
    guard scalar.properties.isAlphabetic || scalar.properties.isGraphemeExtend else { return (.mark, length) }
    return (Self.isUnspaced(scalar) ? .unspacedWords : .word, length)
  }

  /// Thai, Lao, Khmer, kana and Chinese characters.
  private static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0xE00...0xEFF, 0x1780...0x17FF, 0x3000...0x9FFF, 0xF900...0xFAFF, 0xFF00...0xFFEF, 0x20000...0x3FFFF: true
    default: false
    }
  }

  private func scalar(at index: Int) -> Unicode.Scalar {
    let encoded = bytes[index...].prefix(UTF8.length(startingWith: bytes[index]))
    return String(decoding: encoded, as: UTF8.self).unicodeScalars.first ?? " "
  }
}
