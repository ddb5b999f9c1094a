import SpeakboardText

/// What a key, on screen or physical, asks for.
package enum Input: Equatable, Sendable {
  package enum Source: Sendable {
    case typed, onScreen, pasted
  }

  case text(String, Source)
  case command(Command, isExtending: Bool = false)
  /// An on-screen key that acts on the form, such as Done.
  case action(KeyAction)
  /// Silently takes back this text, if it stands before the caret.
  case retract(String)
  case rewrite(Rewrite)
  /// Removes all the text.
  case clear
  /// A key to pass to a program in a terminal, whatever Speakboard has bound to that key.
  case key(Keystroke)
  case route(Routing)
  /// A switch has chosen the entry with this number in the open menu.
  case menuEntry(Int)

  package var command: Command? {
    guard case .command(let command, _) = self else { return nil }
    return command
  }

  /// Whether this input would change a document.
  package var edits: Bool {
    switch self {
    case .command(let command, _): command.has(.edits)
    case .route: false
    default: true
    }
  }
}

/// Text that the user chose, which replaces the text before the caret in one undo step.
package struct Rewrite: Equatable, Sendable {
  package var old: String
  package var new: String

  package init(old: String, new: String) {
    self.old = old
    self.new = new
  }

  package func range(in document: Document) -> Range<Int> {
    let selected = document.selection.range
    return max(selected.lowerBound - old.utf8.count, 0)..<selected.upperBound
  }
}
