import SpeakboardCore

/// The full view beside a screen reader. The page stands still while the cursor moves, since a reader would read any
/// text that moved. For the same reason, messages, dialogs and fields have the top of the screen to themselves.
struct PageCanvas: ReaderCanvas {
  let scrolls: Bool = false
  let leaving: String = ""
  private var painter = Painter(fillsScreen: true)
  /// The rows of the document that are on the screen.
  private var page: [[Cell]] = []
  /// The index in `page` of the caret's row.
  private var place = 0
  /// Where typing began. The rows that it has filled keep the caret's colours, and so are not written again.
  private var firstMarked = 0
  /// The rows by which the latest key has moved the caret, where that is known.
  private var step = 0

  func makeRoom(for rows: Int, height: Int) -> String { "" }

  mutating func startRow(after rows: [[Cell]], step: Int) -> String {
    self.step = step
    return ""
  }

  /// No row is moved to make room, so typing starts its own row again unless the next is free.
  mutating func continueRow() -> String {
    var picture = painter.shown
    if page.indices.contains(place + 1), page[place + 1].allSatisfy({ $0.source == nil }), isInPage(picture) {
      place += 1
      return ""
    }
    picture.rows[picture.cursor.row].cells = []
    picture.cursor.column = 0
    return painter.paint(picture)
  }

  mutating func clearMessage() -> String {
    var picture = painter.shown
    for index in 0..<picture.rows.count / 3 { picture.rows[index].cells = [] }
    if !isInPage(picture) { picture.cursor.column = 0 }
    return painter.paint(picture)
  }

  mutating func paint(_ scene: ReaderScene, habits: ReaderHabits) -> String {
    let view = FullView(presentation: scene.presentation, size: scene.size)
    let keyboard = view.keyboardRows
    let height = max(scene.size.height - view.caretRow - keyboard.count, 1)
    var isInPage = false
    if case .document = scene.presentation.page, scene.presentation.prompt == nil,
      view.caretRow + height <= scene.size.height
    {
      isInPage = true
      if !scene.row.isEdited || page.count != height { layOut(scene, height: height, habits: habits) }
      page[place] = scene.row.cells
    }
    let top = (isInPage ? [] : scene.row.heading + [scene.row.cells]) + scene.message
    let blank = [[Cell]](repeating: [], count: max(scene.size.height, 1))
    var rows = (blank.prefix(view.caretRow) + (page + blank).prefix(height) + keyboard).map { FullView.Row(cells: $0) }
    rows = Array(rows.prefix(scene.size.height))
    // Speakup would read each row that is written again in another colour.
    for index in firstMarked...place where isInPage && !habits.isConsole {
      rows[view.caretRow + index].look = \.caretLine
    }
    let shown = top.prefix(rows.count)
    for (index, cells) in shown.enumerated() { rows[index] = FullView.Row(cells: cells, look: \.announcement) }
    let theme = Theme(scene.presentation.environment.settings.theme)
    var picture = Picture(rows: rows.map { $0.painted(in: theme, showsCaret: false) })
    let caretRow = isInPage ? view.caretRow + place : min(scene.row.heading.count, rows.count - 1)
    picture.cursor = Picture.Point(row: caretRow, column: scene.row.caretColumn)
    if scene.cursor == .end, let last = shown.last {
      picture.cursor = Picture.Point(row: shown.count - 1, column: last.columns)
    }
    return painter.paint(picture)
  }

  private func isInPage(_ picture: Picture) -> Bool { picture.cursor.row >= picture.rows.count / 3 }

  /// Puts the caret's row where most of the page stays as it is.
  private mutating func layOut(_ scene: ReaderScene, height: Int, habits: ReaderHabits) {
    let size = Size(width: scene.size.width - 1, height: scene.size.height)
    let all = PageDrawing(presentation: scene.presentation, screen: size).pageRows
    let caret = all.lastIndex { $0.contains(where: \.isCaret) } ?? 0
    // The blank at a line's end is left out, as it is from the caret's row.
    let rows = all.map { $0.last?.source == nil ? Array($0.dropLast()) : $0 }
    let (old, new) = (page.map(\.text), rows.map(\.text))
    func kept(at place: Int) -> Int {
      old.indices.count { index in
        let source = index + caret - place
        return new.indices.contains(source) ? new[source] == old[index] : old[index].isEmpty
      }
    }
    let expected = place + exchange(&step, with: 0)
    var best = (0..<height).max { (kept(at: $0), -abs($0 - expected)) < (kept(at: $1), -abs($1 - expected)) } ?? 0
    // Fenrir reads the rows that come into sight, so there the page moves by one. Orca needs the cursor to move.
    let leavesPage = !(0..<height).contains(expected)
    if leavesPage || old.isEmpty || kept(at: best) < old.count / 2 {
      best = habits.isConsole ? (leavesPage ? min(max(expected, 0), height - 1) : 0) : (old.isEmpty ? 0 : height / 2)
    }
    place = min(best, caret)
    firstMarked = place
    page = (0..<height).map { $0 + caret - place }.map { rows.indices.contains($0) ? rows[$0] : [] }
  }
}
