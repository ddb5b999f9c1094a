import SpeakboardNarration
import SpeakboardText

/// What has been understood of a screen's shape. Speech, review and braille all read the screen through it.
struct ScreenLayout: Sendable {
  /// The page as it was before a dialog opened over it.
  private struct Backdrop {
    var rows: [ScreenRow]
    var boxes: [ScreenBox]
    var regions: [ScreenArea]
  }

  /// A lower region is a title, a status line or a prompt, and no pane.
  private static let leastPaneHeight = 4
  /// So many rows outside a dialog may get new text as it opens, such as a title and a bar of shortcuts.
  private static let mostRowsChangedByDialog = 3

  /// A program lays out the whole screen, as an editor does, and does not just add lines at its end.
  private(set) var isPage: Bool = false
  private(set) var boxes: [ScreenBox] = []
  /// In reading order. Empty where the screen is not divided.
  private(set) var regions: [ScreenArea] = []
  private(set) var dialog: ScreenBox?
  private var backdrop: Backdrop?

  /// The regions that the user can go between. An open dialog is the last.
  var panes: [ScreenArea] {
    regions.filter { $0.rows.count >= Self.leastPaneHeight } + [dialog?.frame].compactMap(\.self)
  }

  init() {}

  /// `old` is the screen that the user last heard of.
  init(of screen: TerminalScreen, isPage: Bool, after old: TerminalScreen) {
    self.isPage = isPage
    boxes = ScreenBox.all(on: screen)
    guard isPage else { return }
    let isSamePage = old.layout.isPage && old.rows.contains { $0.id == screen.rows[0].id }
    let behind = isSamePage ? old.layout.backdrop ?? Self.backdrop(of: old) : Backdrop(rows: [], boxes: [], regions: [])
    dialog = findDialog(on: screen, over: behind, after: isSamePage ? old.layout.dialog : nil)
    backdrop = dialog == nil ? nil : behind
    regions = dialog == nil ? Panes(on: screen, boxes: boxes).regions : behind.regions
  }

  /// The innermost box that has this cell inside it.
  func box(at position: TerminalScreen.Position) -> ScreenBox? {
    let isInDialog = dialog?.frame.contains(position) == true
    return boxes.last { $0.inside.contains(position) && (!isInDialog || dialog?.frame.contains($0.frame) == true) }
  }

  func pane(at position: TerminalScreen.Position) -> ScreenArea? { panes.last { $0.contains(position) } }

  func name(of pane: ScreenArea) -> Content {
    let number = Content.phrase(.paneNumber, ["number": .number((panes.firstIndex(of: pane) ?? 0) + 1)])
    return title(of: pane).map { .list([number, .text($0)]) } ?? number
  }

  /// The title of the box at the top of a pane.
  func title(of pane: ScreenArea) -> String? {
    let box = boxes.first { $0.frame.rows.lowerBound == pane.rows.lowerBound && pane.contains($0.inside) }
    return box?.title.isEmpty == false ? box?.title : nil
  }

  /// While a dialog is open, what is behind it cannot have the focus.
  func isReachable(_ position: TerminalScreen.Position) -> Bool { dialog?.frame.contains(position) ?? true }

  func isOnFrame(_ position: TerminalScreen.Position) -> Bool {
    boxes.contains { $0.frame.contains(position) && !$0.inside.rows.contains(position.row) }
      && dialog?.inside.contains(position) != true
  }

  private static func backdrop(of screen: TerminalScreen) -> Backdrop {
    Backdrop(rows: screen.rows, boxes: screen.layout.boxes, regions: screen.layout.regions)
  }

  /// A dialog is a box that was not on the page, and that has come with little else.
  private func findDialog(on screen: TerminalScreen, over behind: Backdrop, after open: ScreenBox?) -> ScreenBox? {
    let new = boxes.filter { box in !behind.boxes.contains { Self.isSame($0, as: box) } }
    let outermost = ScreenBox.outermost(of: new)
    let holdingCursor = outermost.last { screen.isCursorVisible && $0.inside.contains(screen.cursor) }
    if let open, let own = outermost.first(where: { $0.frame == open.frame }) {
      // A second dialog may open over the first and leave its corners in sight.
      let upper = new.last { $0.inside.contains(screen.cursor) && !own.frame.contains($0.frame) }
      return upper ?? own
    }
    // Where one dialog opens over another, what shows of the first is not on the backdrop.
    if open != nil, let holdingCursor { return holdingCursor }
    return (holdingCursor.map { [$0] } ?? outermost).last { box in
      let changed = Self.countRowsChanged(outside: box.frame, on: screen, since: behind)
      guard changed <= Self.mostRowsChangedByDialog else { return false }
      if Self.covers(box, behind, on: screen) || (holdingCursor != nil && !screen.isCaretDrawn) { return true }
      // A box as wide as the page is a part of it.
      guard box.frame.columns.count < screen.columns else { return false }
      return holdingCursor != nil || !Highlight.all(in: box.inside, on: screen).isEmpty
    }
  }

  /// Whether the box hides words that were in its place.
  private static func covers(_ box: ScreenBox, _ behind: Backdrop, on screen: TerminalScreen) -> Bool {
    zip(behind.rows, screen.rows).enumerated().contains { index, pair in
      let hidden = pair.0.text(in: box.frame.columns)
      return box.frame.rows.contains(index) && pair.0.id == pair.1.id && hidden.contains(where: \.isWordPart)
        && hidden != pair.1.text(in: box.frame.columns)
    }
  }

  /// A box that has grown, shrunk or scrolled is still the same one.
  private static func isSame(_ old: ScreenBox, as new: ScreenBox) -> Bool {
    let was = old.frame.rows
    let now = new.frame.rows
    let isKin = was.lowerBound == now.lowerBound || was.upperBound == now.upperBound || was.count == now.count
    return old.frame.columns == new.frame.columns && was.overlaps(now) && isKin
  }

  /// Digits do not count, since a clock or a monitor goes on behind a dialog.
  private static func countRowsChanged(outside frame: ScreenArea, on screen: TerminalScreen, since behind: Backdrop)
    -> Int
  {
    screen.rows.indices.count { row in
      screen.rows[row].cells.indices.contains { column in
        let character = screen.rows[row][column].character
        guard character.isLetter, !frame.contains(TerminalScreen.Position(row: row, column: column)) else {
          return false
        }
        return row >= behind.rows.count || behind.rows[row][column].character != character
      }
    }
  }
}
