import SpeakboardNarration
import SpeakboardText

/// Pairs round, square and curly brackets.
package enum Brackets {
  private static let closers: [UInt8: UInt8] = Dictionary(uniqueKeysWithValues: zip("([{".utf8, ")]}".utf8))
  private static let openers: [UInt8: UInt8] = Dictionary(uniqueKeysWithValues: closers.map { ($0.value, $0.key) })

  /// Goes from the bracket at or before the caret, or else the next one on the line, to its partner.
  package static func goToPartner(in document: inout Document, syntax: Syntax, _ environment: Environment) -> [Event] {
    let buffer = document.buffer
    let caret = document.caret
    let places = [caret, caret - 1] + Array(caret..<buffer.lineEnd(at: caret, reach: Document.longLine))
    let origin = places.first { buffer.whole.contains($0) && partner(of: buffer[$0]) != nil }
    guard let origin else { return [.refuse(.noBracket)] }
    guard let found = partner(ofBracketAt: origin, in: buffer, syntax: syntax, environment.progress) else {
      return [.refuse(.unmatchedBracket)]
    }
    document.jump(to: found)
    let bracket = Event.say(document.contentAtCaret)
    let line = buffer.lineNumber(at: found)
    guard line != buffer.lineNumber(at: origin) else { return [bracket] }
    return [bracket, .say(.atLine, ["line": .number(line), "text": document.lineContent(environment.style)])]
  }

  private static func partner(of bracket: UInt8) -> UInt8? { closers[bracket] ?? openers[bracket] }

  /// A bracket in a comment or a string has its partner there. Any other has it outside them all.
  private static func partner(ofBracketAt origin: Int, in buffer: TextBuffer, syntax: Syntax, _ progress: JobProgress)
    -> Int?
  {
    let asides = CodeScanner(buffer, syntax: syntax).asides(progress: progress)
    func aside(at offset: Int) -> Range<Int>? {
      asides[asides.partitionPoint { $0.upperBound > offset }...].first.flatMap { $0.contains(offset) ? $0 : nil }
    }
    let bracket = buffer[origin]
    let partner = partner(of: bracket)
    let step = closers[bracket] == nil ? -1 : 1
    let own = aside(at: origin)
    let scope = own ?? buffer.whole
    var depth = 0
    for offset in stride(from: origin, to: step < 0 ? scope.lowerBound - 1 : scope.upperBound, by: step) {
      let byte = buffer[offset]
      guard byte == bracket || byte == partner, aside(at: offset) == own else { continue }
      depth += byte == bracket ? 1 : -1
      if depth == 0 { return offset }
      guard progress.goesOn(at: abs(offset - origin), of: step < 0 ? origin : buffer.count - origin) else { break }
    }
    return nil
  }
}
