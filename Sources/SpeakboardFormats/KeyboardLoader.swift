import Foundation
import SpeakboardCore

/// Finds a keyboard by its name or path, in any of the formats.
package struct KeyboardLoader: Sendable {
  package static let fileExtensions: [String] = ["json", "xib", "storyboard", "xml"]

  package var locale: UserLocale
  /// What relative paths start from.
  package var folder: String = ""
  package var part: String?
  package var overrides: String?
  package var phrases: [String] = []
  /// Reads `xkb:` names, which need a library that this module does not link.
  package var systemLayout: (@Sendable (String, UserLocale) throws(InputError) -> Keyboard)?

  package init(locale: UserLocale) {
    self.locale = locale
  }

  package func path(_ name: String) -> String { folder.isEmpty || name.hasPrefix("/") ? name : folder + "/" + name }

  /// Of several scenes, the one with the most keys.
  package static func largest(of parts: [Keyboard]) -> Keyboard {
    parts.dropFirst().reduce(parts[0]) { $1.keys.count > $0.keys.count ? $1 : $0 }
  }

  /// Whether a file that was only found in a folder is plainly some other program's JSON.
  package static func isUnrelated(_ path: String) -> Bool {
    guard path.lowercased().hasSuffix(".json"), let text = try? TextFile.read(path) else { return false }
    guard let json = try? JSONParser.parse(text) else {
      // Editors' own settings have comments, which JSON does not allow.
      return (text.contains("//") || text.contains("/*")) && !text.contains("\"rows\"")
    }
    return !LayoutFile.hasRows(json)
  }

  package func keyboard(named name: String) throws(InputError) -> Keyboard {
    Self.largest(of: try keyboards(named: name))
  }

  /// Never empty.
  package func keyboards(named name: String) throws(InputError) -> [Keyboard] {
    if name.lowercased() == "phrases" { return [.phrases(phrases, locale: locale)] }
    if let builtIn = Keyboard(builtIn: name, locale: locale) { return [builtIn] }
    if name.lowercased().hasPrefix("xkb:") {
      guard let systemLayout else { throw InputError("XKB layouts need the speakboard command") }
      return [try systemLayout(name, locale)]
    }
    let path = path(name)
    guard name.contains(".") || name.contains("/") || path.fileExists else {
      throw .unknown("keyboard", name, known: Keyboard.builtInNames)
    }
    return try keyboards(inFile: path)
  }

  package func inputView(for keyboard: Keyboard) -> InputView {
    keyboard.pickerMode.flatMap { Picker($0, locale: locale) }.map(InputView.picker) ?? .keyboard(keyboard)
  }

  func keyboards(inFile path: String) throws(InputError) -> [Keyboard] {
    let stem = (path as NSString).deletingPathExtension
    var keyboards = try InputError.inFile(path) {
      let name = (stem as NSString).lastPathComponent
      let text = try TextFile.read(path)
      guard !path.lowercased().hasSuffix(".json"), text.utf8.first(where: "<{[".utf8.contains) != UInt8(ascii: "{")
      else {
        return [try LayoutFile(locale: locale).keyboard(from: JSONParser.parse(text), defaultName: name)]
      }
      return try Screen(XMLReader.tree(of: text), translations: Translations(for: path, locale: locale))
        .keyboards(part: part, name: name, locale: locale)
    }
    if let file = overrides ?? ((stem + Overrides.suffix).fileExists ? stem + Overrides.suffix : nil) {
      try InputError.inFile(file) { try Overrides.apply(JSON(path: file), to: &keyboards, locale: locale) }
    }
    for index in keyboards.indices { keyboards[index].file = path }
    return keyboards
  }
}

extension Keyboard {
  /// Reads a layout file, an `.xib`, a `.storyboard` or page source.
  ///
  /// `part` chooses a scene or view by its id, name or class, or a scene by its number. Without it, the scene with the
  /// most keys is taken. `overrides` is the path of a file with what the app sets in code.
  public init(
    contentsOfFile path: String, locale: UserLocale = .english, part: String? = nil, overrides: String? = nil
  ) throws(InputError) {
    var loader = KeyboardLoader(locale: locale)
    (loader.part, loader.overrides) = (part, overrides)
    self = try loader.keyboard(named: path.contains("/") || path.contains(".") ? path : "./" + path)
  }
}
