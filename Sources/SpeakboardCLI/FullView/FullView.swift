import SpeakboardCore

/// The low-vision display: the last announcement, the text or form, and the keyboard at the bottom.
///
/// The caret's row depends only on the screen's height, so that a magnifier does not have to hunt for it.
struct FullView {
  struct Row {
    var cells: [Cell]
    var look: KeyPath<Theme, Theme.Look> = \.text

    func painted(in theme: Theme, showsCaret: Bool) -> Picture.Row {
      let own = theme[keyPath: look].sequence
      var painted = cells
      for (index, cell) in cells.enumerated() {
        let caret = cell.isCaret && showsCaret ? theme.caret?.sequence : nil
        painted[index].look = cell.isSelected ? own + "\u{1B}[7m" : caret ?? own
      }
      return Picture.Row(cells: painted, background: own)
    }
  }

  /// Rows after the caret's that nothing covers, on a screen of ordinary height.
  private static let followingRows = 2

  let presentation: Presentation
  let size: Size
  var banner: Banner = Banner()

  var caretRow: Int { size.height / 3 }
  /// The first row that the keyboard or a long announcement may take.
  private var firstSpareRow: Int { caretRow + 1 + min(Self.followingRows, (size.height - caretRow - 1) / 3) }

  /// One for each row of the screen.
  var rows: [Row] {
    let page = PageDrawing(presentation: presentation, screen: size).rows
    let caret = page.lastIndex { $0.contains(where: \.isCaret) } ?? 0
    let keyboard = keyboardRows
    let keyboardRow = size.height - keyboard.count
    let shown = (0..<keyboardRow).map { $0 + caret - caretRow }.map { page.indices.contains($0) ? page[$0] : [] }
    var rows = (shown + keyboard).map { Row(cells: $0) }
    rows[caretRow].look = \.caretLine
    let spare = firstSpareRow..<keyboardRow
    let top = Size(width: size.width, height: caretRow)
    let announcement = banner.rows(top: top, spare: spare.count, narrator: presentation.narrator)
    let places = Array(0..<caretRow) + spare
    for (place, cells) in zip(places, announcement) { rows[place] = Row(cells: cells, look: \.announcement) }
    return rows
  }

  /// A dialog's title and its choice, where the page has room for all of them.
  var textsInSight: [String] {
    guard let title = presentation.prompt?.label else { return [] }
    func height(of text: String) -> Int {
      [Cell](text, narrator: presentation.narrator).wrapped(width: size.width).count
    }
    let below = size.height - keyboardRows.count - caretRow - 1
    var texts = height(of: title) <= (presentation.asksAboutText ? below : caretRow) ? [title] : []
    if let choice = presentation.choice, !presentation.asksAboutText, height(of: choice) <= below {
      texts.append(choice)
    }
    return texts
  }

  /// With `fillsRows`, spaces carry a row's look to its end. A screen reader would take them for text that moves.
  func picture(in theme: Theme, fillsRows: Bool) -> Picture {
    let rows = rows
    var picture = Picture()
    for (index, row) in rows.enumerated() {
      var row = row
      let spare = fillsRows && row.look != \.text ? max(size.width - row.cells.columns, 0) : 0
      row.cells += [Cell](String(repeating: " ", count: spare), narrator: presentation.narrator)
      picture.rows.append(row.painted(in: theme, showsCaret: index == caretRow))
    }
    let cells = rows[caretRow].cells
    picture.cursor = Picture.Point(
      row: caretRow, column: Array(cells[..<(cells.firstIndex(where: \.isCaret) ?? 0)]).columns)
    return picture
  }

  var keyboardRows: [[Cell]] {
    let room = size.height - firstSpareRow
    let drawing = KeyboardDrawing(presentation: presentation, screen: size)
    let keys = drawing.rows(atMost: room)
    guard presentation.environment.settings.largeKey == .on, let key = LargeKey(focusedIn: presentation)
    else { return keys }
    // On a low screen, the keyboard gives up all rows but the focused one.
    let height = min(max(min(room - keys.count, size.height / 3), LargeKey.height), room - 1)
    let large = key.lines(in: Size(width: size.width, height: height))
    return large.map { [Cell]($0, narrator: presentation.narrator) } + drawing.rows(atMost: room - large.count)
  }
}
