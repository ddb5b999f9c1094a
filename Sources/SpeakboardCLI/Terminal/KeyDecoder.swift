import SpeakboardCore

/// Turns a terminal's bytes into keystrokes, however they are split across reads.
struct KeyDecoder {
  private static let escape: UInt8 = 0x1B
  private static let backspace: UInt8 = 0x08
  private static let tab: UInt8 = 0x09
  private static let delete: UInt8 = 0x7F
  private static let pasteEnd = Array("\u{1B}[201~".utf8)
  /// Seconds to wait for more after a lone Escape.
  private static let escapeWait = 0.05
  /// Seconds to wait for the rest of any other sequence.
  private static let sequenceWait = 0.5
  /// Seconds to wait for the rest of a paste.
  private static let pasteWait = 5.0

  /// Every byte is meant for a program, so each is kept in the spelling of a key or a report.
  /// A lone Escape that has been sent is never joined to bytes that come later.
  private let isRelaying: Bool
  /// The terminal's Backspace sends the byte for delete, so the byte for backspace means Control Backspace.
  private let erasesWithDelete: Bool
  private var spelling: [UInt8] = []
  private var pending: ArraySlice<UInt8> = []
  /// What has come of a paste that has not ended.
  private var paste: [UInt8]?
  private var lastArrival = 0.0
  private var followsReturn = false
  private var isAtStart: Bool
  /// A lone Escape has been reported as a key, but the rest of its sequence may still come over a slow line.
  private var hasGivenUpOnEscape = false
  /// The pending Escape was reported already, and has been put back to join the late rest of its sequence.
  private var isEscapeRestored = false

  /// When `flush` is due, if bytes are waiting for more.
  var deadline: Double? {
    if paste != nil { return lastArrival + Self.pasteWait }
    if pending.isEmpty { return nil }
    if pending == [Self.escape] { return lastArrival + Self.escapeWait }
    return lastArrival + Self.sequenceWait
  }

  init(isRelaying: Bool = false, erasesWithDelete: Bool = false) {
    self.isRelaying = isRelaying
    self.erasesWithDelete = erasesWithDelete
    isAtStart = !isRelaying
  }

  mutating func decode(_ bytes: [UInt8], at time: Double) -> [Keystroke] {
    if hasGivenUpOnEscape, time - lastArrival < Self.sequenceWait, KeySequence.isIntroducer(bytes.first) {
      pending = [Self.escape]
      isEscapeRestored = true
    }
    hasGivenUpOnEscape = false
    var arrived = bytes[...]
    // A file of keystrokes may have been saved with a byte-order mark.
    if isAtStart { arrived = ByteOrderMark.utf8.removed(from: arrived) }
    isAtStart = false
    // A new array, so that the bytes already taken are freed.
    pending = Array(pending + arrived)[...]
    lastArrival = time
    return take(isFinal: false)
  }

  /// Decodes the bytes that are waiting, without waiting for the rest of a sequence.
  mutating func flush() -> [Keystroke] {
    hasGivenUpOnEscape = !isRelaying && paste == nil && pending == [Self.escape]
    return take(isFinal: true)
  }

  private mutating func take(isFinal: Bool) -> [Keystroke] {
    var keys: [Keystroke] = []
    while let next = isRelaying ? nextSpelledKeys(isFinal: isFinal) : nextKeys(isFinal: isFinal) { keys += next }
    return keys
  }

  private mutating func nextSpelledKeys(isFinal: Bool) -> [Keystroke]? {
    let before = pending
    let report = paste == nil && pending.first == Self.escape ? TerminalReport(pending.dropFirst()) : .none
    if report == .incomplete, !isFinal { return nil }
    var keys: [Keystroke]? = []
    if case .whole(let length) = report { pending.removeFirst(1 + length) } else { keys = nextKeys(isFinal: isFinal) }
    spelling += before.prefix(before.count - pending.count)
    guard let keys, paste == nil else { return keys }
    defer { spelling = [] }
    // Several keys at once are plain text, which needs no recorded spelling.
    guard keys.count <= 1 else { return keys }
    var key = keys.first ?? Keystroke(.report)
    key.spelling.bytes = spelling
    return [key]
  }

  /// Nil if more bytes are needed.
  private mutating func nextKeys(isFinal: Bool) -> [Keystroke]? {
    if paste != nil { return restOfPaste(isFinal: isFinal) }
    guard let first = pending.first else { return nil }
    let isSecondHalfOfLineEnd = followsReturn && first == .lineFeed
    followsReturn = first == .carriageReturn
    if first == Self.escape { return escaped(isFinal: isFinal) }
    guard KeySequence.isControl(first) else { return text(isFinal: isFinal) }
    pending.removeFirst()
    if first == Self.backspace, erasesWithDelete { return [Keystroke(.named(.backspace), .control)] }
    return isSecondHalfOfLineEnd ? [] : [KeySequence.key(forControl: first)]
  }

