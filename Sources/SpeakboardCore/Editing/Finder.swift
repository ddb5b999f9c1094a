/// Find and replace, as a conversation.
package struct Finder: Sendable {
  package enum Step: Sendable {
    case find(String, isBackward: Bool)
    case askForReplacement(String)
    case startReplacing(String)
    case replaceOne, skip, replaceAll, stop
  }

  private var search = Search()
  /// The replacements still to be asked about, from the caret round to it again.
  private var pending: ArraySlice<Change> = []
  private var total = 0
  private var replaced = 0

  mutating func toggle(_ command: Command) -> [Event] {
    command == .regex ? search.isRegex.toggle() : search.isExact.toggle()
    let isOn = command == .regex ? search.isRegex : search.isExact
    return [.say(.setting, ["name": .term(command), "value": .term(isOn ? Settings.Switch.on : .off)])]
  }

  mutating func perform(_ command: Command, on document: inout Document) -> [Event]? {
    let isBackward = command == .findBackward || command == .findPrevious
    switch command {
    case .findNext where !search.query.isEmpty, .findPrevious where !search.query.isEmpty:
      return carryOut(.find("", isBackward: isBackward), on: &document)
    case .find, .findBackward, .findNext, .findPrevious:
      return [prompt(isBackward ? .findBackwardPrompt : .findPrompt) { .find($0, isBackward: isBackward) }]
    case .replace: return [prompt(.replacePrompt) { .askForReplacement($0) }]
    default: return nil
    }
  }

  mutating func carryOut(_ step: Step, on document: inout Document) -> [Event] {
    do {
      switch step {
      case .find(let query, let isBackward):
        let isNew = !query.isEmpty && query != search.query
        if isNew { search.query = query }
        return find(among: try search.matches(in: document.buffer), isBackward: isBackward, isNew: isNew, in: &document)
      case .askForReplacement(let query):
        if !query.isEmpty { search.query = query }
        _ = try search.matches(in: document.buffer)
        return [.open(Prompt(.phrase(.replacementPrompt)) { .edit(.search(.startReplacing($0))) })]
      case .startReplacing(let template):
        let matches = try search.matches(in: document.buffer, replacingWith: template)
        let first = matches.firstIndex { $0.range.lowerBound >= document.caret } ?? 0
        (pending, total, replaced) = (matches[first...] + matches[..<first], matches.count, 0)
      case .replaceOne: replace(Array(pending.prefix(1)), in: &document)
      case .replaceAll: replace(pending.sorted { $0.range.lowerBound < $1.range.lowerBound }, in: &document)
      case .skip: pending = pending.dropFirst()
      case .stop: pending = []
      }
      return askAboutNext(in: &document)
    } catch {
      return [.refuse(error)]
    }
  }

  private func prompt(_ title: Phrase, step: @escaping @Sendable (String) -> Step) -> Event {
    let modes = [(search.isExact, Command.matchCase), (search.isRegex, .regex)].filter(\.0).map { Content.term($0.1) }
    return .open(Prompt(.list([.phrase(title)] + modes)) { .edit(.search(step($0))) })
  }

  /// A new search may match at the caret. Searching again always moves.
  private func find(among matches: [Change], isBackward: Bool, isNew: Bool, in document: inout Document) -> [Event] {
    let caret = document.caret
    let ahead =
      isBackward
      ? matches.lastIndex { $0.range.lowerBound < caret }
      : matches.firstIndex { $0.range.lowerBound >= caret + (isNew ? 0 : 1) }
    let index = ahead ?? (isBackward ? matches.count - 1 : 0)
    document.move(to: matches[index].range.lowerBound)
    let found = Content.list([.position(index + 1, of: matches.count), document.lineContent(at: document.caret)])
    return (ahead == nil ? [.edge(.wrapped)] : []) + [.say(found)]
  }

  /// Makes one edit of them all, so that one undo takes them back.
  private mutating func replace(_ changes: [Change], in document: inout Document) {
    guard let start = changes.first?.range.lowerBound else { return }
    var (text, end) = ("", start)
    for change in changes {
      text += document.buffer.string(in: end..<change.range.lowerBound) + change.text
      end = change.range.upperBound
    }
    document.replace(start..<end, with: text, as: changes.count > 1 ? .replacing(count: changes.count) : .single)
    let growth = text.utf8.count - (end - start)
    replaced += changes.count
    pending =
      pending.dropFirst(changes.count).map { change in
        let shift = change.range.lowerBound >= end ? growth : 0
        return Change(range: change.range.lowerBound + shift..<change.range.upperBound + shift, text: change.text)
      }[...]
  }

  private func askAboutNext(in document: inout Document) -> [Event] {
    guard let next = pending.first else { return [.say(.counted(.replacedCount, replaced))] }
    document.move(to: next.range.lowerBound)
    let match = Content.list([
      .position(total - pending.count + 1, of: total), document.lineContent(at: document.caret),
    ])
    var question = Question(.phrase(.replaceQuestion), yes: .edit(.search(.replaceOne)), no: .edit(.search(.skip)))
    question.answers.append(Question.Choice(letter: "a", answer: .all, intent: .edit(.search(.replaceAll))))
    question.cancellation = .edit(.search(.stop))
    question.subject = match
    question.isBrief = pending.count < total
    return [.open(question)]
  }
}
