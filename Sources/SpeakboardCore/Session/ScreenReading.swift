/// One element of a screen, as "speak screen" meets it.
package struct ScreenItem: Sendable {
  package var id: String
  package var title: String
  package var element: Element
  package var hint: String?
  package var row: Int
  package var column: Int

  package var contents: [Content] { [.element(element)] + (hint.map { [.label($0)] } ?? []) }

  /// The keys that a screen reader can reach, in reading order.
  package static func items(in rows: [[Key?]], firstRow: Int = 1) -> [ScreenItem] {
    rows.enumerated().flatMap { row, keys in
      keys.enumerated().compactMap { column, key in
        guard let key, key.isAccessibilityElement else { return nil }
        return ScreenItem(
          id: key.id, title: key.title, element: key.element, hint: key.accessibilityHint, row: firstRow + row,
          column: column + 1)
      }
    }
  }

  /// The fields, then the accessory bar and the input view of the field being edited.
  package static func items(in session: Session) -> [ScreenItem] {
    let (workspace, environment) = (session.router.workspace, session.router.environment)
    let fields = session.router.editor == nil ? workspace.form.fields : []
    var items = fields.enumerated().map { index, field in
      let element = field.element(isEditing: workspace.isEditing && index == workspace.current)
      return ScreenItem(id: field.id, title: "", element: element, row: index + 1, column: 1)
    }
    guard workspace.isEditing else { return items }
    let rows = workspace.panel.state(in: environment).rows
    items += self.items(in: rows, firstRow: fields.count + 1)
    for (index, wheel) in (workspace.field.picker?.wheels ?? []).enumerated() {
      let element = wheel.element(in: environment.language)
      items.append(
        ScreenItem(
          id: wheel.role.rawValue, title: "", element: element, row: fields.count + rows.count + 1, column: index + 1))
    }
    return items
  }
}
