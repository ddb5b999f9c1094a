import SpeakboardCore

/// The scenes or windows of an imported file, and which of them are keyboards.
struct Screen {
  private let roots: [View]

  init(_ xml: XMLTree, translations: @autoclosure () throws -> Translations) throws {
    if xml.name == "document",
      xml["type"]?.contains("InterfaceBuilder") == true || xml.child("objects") != nil || xml.child("scenes") != nil
    {
      roots = InterfaceBuilder(xml, translations: try translations()).roots
    } else if xml.name == "archive" {
      roots = Xcode4Archive(xml, translations: try translations()).roots
    } else if xml.name == "hierarchy" {
      roots = AndroidSource.roots(of: xml)
    } else if xml.name == "AppiumAUT" || xml.name.hasPrefix("XCUIElementType") {
      roots = IOSSource.roots(of: xml)
    } else {
      throw InputError.noKeyboard("<\(xml.name)> is neither Interface Builder nor page source")
    }
  }

  /// Never empty.
  func keyboards(part: String?, name: String, locale: UserLocale) throws(InputError) -> [Keyboard] {
    let views = roots.flatMap { [$0] + $0.descendants }
    try Limits.check(views.count { $0.role != .container }, "keys", atMost: Limits.keys)
    let inputMethod = views.first(where: \.isInputMethod).map { [$0] }
    var chosen = inputMethod ?? roots
    if let part {
      let named = views.first { ([$0.key.id] + $0.names).contains { $0.lowercased() == part.lowercased() } }
      let numbered = Int(part).flatMap { (1..<roots.count + 1).contains($0) ? roots[$0 - 1] : nil }
      guard let view = numbered ?? named else {
        let names = roots.enumerated().map { $1.names.first ?? String($0 + 1) }
        throw .unknown("part", part, known: names + (inputMethod == nil ? [] : ["keyboard"]))
      }
      chosen = [view]
    }
    let keyboards = chosen.map { view in
      var keyboard = KeyCollector(view, locale: locale).keyboard(
        name: chosen.count > 1 ? view.names.first ?? view.key.id : name)
      keyboard.isNumberPad = KeyMeaning.isNumberPad(keyboard.keys)
      return keyboard
    }.filter { $0.keys.contains { !$0.accessibilityTraits.contains(.staticText) } || (part != nil && !$0.keys.isEmpty) }
    guard !keyboards.isEmpty else { throw .noKeyboard("it has no keys or buttons") }
    return keyboards
  }
}
