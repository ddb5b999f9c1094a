import SpeakboardCore

/// Follows a program's output, to know what its terminal shows. It only prepares answers to the program's queries.
package struct ScreenModel {
  /// The endings of the sequences that move the cursor, erase, insert, scroll, or set tabs, margins and the pen.
  private static let drawingEndings = Set("@ABCDEFGHIJKLMPSTXZ`adefghjklmr")
  private static let drawingEscapes: Set<String> = ["7", "D", "E", "H", "M", "c", "(0", "(B", ")0", ")B"]
  /// Cursor keys, wrapping, left and right margins, the alternate screen and bracketed paste.
  private static let modelledModes: Set<Int> = [1, 7, 69, 1047, 1048, 1049, 2004]
  /// The controls that shift out to the second character set, and back in.
  private static let shifts: ClosedRange<UInt8> = 0x0E...0x0F
  private static let home = ControlSequence([], ending: UInt8(ascii: "H")).map(OutputFilter.Piece.control)
  private static let oldAlternateMode = 47
  /// Ends with a harmless control sequence, since only after one does libvterm fit a saved cursor to a smaller screen.
  private static let restoreCursor = "\u{1B}8\u{1B}[0n"

  package private(set) var modes: TerminalModes = TerminalModes()
  private let terminal: VTerm
  private var filter = OutputFilter()
  private var lastCharacter: Character?
  private var hasJustGoneHome = false
  /// The screen as it was when the frame that is being drawn began, until it is taken.
  private var screenBeforeFrame: TerminalScreen?
  private var answers = ""

  package var screen: TerminalScreen {
    var screen = terminal.canvas.snapshot
    screen.isCursorVisible = modes.isCursorVisible
    return screen
  }

  package init(size: Size) throws(IOError) {
    terminal = try VTerm(size: Self.bounded(size))
  }

  /// What a terminal would have answered to the last output.
  package var lastAnswers: [UInt8] { Array(answers.utf8) }

  /// What the last output has made of the screen. In the middle of a frame, that is the last whole frame too.
  package mutating func takeSteps(typing: TerminalScreen.Typing) -> [TerminalStep] {
    var now = screen
    now.typing = typing
    guard modes.isInFrame else { return [.screen(now)] }
    screenBeforeFrame?.typing = typing
    return [screenBeforeFrame.take().map(TerminalStep.screen), .unfinishedFrame(now)].compactMap(\.self)
  }

  package mutating func handle(_ output: [UInt8]) {
    answers = ""
    for piece in filter.split(output) {
      switch piece {
      case .text(let bytes):
        terminal.write(bytes)
        if let shift = bytes.last(where: Self.shifts.contains) { modes.isShiftedOut = shift == Self.shifts.lowerBound }
        let end = String(decoding: bytes.suffix(16), as: UTF8.self).unicodeScalars
        if let base = end.last(where: { !$0.properties.isGraphemeExtend }) { lastCharacter = Character(base) }
      case .escape(let escape): handle(escape: escape)
      case .control(let sequence): handle(sequence)
      case .command(let command): handle(command: command)
      }
      hasJustGoneHome = piece == Self.home
    }
    modes.hasPen = terminal.canvas.pen != Pen()
  }

  package mutating func resize(to size: Size) {
    modes.hasMargins = false
    terminal.resize(to: Self.bounded(size))
  }

  package func bytes(for key: Keystroke) -> [UInt8] { terminal.bytes(for: key) }

  private static func bounded(_ size: Size) -> Size {
    Size(width: min(max(size.width, 4), VTerm.greatestSide), height: min(max(size.height, 2), VTerm.greatestSide))
  }

  private mutating func handle(escape: String) {
    modes.handle(escape: escape)
    if escape == "c" {
      terminal.write("\u{1B}[?1047l")
      terminal.canvas.keepScreen()
    }
    if escape == "8" { terminal.write(Self.restoreCursor) }
    if Self.drawingEscapes.contains(escape) { terminal.write("\u{1B}" + escape) }
  }

  private mutating func handle(_ sequence: ControlSequence) {
    let wasInFrame = modes.isInFrame
    modes.handle(sequence)
    if modes.isInFrame != wasInFrame { screenBeforeFrame = wasInFrame ? nil : screen }
    answers += TerminalQueries.answer(to: sequence, on: terminal.canvas.screen) ?? ""
    switch (sequence.leader, sequence.ending) {
    case ("?", "h"), ("?", "l"):
      for mode in sequence.numbers.map({ $0 == Self.oldAlternateMode ? 1047 : $0 })
      where Self.modelledModes.contains(mode) {
        terminal.write("\u{1B}[?\(mode)\(sequence.ending)")
      }
    case (nil, "s") where modes.hasSideMargins: terminal.write("\u{1B}[\(sequence.parameters)s")
    // These sequences save and restore the cursor. libvterm takes them for margins, or lacks them.
    case (nil, "s"): handle(escape: "7")
    case (nil, "u"): handle(escape: "8")
    // We repeat the last character ourselves, since libvterm would loop for ever if no character came before.
    case (nil, "b"):
      guard let lastCharacter, !lastCharacter.isUnprintable else { return }
      terminal.write(
        String(repeating: lastCharacter, count: min(max(sequence.numbers.first ?? 1, 1), VTerm.greatestSide)))
    case (nil, let ending) where Self.drawingEndings.contains(ending):
      if ending == "J" { noteErasure(sequence.numbers.first ?? 0) }
      if ending == "m" { noteFurtherStyles(sequence) }
      if ending == "r" { noteMargins(sequence) }
      terminal.write("\u{1B}[\(sequence.parameters)\(ending)")
    default: break
    }
  }

  /// Only erasing the whole screen counts as clearing it, since a menu erases from its own first line to redraw.
  private func noteErasure(_ extent: Int) {
    guard extent == 2 || (extent == 0 && hasJustGoneHome) else { return }
    terminal.canvas.keepScreen()
    terminal.canvas.screen.noteClear(isWipe: extent == 2)
  }

  /// libvterm knows no faint text, rapid blinking or overline, with which a menu may show its focus.
  private func noteFurtherStyles(_ sequence: ControlSequence) {
    var codes = sequence.parameters.split(separator: ";", omittingEmptySubsequences: false)[...]
    while let code = codes.popFirst() {
      switch code {
      case "2": terminal.canvas.pen.isFaint = true
      case "22": terminal.canvas.pen.isFaint = false
      case "6": terminal.canvas.pen.isBlinkingRapidly = true
      case "25": terminal.canvas.pen.isBlinkingRapidly = false
      case "53": terminal.canvas.pen.isOverlined = true
      case "55": terminal.canvas.pen.isOverlined = false
      case "", "0", "00":
        terminal.canvas.pen.isFaint = false
        terminal.canvas.pen.isBlinkingRapidly = false
        terminal.canvas.pen.isOverlined = false
      // A colour's own numbers follow: a 5 and an index, or a 2 and three levels.
      case "38", "48", "58": codes = codes.dropFirst(codes.first == "5" ? 2 : 4)
      default: break
      }
    }
  }

  private mutating func noteMargins(_ sequence: ControlSequence) {
    let isWhole = [[], [1, terminal.canvas.screen.rows.count]].contains(sequence.numbers)
    modes.hasMargins = !isWhole
  }

  private mutating func handle(command: String) {
    let fields = command.split(separator: ";")
    modes.handle(command: fields)
    answers += TerminalQueries.answer(toCommand: fields) ?? ""
    guard fields.first == "133" else { return }
    let now = screen
    terminal.canvas.screen.marks.handle(Array(fields.dropFirst()), on: now)
  }
}
