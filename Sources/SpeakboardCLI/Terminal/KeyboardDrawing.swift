import SpeakboardCore

/// Draws the on-screen keyboard or a picker's wheels. The focus is in brackets as well as reversed.
struct KeyboardDrawing {
  private typealias Face = (text: String, width: Double, isFocused: Bool)

  let session: Session
  let screen: Size

  /// Where they do not all fit, the rows and keys around the focus are shown.
  func rows(atMost limit: Int) -> [[Cell]] {
    let (workspace, environment) = (session.router.workspace, session.router.environment)
    guard let state = workspace.panel.visible, limit > 0 else { return [] }
    let size = workspace.panel.size(in: environment)
    // In a secure field, the mark would show an onlooker or a recording what is typed.
    let marksFocus = workspace.panel.hasFocus && workspace.field.kind != .secure
    var faces: [[Face]] = state.rows.enumerated().map { row, keys in
      keys.enumerated().map { column, key in
        let isOn = key?.accessibilityValue == environment.language.text(StateLabel.on)
        let text = key.map { ($0.title.trimmed.isEmpty ? $0.label : $0.title) + (isOn ? "*" : "") } ?? ""
        return (text, key?.width ?? 1, marksFocus && state.focus == KeyboardState.Position(row: row, column: column))
      }
    }
    if let picker = workspace.field.picker {
      faces.append(
        picker.wheels.enumerated().map {
          (environment.narrator.text($1.content), 1, $0 == picker.focus && !workspace.panel.hasFocus)
        })
    }
    faces += Array(repeating: [], count: max(size.height - faces.count, 0))
    let first = max((faces.firstIndex { $0.contains(where: \.isFocused) } ?? 0) - limit + 1, 0)
    return faces.dropFirst(first).prefix(limit).map { faces in
      // A row that needs more than the layout asked for, such as the accessory bar, takes it.
      let width = min(max(size.width, faces.reduce(0) { $0 + cells($1.text).columns + 2 }), screen.width)
      return cells(String(repeating: " ", count: (screen.width - width) / 2)) + row(faces, width: width)
    }
  }

  private func row(_ faces: [Face], width: Int) -> [Cell] {
    var keys = faces.map { face in
      let title = cells(face.text).prefix(columns: max(width - 2, 1))
      return (cells(face.isFocused ? "[" : " ") + title + cells(face.isFocused ? "]" : " ")).map { cell in
        var cell = cell
        cell.isSelected = face.isFocused
        return cell
      }
    }
    let total = faces.reduce(0) { $0 + $1.width }
    let shares = faces.map { Int(Double(width) * $0.width / total) }
    let spare = max(width - keys.reduce(0) { $0 + $1.columns }, 0)
    // Equal keys line up in columns, unless a long title needs the room.
    let fitsShares = zip(keys, shares).allSatisfy { $0.columns <= $1 }
    for index in keys.indices {
      let padding = fitsShares ? shares[index] - keys[index].columns : spare / keys.count
      keys[index] =
        cells(String(repeating: " ", count: padding / 2)) + keys[index]
        + cells(String(repeating: " ", count: padding - padding / 2))
    }
    let focus = faces.firstIndex(where: \.isFocused) ?? 0
    let first = keys.indices.first { $0 == focus || keys[$0...focus].reduce(0) { $0 + $1.columns } <= width } ?? 0
    return Array(keys[first...].joined()).prefix(columns: width)
  }

  private func cells(_ text: String) -> [Cell] { [Cell](text, narrator: session.router.environment.narrator) }
}
