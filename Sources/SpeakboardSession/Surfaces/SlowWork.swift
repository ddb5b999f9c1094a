import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Tells, before an input or a step is carried out, whether it could keep the user waiting.
enum SlowWork {
  /// In bytes. Any work on a smaller text is quick.
  static let largeSize: Int = 1 << 18

  /// The bytes that the journal writes for each change besides its text, even for a change with no text.
  private static let journalRecordSize = 32

  static func isSlowToJournal(_ changes: [Change]) -> Bool {
    changes.reduce(0) { $0 + journalRecordSize + $1.text.utf8.count } > largeSize
  }

  /// Nil for a step that is surely quick.
  static func activity(for step: DocumentsStep, in document: Document) -> Activity? {
    switch step {
    case .search(.goToMatch), .search(.askForReplacement): .finding
    case .search(.find), .search(.stop): nil
    case .search: .replacing
    case .shell(.run), .shell(.filter): .running
    case .project(.ask): nil
    case .project: .finding
    case .current(.export): .exporting
    case .current(.goToLine): document.buffer.count > largeSize ? .moving : nil
    case .current(.restore), .current(.restoreDiscarded): .working
    default: nil
    }
  }

  /// Nil for an input that is surely quick.
  static func activity(for input: Input, in document: Document) -> Activity? {
    switch input {
    case .text(let text, _) where text.utf8.count > largeSize: return .working
    case .command(let command, _):
      // A dictionary can be slow on any text.
      if command.activity == .spelling { return .spelling }
      // So can the program that holds the desktop's clipboard.
      if command == .paste { return .working }
      if command.activity != nil, document.greatestSize > largeSize { return command.activity }
      if command.has(.countsColumns), isFarIntoLine(document) { return command.motion == nil ? .counting : .moving }
    default: break
    }
    return document.selection.range.count > largeSize ? .working : nil
  }

  private static func isFarIntoLine(_ document: Document) -> Bool {
    if let column = document.goalColumn, column > largeSize { return true }
    return document.caret - document.buffer.lineStart(at: document.caret) > largeSize
  }
}
