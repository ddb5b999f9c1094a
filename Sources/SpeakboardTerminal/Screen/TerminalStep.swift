/// What happens in the terminal that a program is running in.
package enum TerminalStep: Sendable {
  case screen(TerminalScreen)
  /// The screen in the middle of a frame that the program has begun with synchronized output.
  case unfinishedFrame(TerminalScreen)
  /// The same text, in a terminal of another size.
  case resized(TerminalScreen)
  /// A terminal's modes and its program's folder can change with no output, so they are looked at before each key.
  case modesAndFolder(TerminalScreen.Typing, folder: String?)
  /// The program has written nothing, but is still busy.
  case working
  /// Output has paused. With `isFinal`, even news that would wait for more output is told.
  case settle(isFinal: Bool)
  /// Another Speakboard, inside the terminal, has announced these lines, and is about to draw.
  case innerSpoke([String], isAloud: Bool, holdsSecret: Bool)
  case innerLeft
  case ended(status: Int)
}
