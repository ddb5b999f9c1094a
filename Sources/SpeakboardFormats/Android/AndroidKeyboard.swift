import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Reads the `Keyboard` XML that Android's `KeyboardView` shows, or that an app's own view takes after it.
struct AndroidKeyboard {
  private let file: AndroidFile
  /// The seven key codes that `KeyboardView` has names for.
  private let names: [Int: String]

  static func canRead(_ xml: XMLTree) -> Bool { xml.name == "Keyboard" && xml.child("Row") != nil }

  init(_ file: AndroidFile) {
    self.file = file
    let language = file.locale.language
    names = [
      -1: language.text(KeyLabel.shift), -2: language.text(SourceLabel.modeChange), -3: language.text(KeyLabel.cancel),
      -4: language.text(KeyLabel.done), -5: language.text(KeyLabel.delete), -6: language.text(SourceLabel.alt),
      10: language.text(SourceLabel.enter),
    ]
  }

  func root(of xml: XMLTree) -> View {
    var root = View()
    root.names = [file.path.fileStem, "keyboard"]
    root.sourceName = "@xml/" + file.path.fileStem
    root.key.origin.line = xml.line
    root.children = xml.children.filter { $0.name == "Row" }.map { View(row: $0.children.map(view)) }
    return root
  }

  private func view(from xml: XMLTree) -> View {
    let resources = file.resources
    var key = Key("", image: resources.attribute("keyIcon", of: xml)?.fileName, action: KeyAction.none)
    key.origin.line = xml.line
    key.origin.dialect = .androidKeyboard
    key.origin.canHaveKeyTrait = false
    key.origin.ignoredChecks = AndroidLayout.ignoredChecks(of: xml)
    guard xml.name == "Key" else { return View(role: xml.name == "Spacer" ? .container : .gap, key: key) }
    let written = resources.attribute("codes", of: xml) ?? resources.attribute("code", of: xml)
    let codes = written.map { resources.text($0)?.words }
    key.origin.wiring = [written ?? ""]
    key.title =
      resources.name("keyLabel", of: xml, notingIn: &key.origin)
      ?? resources.name("keyOutputText", of: xml, notingIn: &key.origin) ?? ""
    // With no codes, a key takes that of its label's first character.
    let code = codes.map { $0.flatMap(Self.firstCode) } ?? key.title.utf16.first.map(Int.init)
    key.action = code.flatMap { KeyCodeAction.actions[$0] } ?? .none
    if let known = knownAction(of: key, code: code, in: xml) {
      key.action = known
      key.origin.effect = .followed
    }
    if file.code.namesDrawnKeys || !xml.attributes.contains(where: { $0.name.hasPrefix("android:") }) {
      nameAsOwnView(&key, code: code)
    } else if let code {
      nameAsKeyboardView(&key, code: code)
    } else if written != nil {
      key.origin.certainty = .unknown
    }
    return View(role: .control, key: key)
  }

  /// `KeyboardView` sends a key's output text in place of its code, and goes through several codes as taps repeat.
  private func knownAction(of key: Key, code: Int?, in xml: XMLTree) -> KeyAction? {
    let resources = file.resources
    guard xml.attributes.contains(where: { $0.name.hasPrefix("android:") }) else { return nil }
    if let output = resources.attribute("keyOutputText", of: xml) {
      return resources.text(output).map { .insert($0.words) }
    }
    let codes = resources.attribute("codes", of: xml).flatMap { resources.text($0)?.words }
    guard let code, codes?.dropFirst().contains(",") != true else { return nil }
    return KeyCodeAction(label: key.title, hasIcon: key.image != nil).action(forCode: code)
  }

  private static func firstCode(in codes: String) -> Int? {
    let first = codes.prefix { $0 != "," }.trimmed
    if first.lowercased().hasPrefix("0x") { return Int(first.dropFirst(2), radix: 16) }
    return Int(first) ?? first.only?.utf16.first.map(Int.init)
  }

  static func character(withCode code: Int) -> String? {
    guard code >= 32, let scalar = UInt32(exactly: code).flatMap(Unicode.Scalar.init) else { return nil }
    return String(scalar)
  }

  /// `KeyboardView` speaks a name for seven codes and the character of any other, and never the key's label.
  private func nameAsKeyboardView(_ key: inout Key, code: Int) {
    key.origin.keyCode = code
    key.origin.isUntranslated = false
    key.origin.certainty = .certain
    let shown = key.title
    if let name = names[code] {
      key.accessibilityLabel = name
    } else {
      let character = Self.character(withCode: code) ?? ""
      // An app's own code for an action may be some rare letter's too, which names nothing.
      let isAccident =
        code > 0xFF && (shown.isEmpty ? key.image != nil : !shown.lowercased().contains(character.lowercased()))
      key.title = isAccident ? "" : character
      if isAccident { key.origin.certainty = .likely }
    }
    if !shown.isEmpty, shown.lowercased() != key.label.lowercased() { key.origin.unspokenText = shown }
  }

  /// What a view of the app's own says is in its code, though it most likely speaks a character as itself.
  private func nameAsOwnView(_ key: inout Key, code: Int?) {
    if key.title.isEmpty, let character = code.flatMap(Self.character) { key.title = character }
    let isPlainCharacter = key.title.only.map { $0.isASCII || $0.isLetter || $0.isNumber } == true
    guard !isPlainCharacter, key.origin.certainty == .certain else { return }
    let showsNothing = key.title.isEmpty && key.image == nil
    let needsName = !key.title.contains { $0.isLetter || $0.isNumber } && code.map { $0 <= 32 } == true
    key.origin.certainty = showsNothing || (needsName && file.code.namesDrawnKeys) ? .unknown : .likely
  }
}
