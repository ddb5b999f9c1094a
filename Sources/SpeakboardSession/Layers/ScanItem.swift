import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Something that a switch can choose: a key, a command, a menu's item or the answer to a question.
struct ScanItem {
  var content: Content
  /// The item without its state, which would make a row's name hard to follow.
  var name: Content
  var position: KeyboardState.Position?
  var message: Message
  /// A prediction differs from one time to the next, so its row has to be heard whole.
  var isPrediction: Bool = false
  /// What the item's row is called, if it is not called after its items.
  var rowName: Content?

  /// A text for reading takes no letters, so these take the keyboard's place.
  private static let readingCommands: [[Command]] = [
    [.readOn],
    [.sentenceBack, .sentenceForward, .paragraphUp, .paragraphDown],
    [.nextHeading, .previousHeading, .outline, .bookmark, .nextBookmark],
    [.find, .findNext, .whereAmI],
    [.palette],
    [.close],
  ]

  /// The rows to scan: an open dialog's choices, the commands for reading, or the keyboard's keys. No row is empty.
  static func rows(on state: SessionState) -> [[ScanItem]] {
    if let rows = state.dialog?.dialog.switchRows, !rows.isEmpty {
      return rows.map { row in row.choices.map { item($0.title, giving: $0.input, rowName: row.name) } }
    }
    if state.dialog == nil, state.surface.style.isForReading, state.surface.terminal == nil {
      return readingCommands.map { row in
        row.map { item(name(of: $0), giving: .command($0), rowName: .list(row.map(name))) }
      }
    }
    let keyboard = state.tools.panel.state(in: state.environment)
    return Dictionary(grouping: keyboard.positions, by: \.row).sorted { $0.key < $1.key }.map { _, positions in
      positions.compactMap { item(at: $0, on: keyboard) }
    }
  }

  private static func name(of command: Command) -> Content {
    command == .palette ? .term(ScanLabel.palette) : .term(command)
  }

  private static func item(_ title: Content, giving input: Input, rowName: Content?) -> ScanItem {
    ScanItem(content: title, name: title, message: .input(input), rowName: rowName)
  }

  private static func item(at position: KeyboardState.Position, on keyboard: KeyboardState) -> ScanItem? {
    guard let key = keyboard.key(at: position) else { return nil }
    let brief = keyboard.briefContent(of: key)
    let name = key.isPrediction ? Content.choice(key.title) : brief
    return ScanItem(
      content: brief ?? .element(key.element), name: name ?? .label(key.label),
      position: position, message: .press(key), isPrediction: key.isPrediction)
  }
}
