import SpeakboardText

/// Looks in one direction for the nearest misspelt word, doubled word or slip.
struct MistakeSearch {
  enum Mistake {
    case misspelt(String)
    case doubled(String)
    case slip(Slip)
  }

  typealias Stop = (offset: Int, mistake: Mistake)

  /// In bytes. Slips are sought each time that this much has been passed, so that a near one is found quickly.
  private static let stride = 32_768

  let buffer: TextBuffer
  let isBackward: Bool
  /// Nil where the text is not prose.
  let proofreader: Proofreader?
  let progress: JobProgress
  let isMisspelt: (String) -> Bool
  var verdicts: [String: Bool] = [:]

  /// From the caret to the end of the text. A slip at the caret counts only with `takesSlipAtCaret`.
  mutating func nearest(to caret: Int, takesSlipAtCaret: Bool) -> Stop? {
    let slipStart = isBackward || takesSlipAtCaret ? caret : caret + 1
    return nearest(from: caret, to: isBackward ? 0 : buffer.count, slipStart: slipStart)
  }

  /// From the other end of the text, as far as the caret.
  mutating func nearestAfterWrapping(to caret: Int) -> Stop? {
    let start = isBackward ? buffer.count : 0
    if !isBackward, let mistake = wordMistake(at: start) { return (start, mistake) }
    return nearest(from: start, to: isBackward ? max(caret - 1, 0) : min(caret + 1, buffer.count), slipStart: start)
  }

  /// The end of the previous word, if `word` repeats that word within one paragraph.
  static func endOfTwin(of word: Range<Int>, in buffer: TextBuffer) -> Int? {
    let end = buffer.skip(from: word.lowerBound, downTo: 0, while: \.isBlank)
    // Comparing the two words' last bytes is cheap, and rules out nearly every pair.
    guard end < word.lowerBound, end >= word.count, buffer[end - 1] | 0x20 == buffer[word.upperBound - 1] | 0x20 else {
      return nil
    }
    let text = buffer.string(in: word)
    guard text.allSatisfy(\.isLetter), buffer.lineBreakCount(in: end..<word.lowerBound) <= 1 else { return nil }
    let isTwin = buffer.string(in: buffer.word(at: end)).lowercased() == text.lowercased()
    return isTwin && !buffer.conventions.language.mayDouble(text) ? end : nil
  }

  private mutating func nearest(from start: Int, to limit: Int, slipStart: Int) -> Stop? {
    var offset = start
    var proofread = slipStart
    while isBackward ? offset > limit : offset < limit, progress.goesOn(at: abs(offset - start), of: buffer.count) {
      offset = isBackward ? buffer.previousWordStop(before: offset) : buffer.nextWordStop(after: offset)
      if let mistake = wordMistake(at: offset) {
        // Where a word is also a slip, its spelling comes first.
        return slip(from: proofread, to: isBackward ? offset + 1 : offset) ?? (offset, mistake)
      }
      guard abs(offset - proofread) >= Self.stride else { continue }
      if let stop = slip(from: proofread, to: offset) { return stop }
      proofread = offset
    }
    return slip(from: proofread, to: offset)
  }

  private func slip(from start: Int, to end: Int) -> Stop? {
    let range = isBackward ? min(end, start)..<start : start..<max(start, end)
    let slip = proofreader?.nearestSlip(in: range, of: buffer, isBackward: isBackward, progress: progress)
    return slip.map { ($0.range.lowerBound, .slip($0)) }
  }

  private mutating func wordMistake(at offset: Int) -> Mistake? {
    guard buffer.isInWord(offset) else { return nil }
    let range = buffer.word(at: offset)
    let word = buffer.string(in: range)
    if Self.endOfTwin(of: range, in: buffer) != nil { return .doubled(word) }
    let isWrong = verdicts[word] ?? isMisspelt(word)
    verdicts[word] = isWrong
    return isWrong && !isInAddress(offset) ? .misspelt(word) : nil
  }

  private func isInAddress(_ offset: Int) -> Bool {
    let start = buffer.skip(from: offset, downTo: max(offset - 200, 0)) { !$0.isBlank }
    // Markdown's address follows the link's words, or its label.
    let before = buffer.string(in: buffer.scalarStart(start - 3)..<offset)
    if before.hasPrefix("]: ") || before.contains(/\]\([^)]*$/) { return true }
    let unbroken = buffer.string(in: start..<buffer.skip(from: offset, upTo: offset + 200) { !$0.isBlank })
    let token = unbroken.replacing(/\]\([^)]*/, with: "")
    return ["://", "www.", "@"].contains { token.contains($0) }
  }
}
