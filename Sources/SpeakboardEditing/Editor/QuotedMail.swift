import SpeakboardNarration
import SpeakboardText

/// Says mail without the signs that quote it, and says how deep the quotation is wherever that changes.
struct QuotedMail {
  let buffer: TextBuffer

  func depth(at offset: Int) -> Int { Quotation(ofLineAt: lineStart(at: offset), in: buffer).depth }

  /// Nil if neither the range nor what was heard before it is quoted.
  func content(of range: Range<Int>, after knownDepth: Int) -> Content? {
    var runs: [(depth: Int, range: Range<Int>, hidden: Set<Int>)] = []
    var start: Int? = lineStart(at: range.lowerBound)
    while let line = start, line < range.upperBound || runs.isEmpty {
      let quotation = Quotation(ofLineAt: line, in: buffer)
      let end = buffer.lineEnd(at: max(line, range.lowerBound), reach: range.count)
      let own = (line..<end).clamped(to: range)
      if runs.last?.depth != quotation.depth { runs.append((quotation.depth, own, [])) }
      let runStart = runs[runs.count - 1].range.lowerBound
      runs[runs.count - 1].range = runStart..<own.upperBound
      runs[runs.count - 1].hidden.formUnion((line..<line + quotation.length).clamped(to: own).map { $0 - runStart })
      start = end < range.upperBound ? buffer.nextLineStart(after: end) : nil
    }
    guard knownDepth > 0 || runs.contains(where: { $0.depth > 0 }) else { return nil }
    var depth = knownDepth
    let parts = runs.flatMap { run in
      let change = exchange(&depth, with: run.depth) == run.depth ? [] : [Self.content(ofDepth: run.depth)]
      return change + [words(in: run.range, without: run.hidden)]
    }
    return parts.count == 1 ? parts[0] : .list(parts)
  }

  /// Whether the range holds nothing but the signs of quotations.
  func isBlank(_ range: Range<Int>) -> Bool {
    depth(at: range.lowerBound) > 0 && range.lowerBound == lineStart(at: range.lowerBound)
      && buffer.bytes(in: range).allSatisfy { $0.isBlank || $0 == UInt8(ascii: ">") }
  }

  private static func content(ofDepth depth: Int) -> Content {
    depth == 0 ? .phrase(.notQuoted) : depth == 1 ? .phrase(.quoted) : .counted(.quotedDeeper, depth)
  }

  private func lineStart(at offset: Int) -> Int { buffer.lineStart(at: offset, reach: Document.longLine) }

  private func words(in range: Range<Int>, without hidden: Set<Int>) -> Content {
    if isBlank(range) { return .phrase(.blank) }
    return hidden.isEmpty ? .text(buffer.string(in: range)) : .prose(buffer.string(in: range), hidden: hidden)
  }
}
