import SpeakboardCore

/// Turns a terminal's bytes into keystrokes, however they are split across reads.
struct KeyDecoder {
  private static let escape: UInt8 = 0x1B
  private static let pasteEnd = Array("\u{1B}[201~".utf8)
  /// Seconds to wait for the rest of a lone Escape, of any other sequence, and of a paste.
  private static let (escapeWait, sequenceWait, pasteWait) = (0.05, 0.5, 5.0)

  private var pending: ArraySlice<UInt8> = []
  private var paste: [UInt8]?
  private var lastArrival = 0.0
  private var followsReturn = false
  private var isAtStart = true
  /// Escape was given up on, and the rest of its sequence may still come over a slow line.
  private var mayBeLate = false
  private var isLate = false

  /// When `flush` is due, if bytes are waiting for more.
  var deadline: Double? {
    guard paste != nil || !pending.isEmpty else { return nil }
    return lastArrival
      + (paste != nil ? Self.pasteWait : pending == [Self.escape] ? Self.escapeWait : Self.sequenceWait)
  }

  mutating func decode(_ bytes: [UInt8], at time: Double) -> [Keystroke] {
    if exchange(&mayBeLate, with: false), time - lastArrival < Self.sequenceWait,
      bytes.first.map("[O".utf8.contains) == true
    {
      (pending, isLate) = ([Self.escape], true)
    }
    // A file of keystrokes may have been saved with a byte-order mark.
    let mark = exchange(&isAtStart, with: false) && bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
    (pending, lastArrival) = (Array(pending + bytes.dropFirst(mark))[...], time)
    return take(isFinal: false)
  }

  /// Takes what is waiting as it stands.
  mutating func flush() -> [Keystroke] {
    mayBeLate = paste == nil && pending == [Self.escape]
    return take(isFinal: true)
  }

  private mutating func take(isFinal: Bool) -> [Keystroke] {
    var keys: [Keystroke] = []
    while !pending.isEmpty || (isFinal && paste != nil),
      let next = paste == nil ? nextKeys(isFinal: isFinal) : restOfPaste(isFinal: isFinal)
    {
      keys += next
    }
    return keys
  }

  /// Nil if more bytes are needed.
  private mutating func nextKeys(isFinal: Bool) -> [Keystroke]? {
    guard let first = pending.first else { return nil }
    let wasAfterReturn = exchange(&followsReturn, with: first == 0x0D)
    if first == Self.escape { return escaped(isFinal: isFinal) }
    guard first < 0x20 || first == 0x7F else { return text(isFinal: isFinal) }
    pending.removeFirst()
    return first == 0x0A && wasAfterReturn ? [] : [KeySequence.key(forControl: first)]
  }

  private mutating func escaped(isFinal: Bool) -> [Keystroke]? {
    let rest = pending.dropFirst()
    let sequence = KeySequence(rest)
    if rest.isEmpty || sequence == .incomplete, !isFinal { return nil }
    if exchange(&isLate, with: false), sequence == .incomplete || sequence == .none || sequence.isUnknown {
      pending = rest
      return []
    }
    switch sequence {
    case .key(let key, let length):
      pending = rest.dropFirst(length)
      return key.map { [$0] } ?? []
    case .pasteStart(let length):
      (pending, paste) = (rest.dropFirst(length), [])
      return []
    case .incomplete where rest.count > 1:
      pending = []
      return [Keystroke(.unknown)]
    case .incomplete, .none:
      if let first = rest.first, first >= 0x80 { return altWithLetter(rest, isFinal: isFinal) }
      // The Linux console sends Shift+Tab as Escape and Tab. Any other control is a key of its own.
      guard let second = rest.first, (0x20...0x7F).contains(second) || second == 0x09 else {
        pending = rest
        return [Keystroke(.named(.escape))]
      }
      pending = rest.dropFirst()
      let isControl = second == 0x09 || second == 0x7F
      return [
        Keystroke(
          isControl ? KeySequence.key(forControl: second).code : .character(Character(Unicode.Scalar(second))), .alt)
      ]
    }
  }

  /// Escape, and then a character outside ASCII.
  private mutating func altWithLetter(_ rest: ArraySlice<UInt8>, isFinal: Bool) -> [Keystroke]? {
    let length = UTF8.length(startingWith: rest[rest.startIndex])
    let bytes = rest.prefix(length)
    if bytes.count < length, bytes.dropFirst().allSatisfy(UTF8.isContinuation), !isFinal { return nil }
    guard let character = String(validating: bytes, as: UTF8.self)?.first else {
      pending = rest
      return [Keystroke(.named(.escape))]
    }
    pending = rest.dropFirst(length)
    return [Keystroke(.character(character), .alt)]
  }

  /// Scalars that arrive together and make one character are one key.
  private mutating func text(isFinal: Bool) -> [Keystroke]? {
    var scalars = String.UnicodeScalarView()
    while let first = pending.first, first >= 0x20, first != 0x7F {
      let bytes = pending.prefix(UTF8.length(startingWith: first))
      guard let scalar = String(validating: bytes, as: UTF8.self)?.unicodeScalars.first else { break }
      scalars.append(scalar)
      pending = pending.dropFirst(bytes.count)
    }
    guard scalars.isEmpty, let first = pending.first else { return String(scalars).map { Keystroke(.character($0)) } }
    let length = 1 + pending.dropFirst().prefix(3).prefix(while: UTF8.isContinuation).count
    guard isFinal || length < pending.count || length >= UTF8.length(startingWith: first) else { return nil }
    pending = pending.dropFirst(length)
    return [Keystroke(.unknown)]
  }

  private mutating func restOfPaste(isFinal: Bool) -> [Keystroke]? {
    let end = pending.indices.first { pending[$0] == Self.escape && pending[$0...].starts(with: Self.pasteEnd) }
    // The last few bytes may be the start of the end mark.
    let kept = end.map { pending[..<$0] } ?? pending.dropLast(isFinal ? 0 : Self.pasteEnd.count - 1)
    paste?.append(contentsOf: kept)
    pending = pending.dropFirst(kept.count + (end == nil ? 0 : Self.pasteEnd.count))
    guard end != nil || isFinal else { return nil }
    return [Keystroke(paste: String(decoding: paste.take() ?? [], as: UTF8.self))]
  }
}
