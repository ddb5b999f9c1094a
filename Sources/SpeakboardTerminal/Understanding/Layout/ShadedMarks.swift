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

  /// Draws each again between brackets, and blank if it is off, so that no reading of the line takes it for ticked.
  static func redraw(on screen: inout TerminalScreen) {
    for (index, row) in screen.rows.enumerated() {
      for column in row.cells.indices where row[column].isDrawing && row[column].character == "▐" {
        let mark = row[column + 1]
        guard row[column + 2].character == "▌", mark.isText else { continue }
        let isOn = isMeantToBeSeen(mark.pen)
        let drawn = isOn ? "[x]" : "[ ]"
        for (offset, scalar) in drawn.unicodeScalars.enumerated() {
          let cell = ScreenCell(ScreenCell.Scalars(scalar.value, 0, 0, 0), pen: row[column].pen)
          screen.rows[index].set(cell, at: column + offset)
        }
      }
    }
  }
}
