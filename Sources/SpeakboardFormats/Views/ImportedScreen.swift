import SpeakboardKeyboards
import SpeakboardText

/// The scenes, windows or types of an imported file, as keyboards.
struct ImportedScreen {
  let roots: [View]
  let locale: UserLocale

  /// Some of the keyboards may have no keys. The app's own screens are included even if the system's keyboard shows.
  func keyboards(part: String?, name: String) throws(InputError) -> [Keyboard] {
    let views = roots.flatMap(\.withDescendants)
    try Limits.check(views.count { $0.role != .container }, "keys", atMost: Limits.keys)
    if let part { return [keyboard(of: try view(called: part, among: views), name: name, fileName: name)] }
    if let inputMethod = views.first(where: \.isInputMethod) {
      var app = View(row: roots)
      app.changeAll { $0.children.removeAll(where: \.isInputMethod) }
      let others = app.children.map { keyboard(of: $0, name: $0.names.first ?? name, fileName: "") }
      return [keyboard(of: inputMethod, name: name, fileName: name)] + others
    }
    return roots.map { root in
      guard roots.count > 1 || root.names.isEmpty && root.isCode else {
        return keyboard(of: root, name: name, fileName: name)
      }
      return keyboard(of: root, name: root.names.first ?? root.key.id, fileName: "")
    }
  }

  private func keyboard(of view: View, name: String, fileName: String) -> Keyboard {
    var keyboard = KeyCollector(view, locale: locale).keyboard(name: view.sourceName?.fileName ?? name)
    keyboard.isNumberPad = KeyMeaning.isNumberPad(keyboard.keys)
    keyboard.origin.isImported = true
    keyboard.origin.line = view.key.origin.line
    keyboard.origin.names = view.names + [fileName]
    keyboard.origin.isInputMethod = view.isInputMethod
    keyboard.origin.isSystemKeyboard = view.isInputMethod && view.key.origin.canHaveKeyTrait
    keyboard.origin.sourceName = view.sourceName
    if view.isCode, !view.holdsControls, keyboard.origin.gaps.isEmpty,
      view.names.contains(where: KeyboardEvidence.namesKeyboard)
    {
      keyboard.origin.gaps.append(view.key.origin.place)
    }
    if view.sourceName != nil { Self.noteParts(of: view, in: &keyboard.origin) }
    return keyboard
  }

  private static func noteParts(of root: View, in origin: inout KeyboardOrigin) {
    var tallies: [String: KeyboardEvidence.Tally] = [:]
    func visit(_ view: View, inside outerParts: [String]) {
      origin.partNames.formUnion(view.partNames)
      if let definition = view.key.origin.definition { origin.judgedControls.insert(definition) }
      let parts = outerParts + view.partNames
      for name in parts { tallies[name, default: KeyboardEvidence.Tally()].add(view) }
      for child in view.children + view.hiddenChildren { visit(child, inside: parts) }
    }
    visit(root, inside: [])
    origin.judgedControls.formUnion(root.judgedControls)
    origin.coveredPartNames = Set(root.coveredPartNames)
    origin.partNames.formUnion(root.coveredPartNames)
    origin.partNames.remove(root.sourceName ?? "")
    origin.readPartNames = Set(tallies.filter { $0.value.known > 0 && !$0.value.isMostlyUnknown }.keys)
  }

  /// A scene by its number, or any view by its id or one of its names.
  private func view(called part: String, among views: [View]) throws(InputError) -> View {
    if let number = Int(part), number >= 1, number <= roots.count { return roots[number - 1] }
    let wanted = part.lowercased()
    // Root types are tried first, since a type may also appear as a part of another that is declared above it.
    if let type = roots.first(where: { $0.sourceName?.lowercased() == wanted }) { return type }
    for view in views {
      if view.key.id.lowercased() == wanted { return view }
      if view.names.contains(where: { $0.lowercased() == wanted }) { return view }
    }
    var known = roots.enumerated().map { index, root in root.names.first ?? String(index + 1) }
    if views.contains(where: \.isInputMethod) { known.append("keyboard") }
    throw .unknown("part", part, known: known)
  }
}
