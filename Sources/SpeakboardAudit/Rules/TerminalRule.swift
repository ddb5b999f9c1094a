/// A rule for what a terminal program shows. A script runs the program, and names the faults.
package enum TerminalRule: String, CaseIterable, FindingKind {
  case cursorNotOnFocus = "cursor-not-on-focus"
  case stateByColour = "state-by-colour"
  case animation, repaint
  case pictureCharacters = "picture-characters"

  package var id: String { rawValue }
  package var severity: Finding.Severity { .error }

  /// Whether a program gets one finding in all. Which step such a fault shows in depends on time.
  var isOfWholeProgram: Bool { self != .cursorNotOnFocus && self != .stateByColour }

  package var summary: String {
    switch self {
    case .cursorNotOnFocus: "The focus moves, and the terminal's cursor does not follow it."
    case .stateByColour: "A state is shown by colour alone."
    case .animation: "A spinner or another animation keeps inserting text."
    case .repaint: "Unchanged text is printed again, or lies between changes."
    case .pictureCharacters: "A picture is drawn with braille or block characters."
    }
  }

  /// What goes wrong with a line, which is in quotes, and what to change.
  func message(about line: String) -> String {
    switch self {
    case .cursorNotOnFocus:
      """
      the cursor does not follow the focus, so a screen reader misses \(line). \
      End each redraw by moving the cursor to the focused item. It may stay hidden.
      """
    case .stateByColour:
      """
      only colour shows the state of \(line), and a screen reader says no colours. \
      Put the state in the text too, as a word or as [x] and [ ].
      """
    case .animation:
      """
      \(line) keeps changing with nothing new to tell, and a screen reader may say every change. \
      Print one line when the work starts and one when it ends, or change only a whole number.
      """
    case .repaint:
      """
      a screen reader says the words of \(line) again, since the terminal counts them as new. \
      Print only what is new. Do not clear the screen, or change lines both above and below other text.
      """
    case .pictureCharacters:
      """
      \(line) is drawn with braille or block characters, which a screen reader reads as dot numbers or skips. \
      Print words or figures in their place.
      """
    }
  }
}
