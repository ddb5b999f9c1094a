/// Check boxes that always have their mark, between two half blocks, and show by its colour alone whether they are on.
enum ShadedMarks {
  /// A mark with less difference in brightness from its ground than this is not meant to be seen.
  private static let leastContrast = 0.25

  /// Draws each again between brackets, and blank if it is off, so that no reading of the line takes it for ticked.
  static func redraw(on screen: inout TerminalScreen) {
    for (index, row) in screen.rows.enumerated() {
      for column in row.cells.indices where row[column].isDrawing && row[column].character == "▐" {
        let mark = row[column + 1]
        guard row[column + 2].character == "▌", mark.isText else { continue }
        let isOn = abs(mark.pen.ink.brightness - mark.pen.ground.shade.brightness) > leastContrast
        let drawn = isOn ? "[x]" : "[ ]"
        for (offset, scalar) in drawn.unicodeScalars.enumerated() {
          let cell = ScreenCell(ScreenCell.Scalars(scalar.value, 0, 0, 0), pen: row[column].pen)
          screen.rows[index].set(cell, at: column + offset)
        }
      }
    }
  }
}
