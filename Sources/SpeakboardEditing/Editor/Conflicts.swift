import SpeakboardNarration
import SpeakboardText

/// Steps through a text's merge conflicts, says their sides, and keeps one or both.
package struct Conflicts {
  package static let keeping: [Command] = [.keepOurs, .keepTheirs, .keepBoth]

  private let buffer: TextBuffer
  private let all: [Conflict]

  /// How many there are, and how to reach them. Nil if there are none.
  package var summary: Content? { all.isEmpty ? nil : .counted(.conflictsFound, all.count) }

  package init(in buffer: TextBuffer, findsLooseEnds: Bool = false) {
    self.buffer = buffer
    all = Conflict.all(in: buffer, findsLooseEnds: findsLooseEnds)
  }

  /// A side's role, and the name that git has given it.
  static func name(of part: Conflict.Part) -> Content {
    part.name.isEmpty || part.role == .end ? .term(part.role) : .list([.term(part.role), .text(part.name)])
  }

  /// Goes round the text's end, so that no conflict is missed.
  package func goToNext(in document: inout Document) -> [Event] {
    guard !all.isEmpty else { return [.refuse(.noConflicts)] }
    let ahead = all.firstIndex { $0.range.lowerBound >= document.caret }
    let index = ahead ?? 0
    let conflict = all[index]
    let line = Content.phrase(.lineNumber, ["line": .number(buffer.lineNumber(at: conflict.range.lowerBound))])
    let place = Event.say(.list([.phrase(.conflict), .position(index + 1, of: all.count), line]))
    let wrapping: [Event] = ahead == nil && all.count > 1 ? [.edge(.wrapped)] : []
    guard conflict.isWhole, let ours = conflict[.ours], let theirs = conflict[.theirs] else {
      document.move(to: conflict.parts[0].marker.upperBound)
      return wrapping + [place, .say(.brokenConflict)]
    }
    document.move(to: ours.lines.lowerBound)
    var events = wrapping + [place] + [ours, theirs].map { .say(side($0)) }
    // Sides that differ only in their spaces or capitals would sound the same.
    if ChangeSpeech.letters(of: text(of: ours)) == ChangeSpeech.letters(of: text(of: theirs)) {
      events.append(.say(difference(in: conflict)))
    }
    return events + [.say(.conflictHint)]
  }

  /// Answers the commands that mean something else inside a conflict. Nil outside one, and for any other command.
  package func answer(_ command: Command, at caret: Int, narrator: Narrator) -> Event? {
    guard let conflict = conflict(at: caret) else { return nil }
    guard conflict.isWhole else { return .refuse(.brokenConflict) }
    if command == .readChange { return .say(difference(in: conflict)) }
    guard command == .suggest else { return nil }
    let names = [conflict[.ours]?.name ?? "", conflict[.theirs]?.name ?? "", ""]
    let items = zip(Self.keeping, names).map { command, name in
      var item = Menu.Item(name.isEmpty ? .term(command) : .list([.term(command), .text(name)]), .run(command))
      // What a typed letter chooses must not depend on the names of the branches.
      item.names = [narrator.text(.term(command))]
      return item
    }
    return .open(Menu(.phrase(.conflict), items: items))
  }

  /// Carries out one of `keeping` on the conflict at the caret, as one undo step.
  package func keep(_ command: Command, in document: inout Document) -> Event {
    guard let conflict = conflict(at: document.caret) else {
      return .refuse(all.isEmpty ? .noConflicts : .notInConflict)
    }
    guard conflict.isWhole else { return .refuse(.brokenConflict) }
    let roles: [Conflict.Role] = command == .keepBoth ? [.ours, .theirs] : [command == .keepOurs ? .ours : .theirs]
    // Only what is dropped is touched, so bookmarks and places in the lines that are kept stay there.
    let removals = conflict.parts.map { part in
      let end = roles.contains(part.role) ? part.lines.lowerBound : part.lines.upperBound
      return Change(range: part.marker.lowerBound..<end, text: "")
    }
    document.replace(removals, as: .command(AnyPhraseKey(command)))
    document.move(to: conflict.range.lowerBound)
    let kept = Content.phrase(command == .keepBoth ? .keptBoth : command == .keepOurs ? .keptOurs : .keptTheirs)
    let left = Conflict.all(in: document.buffer, findsLooseEnds: true).count
    return .say(.list([kept, left == 0 ? .phrase(.noConflictsLeft) : .counted(.conflictsLeft, left)]), isEdit: true)
  }

  private func conflict(at caret: Int) -> Conflict? {
    all.first { $0.range.lowerBound <= caret && caret <= $0.parts[$0.parts.count - 1].marker.upperBound }
  }

  private func text(of part: Conflict.Part?) -> String { part.map { buffer.string(in: $0.lines) } ?? "" }

  private func side(_ part: Conflict.Part) -> Content {
    let lines = ChangeSpeech.lines(text(of: part)) ?? .phrase(.noLines)
    return .phrase(.conflictSide, ["name": Self.name(of: part), "text": lines])
  }

  /// The words that would change in going from our side to theirs.
  private func difference(in conflict: Conflict) -> Content {
    let changes = ChangeSpeech.differences(from: text(of: conflict[.ours]), to: text(of: conflict[.theirs]))
    return ChangeSpeech.inTurn(changes.contents) ?? .phrase(.sameText)
  }
}
