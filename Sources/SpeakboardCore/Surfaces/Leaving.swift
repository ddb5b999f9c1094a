/// Closes a document or quits, with a question for each text that is not saved.
enum Leaving {
  static func quit(_ list: inout DocumentList) -> [Event] {
    let hasUnsaved = list.panes.contains(where: \.body.document.isModified)
    return hasUnsaved ? goOnQuitting(&list, declined: []) : [.say(.closed), .request(.quit)]
  }

  /// Nothing is discarded until the last question has its answer, so Escape at any of them loses nothing.
  static func goOnQuitting(_ list: inout DocumentList, declined: Set<DocumentID>) -> [Event] {
    let unsaved = ([list.current] + list.panes).first { $0.body.document.isModified && !declined.contains($0.id) }
    guard let unsaved else { return (declined.isEmpty ? [] : [.say(.discarded)]) + [.request(.quit)] }
    list.select(unsaved.id)
    let save = SaveRequest(document: unsaved.id, sequel: .quit(declined: declined))
    var question = Question(
      .phrase(.saveBeforeQuitting), yes: [.send(.document(.save(save)))],
      no: [.send(.documents(.leave(.quit(declined: declined.union([unsaved.id])))))])
    if list.panes.count > 1 { question.subject = list.name(of: unsaved) }
    return [.open(question)]
  }

  /// Closing the only document is quitting.
  static func close(_ list: inout DocumentList) -> [Event] {
    guard list.panes.count > 1 else { return quit(&list) }
    guard list.current.body.document.isModified else { return closeNow(&list) }
    let save = SaveRequest(document: list.current.id, sequel: .close)
    var question = Question(
      .phrase(.saveBeforeClosing), yes: [.send(.document(.save(save)))], no: [.send(.documents(.leave(.close)))])
    question.subject = list.name(of: list.current)
    return [.open(question)]
  }

  static func closeNow(_ list: inout DocumentList) -> [Event] {
    let pane = list.current
    let said = Event.say(pane.body.document.isModified ? .discarded : .closed)
    return [.request(.close(pane.id, pane.body.document)), said] + list.removeCurrent()
  }
}