  private mutating func escaped(isFinal: Bool) -> [Keystroke]? {
    let rest = pending.dropFirst()
    let sequence = KeySequence(rest)
    let needsMore = rest.isEmpty || sequence == .incomplete
    if needsMore, !isFinal { return nil }
    let wasRestored = isEscapeRestored
    isEscapeRestored = false
    if wasRestored, !sequence.isRecognized {
      // The bytes after the restored Escape were typed, and are no sequence, so that Escape is dropped again.
      pending = rest
      return []
    }
    switch sequence {
    case .key(let key, let length):
      pending = rest.dropFirst(length)
      guard let key else { return [] }
      return [key]
    case .pasteStart(let length):
      pending = rest.dropFirst(length)
      paste = []
      return []
    case .incomplete where rest.count > 1:
      pending = []
      return [Keystroke(.unknown)]
    case .incomplete, .none:
      return withAlt(rest, isFinal: isFinal)
    }
  }

  /// Escape before a character means Alt.
  private mutating func withAlt(_ rest: ArraySlice<UInt8>, isFinal: Bool) -> [Keystroke]? {
    guard let next = rest.first else { return loneEscape() }
    let code: Keystroke.Code
    switch next {
    // The Linux console sends Shift+Tab as Escape and Tab. Any other control is a key of its own.
    case Self.tab, Self.delete: code = KeySequence.key(forControl: next).code
    case ..<0x20: return loneEscape()
    case ..<0x80: code = .character(Character(Unicode.Scalar(next)))
    default: return nonASCIIWithAlt(rest, isFinal: isFinal)
    }
    pending = rest.dropFirst()
    return [Keystroke(code, .alt)]
  }

  private mutating func nonASCIIWithAlt(_ rest: ArraySlice<UInt8>, isFinal: Bool) -> [Keystroke]? {
    let length = UTF8.length(startingWith: rest[rest.startIndex])
    let bytes = rest.prefix(length)
    let needsMore = bytes.count < length && bytes.dropFirst().allSatisfy(UTF8.isContinuation)
    if needsMore, !isFinal { return nil }
    guard let character = String(validating: bytes, as: UTF8.self)?.first else { return loneEscape() }
    pending = rest.dropFirst(length)
    return [Keystroke(.character(character), .alt)]
  }

  private mutating func loneEscape() -> [Keystroke] {
    pending.removeFirst()
    return [Keystroke(.named(.escape))]
  }

  /// Scalars that arrive together and make one character are one key.
  private mutating func text(isFinal: Bool) -> [Keystroke]? {
    var scalars = String.UnicodeScalarView()
    while let first = pending.first, !KeySequence.isControl(first) {
      let bytes = pending.prefix(UTF8.length(startingWith: first))
      guard let scalar = String(validating: bytes, as: UTF8.self)?.unicodeScalars.first else { break }
      scalars.append(scalar)
      pending = pending.dropFirst(bytes.count)
    }
    if scalars.isEmpty { return invalidText(isFinal: isFinal) }
    return String(scalars).map { Keystroke(.character($0)) }
  }

  /// Takes bytes that are not UTF-8 as one unknown key. Nil if more bytes could still complete a character.
  private mutating func invalidText(isFinal: Bool) -> [Keystroke]? {
    guard let first = pending.first else { return nil }
    let length = 1 + pending.dropFirst().prefix(3).prefix(while: UTF8.isContinuation).count
    let needsMore = length == pending.count && length < UTF8.length(startingWith: first)
    if needsMore, !isFinal { return nil }
    pending = pending.dropFirst(length)
    return [Keystroke(.unknown)]
  }

  private mutating func restOfPaste(isFinal: Bool) -> [Keystroke]? {
    let end = pending.indices.first { pending[$0] == Self.escape && pending[$0...].starts(with: Self.pasteEnd) }
    if let end {
      moveToPaste(count: end - pending.startIndex)
      pending.removeFirst(Self.pasteEnd.count)
    } else if isFinal {
      moveToPaste(count: pending.count)
    } else {
      // The last few bytes may be the start of the end mark.
      moveToPaste(count: max(pending.count - (Self.pasteEnd.count - 1), 0))
      return nil
    }
    let pasted = paste.take() ?? []
    return [Keystroke(paste: String(keeping: pasted))]
  }

  private mutating func moveToPaste(count: Int) {
    paste?.append(contentsOf: pending.prefix(count))
    pending = pending.dropFirst(count)
  }
}
