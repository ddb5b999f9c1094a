/// A sequence that starts with Escape and a left bracket.
struct ControlSequence: Equatable {
  /// libvterm has room for no more numbers than this.
  private static let mostNumbers = 16
  private static let longestNumber = 4

  /// Such as the question mark of a private mode. The space in the sequence for the cursor's shape counts as one.
  let leader: Character?
  /// Digits, with semicolons and colons between them.
  let parameters: String
  let ending: Character

  var numbers: [Int] { parameters.split(separator: ";").compactMap { Int($0) } }

  /// Nil for a sequence that has punctuation among its numbers, or more or larger numbers than any screen needs.
  init?(_ body: [UInt8], ending: UInt8) {
    var rest = body[...]
    let setsCursorShape = ending == UInt8(ascii: "q") && rest.last == UInt8(ascii: " ")
    if setsCursorShape { rest.removeLast() }
    let mark = (0x3C...0x3F).contains(rest.first ?? 0) ? rest.popFirst() : nil
    leader = setsCursorShape ? " " : mark.map { Character(Unicode.Scalar($0)) }
    guard rest.allSatisfy({ (0x30...0x3B).contains($0) }) else { return nil }
    let numbers = rest.split(omittingEmptySubsequences: false) { $0 > UInt8(ascii: "9") }
    guard numbers.count <= Self.mostNumbers, numbers.allSatisfy({ $0.count <= Self.longestNumber }) else { return nil }
    parameters = String(decoding: rest, as: UTF8.self)
    self.ending = Character(Unicode.Scalar(ending))
  }
}
