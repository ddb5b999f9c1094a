import SpeakboardCore
import SpeakboardSystem

/// What the user's terminal is sent under `run`: the program's output as it is, or the full view over it in review.
struct ProgramDisplay {
  /// The program's screen and modes, as the terminal last showed them.
  private struct Covered {
    var screen: TerminalScreen
    var modes: TerminalModes
  }

  /// The alternate screen is cleared first, since after a resize tmux would wrap its rows into the main screen.
  static let leavingSecondScreen: String = "\u{1B}[m\u{1B}[2J\u{1B}[?1049l"

  /// In bytes. With this much output held back, the program has to wait until review ends.
  private static let mostHeld = 8 << 20

  /// The Linux console has no alternate screen.
  private let hasSecondScreen: Bool
  private var covered: Covered?
  private var held: [UInt8] = []

  var isCovered: Bool { covered != nil }
  var takesOutput: Bool { held.count < Self.mostHeld }

  init(terminalType: String?) {
    hasSecondScreen = terminalType != "linux"
  }

  /// What leaves the terminal fit for a shell, if we end now.
  func farewell(for modes: TerminalModes) -> String {
    guard let covered else { return modes.undoing }
    return (borrowsSecondScreen(covered) ? Self.leavingSecondScreen : "\u{1B}[m") + covered.modes.undoing
  }

  mutating func pass(_ output: [UInt8]) -> [UInt8] {
    guard isCovered else { return output }
    held += output
    return []
  }

  mutating func cover(_ program: TerminalProgram) -> String {
    guard !isCovered else { return "" }
    let under = Covered(screen: program.screen, modes: program.modes)
    covered = under
    return (borrowsSecondScreen(under) ? "\u{1B}[?1049h" : "\u{1B}7") + "\u{1B}(B\u{1B}[?25h"
  }

  mutating func uncover() -> [UInt8] {
    guard let under = covered.take() else { return [] }
    var text = borrowsSecondScreen(under) ? Self.leavingSecondScreen : Self.painting(under.screen)
    if !under.modes.isCursorVisible { text += "\u{1B}[?25l" }
    return text.utf8 + exchange(&held, with: [])
  }

  private func borrowsSecondScreen(_ under: Covered) -> Bool { hasSecondScreen && !under.screen.isAlternate }

  /// The output that draws the program's screen again.
  /// It restores the saved cursor, which brings the program's pen back.
  private static func painting(_ screen: TerminalScreen) -> String {
    var text = ""
    for (index, row) in screen.rows.enumerated() {
      text += "\u{1B}[\(index + 1)H\u{1B}[m\u{1B}[K"
      var pen = Pen()
      for cell in row.cells.prefix(screen.columns) {
        if exchange(&pen, with: cell.pen) != cell.pen { text += sequence(for: cell.pen) }
        text += cell.text
      }
    }
    return text + "\u{1B}8\u{1B}[\(screen.cursor.row + 1);\(screen.cursor.column + 1)H"
  }

  private static func sequence(for pen: Pen) -> String {
    var codes = [0] + numbers(for: pen.foreground, from: 30) + numbers(for: pen.background, from: 40)
    if pen.isBold { codes.append(1) }
    if pen.isFaint { codes.append(2) }
    if pen.isItalic { codes.append(3) }
    if pen.isUnderlined { codes.append(4) }
    if pen.isReversed { codes.append(7) }
    if pen.isStruck { codes.append(9) }
    return "\u{1B}[" + codes.map(String.init).joined(separator: ";") + "m"
  }

  private static func numbers(for colour: Pen.Colour, from base: Int) -> [Int] {
    switch colour {
    case .standard: []
    case .indexed(let index): index < 8 ? [base + Int(index)] : [base + 8, 5, Int(index)]
    case .exact(let red, let green, let blue): [base + 8, 2, Int(red), Int(green), Int(blue)]
    }
  }
}
