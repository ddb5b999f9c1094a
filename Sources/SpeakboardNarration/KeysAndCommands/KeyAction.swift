/// What pressing a key does. More cases may be added, so give a `switch` over it a `default`.
public enum KeyAction: Hashable, Sendable {
  case insert(String)
  case deleteBackward
  /// Removes all the text.
  case clear
  /// Starts a new line, or ends a single-line field.
  case `return`
  /// Hides the keyboard and ends editing.
  case dismiss
  /// Capitals for one key.
  case shift
  case capsLock
  /// Shows the layer with this name.
  case layer(String)
  case nextKeyboard
  /// Restores the value from before editing.
  case cancel
  /// Accepts the field, and goes on to the next or submits the form.
  case done
  case previousField
  case nextField
  /// An accent, by its X11 name such as `dead_acute`, that waits for the next key.
  case deadKey(String)
  /// One of the six dots of a braille cell.
  case brailleDot(Int)
  /// An editor command by its name, such as `save`.
  case command(String)
  /// Nothing that Speakboard can carry out. The key is still reported as pressed.
  case none
}
