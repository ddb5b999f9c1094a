/// Check boxes that always have their mark, between two half blocks, and show by its colour alone whether they are on.
enum ShadedMarks {
  /// A mark with less difference in brightness from its ground than this is not meant to be seen.
  private static let leastContrast = 0.25

  /// Dark ink on a dark ground hides a mark, even where the two are far apart.
  private static func isMeantToBeSeen(_ pen: Pen) -> Bool {
    let ground = pen.ground.shade.brightness
    let lighter = pen.ink.brightness - ground
    return !pen.isFaint && (ground < 0.5 ? lighter : -lighter) > leastContrast
  }

  /// The column of each check box's first half block, and the box's state.
  static func all(in row: ScreenRow) -> [(column: Int, isOn: Bool)] {
    let starts = row.cells.indices.filter { row[$0].isDrawing && row[$0].character == "▐" }
    return starts.filter { row[$0 + 1].isText && row[$0 + 2].character == "▌" }.map {
      ($0, isMeantToBeSeen(row[$0 + 1].pen))
    }
  }

  /// Draws each again between brackets, and blank if it is off, so that no reading of the line takes it for ticked.
  static func redraw(on screen: inout TerminalScreen) {
    for (index, row) in screen.rows.enumerated() {
      for (column, isOn) in all(in: row) {
        let drawn = isOn ? "[x]" : "[ ]"
        for (offset, scalar) in drawn.unicodeScalars.enumerated() {
          let cell = ScreenCell(ScreenCell.Scalars(scalar.value, 0, 0, 0), pen: row[column].pen)
          screen.rows[index].set(cell, at: column + offset)
        }
      }
    }
  }
}
