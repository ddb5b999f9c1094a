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

  package func path(_ name: String) -> String {
    if folder.isEmpty || name.hasPrefix("/") { return name }
    return folder + "/" + name
  }

  /// Of several scenes, the first with the most keys.
  package static func largest(of parts: [Keyboard]) -> Keyboard {
    var largest = parts[0]
    for part in parts.dropFirst() where part.keys.count > largest.keys.count {
      largest = part
    }
    return largest
  }

  /// Whether a file that was only found in a folder is plainly some other program's JSON.
  package static func isUnrelated(_ path: String) -> Bool {
    guard path.lowercased().hasSuffix(".json"), let text = try? TextFile.read(path) else { return false }
    guard let json = try? JSONParser.parse(text) else {
      // Editors' own settings have comments, which JSON does not allow.
      let hasComments = text.contains("//") || text.contains("/*")
      return hasComments && !text.contains("\"rows\"")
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
    guard let mode = keyboard.pickerMode, let picker = Picker(mode, locale: locale) else { return .keyboard(keyboard) }
    return .picker(picker)
  }

  func keyboards(inFile path: String) throws(InputError) -> [Keyboard] {
    let stem = (path as NSString).deletingPathExtension
    var keyboards = try InputError.inFile(path) { try read(path, name: (stem as NSString).lastPathComponent) }
    if let file = overridesFile(forStem: stem) {
      try InputError.inFile(file) { try Overrides(JSON(path: file), locale: locale).apply(to: &keyboards) }
    }
    for index in keyboards.indices { keyboards[index].file = path }
    return keyboards
  }

  private func read(_ path: String, name: String) throws -> [Keyboard] {
    let text = try TextFile.read(path)
    if path.lowercased().hasSuffix(".json") || Self.opensLikeJSON(text) {
      return [try LayoutFile(locale: locale).keyboard(from: JSONParser.parse(text), defaultName: name)]
    }
    let screen = try Screen(XMLReader.tree(of: text), translations: Translations(for: path, locale: locale))
    return try screen.keyboards(part: part, name: name, locale: locale)
  }

  private static func opensLikeJSON(_ text: String) -> Bool {
    let firstBracket = text.utf8.first(where: "<{[".utf8.contains)
    return firstBracket == UInt8(ascii: "{")
  }

  private func overridesFile(forStem stem: String) -> String? {
    if let overrides { return overrides }
    let beside = stem + Overrides.suffix
    return beside.fileExists ? beside : nil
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
    loader.part = part
    loader.overrides = overrides
    // A bare word could be taken for the name of a built-in keyboard.
    let isBareWord = !path.contains("/") && !path.contains(".")
    self = try loader.keyboard(named: isBareWord ? "./" + path : path)
  }
}
