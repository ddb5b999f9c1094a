import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// The commands that shape a document's text, or resolve its merge conflicts.
extension DocumentPane {
  /// Nil where the text is only read, or is a diff, whose markers are a part of what it shows.
  var conflicts: Conflicts? {
    guard !body.isReadOnly, style.kind != .diff else { return nil }
    return Conflicts(in: body.document.buffer, findsLooseEnds: hasHadConflicts || style.kind == .code)
  }

  /// Nil for any other command, and for a Tab that only types itself.
  mutating func write(_ command: Command, in environment: Environment) -> [Event]? {
    switch command {
    case .tab where LineEditor.selectsLines(in: body.document): return [.run(.indent)]
    case .tab where style.kind == .code || style.kind == .configuration:
      let notes = readLayoutRules(in: environment)
      return LineEditor.typeIndentation(in: &body.document, syntax: style.syntax, rules: layoutRules).map {
        [$0] + notes
      }
    case .backTab: return [.run(.outdent)]
    case .indent, .outdent, .toggleComment, .deleteLine, .moveLineUp, .moveLineDown:
      let notes = command == .indent || command == .outdent ? readLayoutRules(in: environment) : []
      return LineEditor.run(command, on: &body.document, syntax: style.syntax, rules: layoutRules, in: environment)
        + notes
    case .reflow:
      let notes = readLayoutRules(in: environment)
      let width = style.syntax.isCommitMessage ? CommitMessage.bodyWidth : layoutRules.lineWidth
      let outcome = Reshaping.reflow(
        &body.document, syntax: style.syntax, width: width ?? environment.settings.lineWidth,
        progress: environment.progress)
      return [outcome] + notes
    case .joinLines: return [Reshaping.joinLines(&body.document, syntax: style.syntax, style: environment.style)]
    case .changeCase: return [Reshaping.changeCase(&body.document, locale: environment.vocabulary.textLocale)]
    case .nextConflict: return conflicts?.goToNext(in: &body.document) ?? [.refuse(.noConflicts)]
    case _ where Conflicts.keeping.contains(command):
      return [conflicts?.keep(command, in: &body.document) ?? .refuse(.noConflicts)]
    case .suggest, .readChange:
      return conflicts?.answer(command, at: body.document.caret, narrator: environment.narrator).map { [$0] }
    default: return nil
    }
  }

  /// The caret stays where the slip was, so that the next search misses nothing after it.
  mutating func mend(by change: Change, at start: Int) -> Event {
    if case .refused(let refusal) = body.replace(change.range, with: change.text) { return .refuse(refusal) }
    let isBehind = change.range.upperBound < start
    body.document.move(to: isBehind ? change.moving(start) : min(start, change.range.lowerBound))
    return .say(.phrase(.mended), cue: .entry, isEdit: true)
  }

  /// The rules are read when they are first needed. Returns why they could not be, which is said once.
  private mutating func readLayoutRules(in environment: Environment) -> [Event] {
    guard let path, path != pathOfLayoutRules, let source = environment.services.layoutRules else { return [] }
    pathOfLayoutRules = path
    do {
      layoutRules = try source.rules(for: path, progress: environment.progress)
      return []
    } catch {
      layoutRules = LayoutRules()
      return [.say(.layoutRulesUnread, ["reason": error.content])]
    }
  }
}
