import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// What help says first for a document, and what it leaves out.
extension DocumentPane {
  /// `kind` is that of the profile in force.
  func helpFocus(for kind: FileKind) -> Help.Focus {
    var focus = opening(for: kind)
    focus.idle = idleCommands
    return focus
  }

  private func opening(for kind: FileKind) -> Help.Focus {
    if id == .output { return Help.Focus(introduction: .outputHelp, topics: [.programs, .reading]) }
    if style.isForReading { return Help.Focus(introduction: .readerHelp, topics: [.reading, .places]) }
    if hasHadConflicts, conflicts?.summary != nil { return Help.Focus(introduction: .conflictHelp, topics: [.places]) }
    if style.syntax.isCommitMessage { return Help.Focus(introduction: .commitHelp) }
    switch kind {
    case .configuration where saving.name == "git-rebase-todo":
      return Help.Focus(introduction: .rebaseHelp, topics: [.lines])
    case .prose, .terminal: return Help.Focus(introduction: .editorHelp)
    case .markdown: return Help.Focus(introduction: .markdownHelp, topics: [.basics, .places])
    case .code, .configuration: return Help.Focus(introduction: .codeHelp, topics: [.lines, .programs, .places])
    case .table: return Help.Focus(introduction: .tableHelp, topics: [.tables])
    case .diff: return Help.Focus(introduction: .diffHelp, topics: [.places])
    }
  }

  private var idleCommands: [Command] {
    let isConverted = body.document.buffer.marks != nil
    let hasMarks = isConverted || style.kind == .markdown
    var idle: [Command] = []
    if !isConverted { idle += [.goToPage, .nextChange, .previousChange] }
    if isConverted { idle += [.searchProject] }
    if !hasMarks { idle += [.nextLink, .previousLink, .nextList, .previousList, .nextTable, .previousTable] }
    if !hasMarks, style.kind != .table { idle += Command.listed.filter { $0.group == .tables } }
    if !hasHadConflicts { idle += [.nextConflict] + Conflicts.keeping }
    if !hasHadConflicts, style.kind != .diff { idle += [.readChange] }
    return idle
  }
}
