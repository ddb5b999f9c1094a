import SpeakboardCore

/// The scenes or windows of an imported file, and which of them are keyboards.
struct Screen {
  private let roots: [View]

  init(_ xml: XMLTree, translations: @autoclosure () throws -> Translations) throws {
    if InterfaceBuilder.canRead(xml) {
      roots = InterfaceBuilder(xml, translations: try translations()).roots
    } else if Xcode4Archive.canRead(xml) {
      roots = Xcode4Archive(xml, translations: try translations()).roots
    } else if AndroidSource.canRead(xml) {
      roots = AndroidSource.roots(of: xml)
    } else if IOSSource.canRead(xml) {
      roots = IOSSource.roots(of: xml)
    } else {
      throw InputError.noKeyboard("<\(xml.name)> is neither Interface Builder nor page source")
    }
  }

  /// Never empty.
  func keyboards(part: String?, name: String, locale: UserLocale) throws(InputError) -> [Keyboard] {
    let views = roots.flatMap { [$0] + $0.descendants }
    try Limits.check(views.count { $0.role != .container }, "keys", atMost: Limits.keys)
    let chosen = try choose(part, among: views)
    var keyboards: [Keyboard] = []
    for view in chosen {
      let ownName = view.names.first ?? view.key.id
      var keyboard = KeyCollector(view, locale: locale).keyboard(name: chosen.count > 1 ? ownName : name)
      let keys = keyboard.keys
      keyboard.isNumberPad = KeyMeaning.isNumberPad(keys)
      let hasControls = keys.contains { !$0.accessibilityTraits.contains(.staticText) }
      // Text alone is no keyboard, unless the user asked for that very part.
      if hasControls || (part != nil && !keys.isEmpty) { keyboards.append(keyboard) }
    }
    guard !keyboards.isEmpty else { throw .noKeyboard("it has no keys or buttons") }
    return keyboards
  }

  private func choose(_ part: String?, among views: [View]) throws(InputError) -> [View] {
    if let part { return [try view(called: part, among: views)] }
    if let inputMethod = views.first(where: \.isInputMethod) { return [inputMethod] }
    return roots
  }

  /// A scene by its number, or any view by its id or one of its names.
  private func view(called part: String, among views: [View]) throws(InputError) -> View {
    if let number = Int(part), number >= 1, number <= roots.count { return roots[number - 1] }
    let wanted = part.lowercased()
    for view in views {
      if view.key.id.lowercased() == wanted { return view }
      if view.names.contains(where: { $0.lowercased() == wanted }) { return view }
    }
    var known = roots.enumerated().map { index, root in root.names.first ?? String(index + 1) }
    if views.contains(where: \.isInputMethod) { known.append("keyboard") }
    throw .unknown("part", part, known: known)
  }
}
