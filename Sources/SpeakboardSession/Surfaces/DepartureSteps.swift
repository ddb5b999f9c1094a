import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Closes a document, quits or aborts. No unsaved text is lost before it has been asked about or set aside.
///
/// Each step starts with a look at the files, since another program may have removed one at any time.
struct DepartureSteps {
  let departure: Departure

  /// Closing the only document is quitting.
  static func begin(_ kind: Departure.Kind, among list: DocumentList) -> Event {
    .documents(.leave(Departure(kind: kind == .close && list.panes.count == 1 ? .quit : kind)))
  }

  /// Nothing is discarded until the last question has its answer, so Escape at any question loses nothing.
  func goOn(_ list: inout DocumentList) -> [Event] {
    let open = unsaved(in: list).filter { !departure.declined.contains($0.id) }
    if departure.kind != .abort, let pane = open.first {
      list.select(pane.id)
      return [.open(question(about: pane, in: list, isLast: open.count == 1))]
    }
    let kept = textsToKeep(in: list)
    return kept.isEmpty ? depart(&list) : [.request(.files(.setAside(kept, departure)))]
  }

  /// The user expects to be able to restore a discarded text, so a failure to set it aside needs a further question.
  func finish(_ list: inout DocumentList, after failure: IOError?) -> [Event] {
    guard let failure else {
      let isOnDisk = textsToKeep(in: list).values.contains(where: \.privacy.leavesTraces)
      return depart(&list, saying: [.say(isOnDisk ? .editsSetAside : .editsInMemory)])
    }
    var question = Question(.phrase(.leaveAnyway), yes: [.documents(.depart(departure))], no: [.say(.cancelled)])
    question.subjects = [.phrase(.editsNotKept, ["reason": failure.content])]
    return [.open(question)]
  }

  func depart(_ list: inout DocumentList, saying news: [Event] = []) -> [Event] {
    let word: Phrase = unsaved(in: list).isEmpty ? .closed : .discarded
    switch departure.kind {
    case .abort: return [.say(.aborted)] + news + [.request(.abort)]
    case .quit: return (departure.isQuiet && word == .closed ? [] : [.say(word)]) + news + [.request(.quit)]
    case .close:
      let closing = Event.request(.close(list.current.id, list.current.body.document))
      return [closing, .say(word)] + news + list.removeCurrent()
    }
  }

  /// The unsaved documents that this departure would close, with the current document first.
  private func unsaved(in list: DocumentList) -> [DocumentPane] {
    let others = departure.kind == .close ? [] : list.panes.filter { $0.id != list.current.id }
    return ([list.current] + others).filter(\.body.document.isModified)
  }

  /// The unsaved texts to set aside. A private text that the user has chosen not to save is not among them.
  private func textsToKeep(in list: DocumentList) -> [DocumentID: Document] {
    let kept = unsaved(in: list).filter { departure.kind == .abort || $0.body.document.privacy.leavesTraces }
    return Dictionary(uniqueKeysWithValues: kept.map { ($0.id, $0.body.document) })
  }

  private func question(about pane: DocumentPane, in list: DocumentList, isLast: Bool) -> Question {
    var saving = departure
    saving.isQuiet = true
    var declining = departure
    declining.declined.insert(pane.id)
    var question = Question(
      .phrase(departure.kind == .close ? .saveBeforeClosing : .saveBeforeQuitting),
      yes: [.document(.save(SaveRequest(document: pane.id, pendingDeparture: saving)))],
      no: [.documents(.leave(declining))])
    question.keysPhrase = .yesNoOrStay
    let document = pane.body.document
    let name = list.name(of: pane)
    if document.hasLostFile { question.subjects.append(.phrase(.fileLost, ["name": name])) }
    if !document.privacy.leavesTraces {
      question.subjects.append(.phrase(.noWayToRestore, ["name": name]))
      question.typingGap = Question.longTypingGap
    }
    question.delaysAnswerNo = isLast && (departure.kind == .quit || !document.privacy.leavesTraces)
    if question.subjects.isEmpty, list.panes.count > 1 { question.subjects = [name] }
    return question
  }
}
