import SpeakboardCore

/// The announcements that are left to print, once all that a screen reader gets from the caret's row is taken out.
struct ReaderNews {
  private static let separator = ", "
  /// In bytes, on each side of the caret.
  private static let reach = 4000

  /// What comes before the caret's row and after it, if that is drawn anew. Otherwise all is in `after`.
  private(set) var before: [String] = []
  private(set) var after: [String]

  /// The user's text is printed as it is written, since the reader has its own ways with symbols.
  init(_ utterances: [Utterance], change: CaretRow.Change, habits: ReaderHabits, narrator: Narrator) {
    let untold = utterances.filter { !Self.isTold($0, by: change, habits: habits) }
    after = untold.map { narrator.written($0.isPrivate ? .phrase(.secretKeysUnshown) : $0.content) }
    if case .edit(let edit) = change, !edit.inserted.trimmed.isEmpty, !habits.isTyping {
      after = after.map { Self.message($0, without: edit.inserted) }
    }
    // A full stop makes a number heard.
    after = after.filter { !$0.isEmpty }.map { habits.ignores($0) ? $0 + "." : $0 }
  }

  /// Takes out what a newly drawn row says. Where an announcement is the text at the caret, such as a word or a
  /// sentence, the row holds just that, so that it is heard once and nothing else with it.
  mutating func takeRow(of text: ShownText, layout: RowLayout, allowsPassage: Bool) -> CaretRow {
    let row = CaretRow(text, layout: layout)
    let buffer = text.document.buffer
    let caret = text.document.caret
    let rest = buffer.string(in: caret..<buffer.lineEnd(at: caret, reach: Self.reach))
    let line = buffer.string(in: buffer.lineStart(at: caret, reach: Self.reach)..<caret) + rest
    for (index, message) in after.enumerated() {
      if allowsPassage, text.label.isEmpty, message != row.text,
        let passage = Self.passage(in: message, at: rest, layout: layout)
      {
        split(at: index, leaving: String(message.dropFirst(passage.count).trimmingPrefix(Self.separator)))
        return CaretRow(text, layout: layout, passage: caret..<caret + passage.utf8.count)
      }
      let parts = message.components(separatedBy: Self.separator)
      let news = parts.filter { part in
        !row.text.contains(part.trimmed) && !(message.contains(line.trimmed) && line.contains(part.trimmed))
      }
      // A short part may be in the row only by chance.
      guard 2 * (message.count - news.joined().count) >= row.bodyText.trimmed.count, news.count < parts.count else {
        continue
      }
      split(at: index, leaving: news.joined(separator: Self.separator))
      return row
    }
    split(at: after.count, leaving: "")
    return row
  }

  private mutating func split(at index: Int, leaving remainder: String) {
    before = Array(after[..<index])
    after = (remainder.trimmed.isEmpty ? [] : [remainder.trimmed]) + after.dropFirst(index + 1)
  }

  private static func message(_ message: String, without text: String) -> String {
    let parts = (separator + message + separator).replacing(
      separator + text + separator, with: separator, maxReplacements: 1)
    return parts.components(separatedBy: separator).filter { !$0.isEmpty }.joined(separator: separator)
  }

  /// The first row of `message`, if the message starts with the text at the caret.
  private static func passage(in message: String, at rest: String, layout: RowLayout) -> String? {
    let shared = rest.commonPrefix(with: message)
    guard !shared.trimmed.isEmpty, shared == message || shared == rest else { return nil }
    let cells = [Cell](shared, narrator: layout.narrator)
    return String(rest.prefix(cells.wrapped(width: layout.width)[0].count))
  }

  private static func isTold(_ utterance: Utterance, by change: CaretRow.Change, habits: ReaderHabits) -> Bool {
    switch change {
    case .none: return false
    case .edit(let edit):
      // An on-screen key is pressed with Enter, and a digit from it would go unheard.
      let isUnheard =
        habits.ignores(edit.inserted) && habits.key.typed == nil && edit.inserted.contains(where: \.isNumber)
      if habits.key.code == .named(.backspace) { return utterance.isEdit || utterance.isInText }
      return utterance.isInText && !isUnheard && (habits.isTyping || habits.isErasing)
    case .caret, .elsewhere:
      if utterance.isEdit { return utterance.isInText && habits.isTyping }
      return habits.tellsMove && utterance.isInText && utterance.content != .phrase(.selectionDropped)
    }
  }
}
