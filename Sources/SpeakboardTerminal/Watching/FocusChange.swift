import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Where the focus is after a change of the screen, and how it is told among the new text.
struct FocusChange {
  /// So many other lines are read after a move, such as an item's description. More would be a preview.
  private static let mostLinesAfterMove = 2
  /// A row of buttons has at most so many lines under it, such as a hint.
  private static let mostLinesUnderButtons = 2

  let item: FocusedItem?
  private let screen: TerminalScreen
  private let heard: HeardScreen

  /// Nil unless the item, its place or its state is another than the user last heard.
  var newItem: FocusedItem? { item?.isSame(as: heard.focus) == true ? nil : item }

  /// The name of the pane that the focus or the cursor has just come to. For an item, only a title adds anything.
  var paneArrival: [Event] {
    guard screen.layout.dialog == nil, heard.screen.layout.dialog == nil, item != nil || screen.isCursorVisible,
      let now = screen.layout.pane(at: item?.position ?? screen.cursor),
      item == nil || screen.layout.title(of: now) != nil
    else { return [] }
    let was = heard.screen.layout.pane(at: heard.focus?.position ?? heard.screen.cursor)
    let hasCome = was.map { !now.contains($0) && !$0.contains(now) } ?? (item != nil)
    return hasCome ? [.say(screen.layout.name(of: now))] : []
  }

  /// `key` is the last key, if the change may answer it. `isUncovered` tells that a dialog has closed.
  init(to screen: TerminalScreen, from heard: HeardScreen, after key: Keystroke?, isUncovered: Bool, fresh: FreshLines)
  {
    self.screen = screen
    self.heard = heard
    let finder = FocusFinder(screen: screen, old: heard.screen, last: heard.focus)
    if let dialog = screen.newDialog(since: heard.screen) {
      item = finder.find(in: dialog)
    } else if screen.layout.isPage, !heard.isPage || heard.screen.spokenLines.isEmpty {
      item = finder.onNewPage
    } else if isUncovered {
      item = finder.uncovered ?? finder.find(after: key)
    } else {
      item = finder.find(after: key) ?? Self.button(among: fresh.body, by: finder, on: screen)
    }
  }

  /// The new lines, with the focused item in the place of its list.
  func introducing(_ item: FocusedItem, among lines: [FreshLines.Line]) -> [FreshLines.Line] {
    let id = screen.lineID(at: item.position)
    let number = screen.number(ofLine: id)
    var others = outsideList(of: item, lines)
    var own = [FreshLines.Line(id: id, text: item.label, whole: item.label, number: number, content: item.content)]
    if lines.contains(where: { $0.id == id }), case let question = textBeforeButtons(of: item), !question.isEmpty {
      own.insert(FreshLines.Line(id: id, text: question, whole: question, number: number), at: 0)
    }
    others.insert(contentsOf: own, at: others.partitionPoint { $0.number > number })
    return others
  }

  /// The item, and what little else has come with it. Nil where a key that is no move has brought more than that.
  func answer(with item: FocusedItem, to key: Keystroke, among lines: [FreshLines.Line]) -> [Event]? {
    let others = outsideList(of: item, lines).filter { !$0.whole.hasSuffix(item.label) }
    let isBrief = others.count <= Self.mostLinesAfterMove
    guard key.isMove || (isBrief && !key.isEnter) else { return nil }
    return paneArrival + fieldLabel(of: item) + [.say(item.content)]
      + (isBrief ? others.map { .say(.text($0.text)) } : [])
  }

  /// A field in a dialog has the cursor and a ground of its own, and no brackets as a button has.
  private func fieldLabel(of item: FocusedItem) -> [Event] {
    guard screen.isEditing(row: item.row), item.isOn == nil, screen.layout.dialog != nil,
      item.columns.count > item.label.count,
      item.position.column == item.columns.lowerBound,
      screen.rows[item.row].text(in: item.columns).hasPrefix(item.label)
    else { return [] }
    return FieldLabel.text(ofFieldAt: item.position, on: screen).map { [.say(.text($0))] } ?? []
  }

  /// A line whose marks alone have changed is another item of the same choice.
  private func outsideList(of item: FocusedItem, _ lines: [FreshLines.Line]) -> [FreshLines.Line] {
    let ids = listIDs(of: item)
    return lines.filter { line in
      !ids.contains(line.id) && Self.words(of: line.whole) != Self.words(of: heard.texts[line.id] ?? "")
    }
  }

  /// Figures that change in the focused list are left out, since such a row would be taken for the focused one.
  func withoutListsCounters(_ lines: [FreshLines.Line]) -> [FreshLines.Line] {
    guard let item, screen.layout.isPage, screen.layout.dialog == nil else { return lines }
    let ids = listIDs(of: item)
    return lines.filter { !$0.isCounter || !ids.contains($0.id) }
  }

  private func listIDs(of item: FocusedItem) -> Set<Int> {
    Set(listRows(of: item).map { screen.lineID(at: .init(row: $0, column: item.position.column)) })
  }

  private func listRows(of item: FocusedItem) -> Range<Int> {
    let own = item.row..<item.row + 1
    if case .pointer(_, let column) = item.sign {
      return Pointer.all(on: screen).first { $0.row == item.row && $0.column == column }?.list ?? own
    }
    let box = screen.layout.box(at: item.position)
    if let box, box != screen.layout.dialog { return box.frame.rows.clamped(to: screen.rows.indices) }
    guard screen.layout.isPage else { return own }
    let stretches = screen.rows.indices.split { row in !item.columns.contains { screen.rows[row][$0].isText } }
    return stretches.first { $0.contains(item.row) } ?? own
  }

  private func textBeforeButtons(of item: FocusedItem) -> String {
    guard !screen.layout.isPage, case .ground = item.sign else { return "" }
    let first = Highlight.all(in: screen.area, on: screen).first { $0.row == item.row }
    return screen.rows[item.row].spokenText(in: 0..<(first?.columns.lowerBound ?? 0))
  }

  private static func words(of line: String) -> String {
    line.replacing(/[\[(][xX][\])]/, with: "").filter(\.isWordPart)
  }

  /// The chosen button of a question that has just been printed, and waits for a key.
  private static func button(among lines: [FreshLines.Line], by finder: FocusFinder, on screen: TerminalScreen)
    -> FocusedItem?
  {
    guard !screen.layout.isPage, !screen.isCursorVisible, screen.typing == .raw else { return nil }
    let inked = screen.rows.indices.filter { screen.rows[$0].cells.contains(where: \.isText) }
    let rows = inked.suffix(mostLinesUnderButtons + 1).filter { row in lines.contains { $0.id == screen.rows[row].id } }
    return rows.lazy.compactMap(finder.button(inRow:)).first
  }
}
