/// What a program has switched on in the terminal, which has to be switched off if the program does not.
package struct TerminalModes: Equatable {
  /// Wrapping, repeating keys, a visible cursor, and the wheel as arrows. Any other private mode is normally off.
  private static let normallyOn: Set<Int> = [7, 8, 25, 1007]
  /// Changing the width clears the screen, and 1048 only saves the cursor.
  private static let neverUndone: Set<Int> = [3, 1048]
  private static let secondScreens: Set<Int> = [47, 1047, 1049]
  private static let focusReports = 1004
  private static let sideMargins = 69
  private static let synchronizedOutput = 2026
  /// So that what undoes them all fits in the message that a crash leaves.
  private static let mostModes = 64
  /// A locked keyboard, inserting, and a line feed that returns.
  private static let standardModes: Set<Int> = [2, 4, 20]
  /// The commands that set the palette, and the colours of the text, the background and the cursor.
  private static let colourCommands: Set<Int> = [4, 10, 11, 12]
  /// Added to such a command, this gives the one that undoes it.
  private static let colourReset = 100

  private var changed: Set<Int> = []
  private var changedStandard: Set<Int> = []
  private var changedColours: Set<Int> = []
  private var hasApplicationKeypad = false
  private var hasLineDrawing = false
  private var cursorShape = 0
  /// The level of xterm's modifyOtherKeys.
  private var otherKeysLevel = 0
  private var mainKeyboard = KittyKeyboard()
  private var secondKeyboard = KittyKeyboard()
  /// The second character set is in use.
  var isShiftedOut: Bool = false
  /// Only some of the rows scroll.
  var hasMargins: Bool = false
  var hasPen: Bool = false

  package var isCursorVisible: Bool { !changed.contains(25) }
  package var reportsFocus: Bool { changed.contains(Self.focusReports) }
  var hasSideMargins: Bool { changed.contains(Self.sideMargins) }
  /// The program has asked that what it draws be shown only when it is complete.
  var isInFrame: Bool { changed.contains(Self.synchronizedOutput) }

  /// Each of a terminal's two screens has its own keyboard flags.
  private var keyboard: KittyKeyboard {
    get { changed.isDisjoint(with: Self.secondScreens) ? mainKeyboard : secondKeyboard }
    set {
      if changed.isDisjoint(with: Self.secondScreens) { mainKeyboard = newValue } else { secondKeyboard = newValue }
    }
  }

  package init() {}

  /// The sequences that put the terminal as a shell expects it. Empty after a program that has tidied up.
  package var undoing: String {
    var text = hasMargins ? "\u{1B}7\u{1B}[r\u{1B}8" : ""
    if !changed.isDisjoint(with: Self.secondScreens) { text += secondKeyboard.undoing }
    if otherKeysLevel > 0 { text += "\u{1B}[>4m" }
    if hasApplicationKeypad { text += "\u{1B}>" }
    if hasLineDrawing { text += "\u{1B}(B" }
    if isShiftedOut { text += "\u{0F}" }
    if hasPen { text += "\u{1B}[m" }
    if cursorShape > 0 { text += "\u{1B}[0 q" }
    text += changedColours.sorted().map { "\u{1B}]\($0 + Self.colourReset)\u{07}" }.joined()
    text += changedStandard.sorted().map { "\u{1B}[\($0)l" }.joined()
    text += changed.sorted().map { "\u{1B}[?\($0)\(Self.normallyOn.contains($0) ? "h" : "l")" }.joined()
    return text + mainKeyboard.undoing
  }

  /// The sequences that restore the modes after `undoing`, for a program that is resumed.
  package var redoing: String {
    var text = mainKeyboard.redoing
    text += changed.sorted().map { "\u{1B}[?\($0)\(Self.normallyOn.contains($0) ? "l" : "h")" }.joined()
    text += changedStandard.sorted().map { "\u{1B}[\($0)h" }.joined()
    if hasApplicationKeypad { text += "\u{1B}=" }
    if cursorShape > 0 { text += "\u{1B}[\(cursorShape) q" }
    if otherKeysLevel > 0 { text += "\u{1B}[>4;\(otherKeysLevel)m" }
    return changed.isDisjoint(with: Self.secondScreens) ? text : text + secondKeyboard.redoing
  }

  mutating func handle(escape: String) {
    switch escape {
    case "=", ">": hasApplicationKeypad = escape == "="
    case "(0", "(B": hasLineDrawing = escape == "(0"
    case "c": self = TerminalModes()
    default: break
    }
  }

  /// Takes the fields of an OSC string. One with a question mark only asks for a colour.
  mutating func handle(command fields: [Substring]) {
    guard let number = fields.first.flatMap({ Int($0) }), fields.last != "?" else { return }
    if Self.colourCommands.contains(number) { changedColours.insert(number) }
    if fields.count == 1 { changedColours.remove(number - Self.colourReset) }
  }

  mutating func handle(_ sequence: ControlSequence) {
    let first = sequence.numbers.first
    switch (sequence.leader, sequence.ending) {
    case ("?", "h"), ("?", "l"):
      for mode in sequence.numbers where !Self.neverUndone.contains(mode) {
        let isUsual = (sequence.ending == "h") == Self.normallyOn.contains(mode)
        if isUsual { changed.remove(mode) } else if changed.count < Self.mostModes { changed.insert(mode) }
      }
    case (nil, "h"): changedStandard.formUnion(Self.standardModes.intersection(sequence.numbers))
    case (nil, "l"): changedStandard.subtract(sequence.numbers)
    case (" ", "q"): cursorShape = first ?? 0
    case (">", "m") where first == 4: otherKeysLevel = sequence.numbers.dropFirst().first ?? 0
    case (">", "u"), ("<", "u"), ("=", "u"): keyboard.handle(sequence)
    default: break
    }
  }
}
