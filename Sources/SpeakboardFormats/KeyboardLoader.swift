import Foundation
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Finds a keyboard by its name or path, in any of the formats.
package struct KeyboardLoader: Sendable {
  package static let fileExtensions: [String] = ["json", "xib", "storyboard", "xml"]

  package var locale: UserLocale
  /// What relative paths start from.
  package var folder: String = ""
  package var part: String?
  package var overrides: String?
  package var phrases: [String] = []
  package var importer: Importer = Importer()
  /// Reads `xkb:` names, which need a library that this module does not link.
  package var systemLayout: (@Sendable (String, UserLocale) throws(InputError) -> Keyboard)?

  package init(locale: UserLocale) {
    self.locale = locale
  }

  package func path(_ name: String) -> String { name.path(from: folder) }

  /// Of several scenes, the first with the most keys.
  package static func largest(of parts: [Keyboard]) -> Keyboard {
    var largest = parts[0]
    for part in parts.dropFirst() where part.keys.count > largest.keys.count {
      largest = part
    }
    return largest
  }

  package func keyboard(named name: String) throws(InputError) -> Keyboard {
    Self.largest(of: try keyboards(named: name))
  }

  func keyboard(inCapture text: String) throws(InputError) -> Keyboard {
    let name = "capture"
    let found = try InputError.inFile(name) { try keyboards(in: text, at: name + ".txt") }
    return Self.largest(of: try worthReading(among: classified(found, from: name), at: name))
  }

  /// The result is never empty.
  package func keyboards(named name: String) throws(InputError) -> [Keyboard] {
    try worthReading(among: survey(name), at: path(name))
  }

  /// If a capture shows the system's keyboard, or source code has keyboards, the other screens are left out.
  private func worthReading(among found: [Keyboard], at path: String) throws(InputError) -> [Keyboard] {
    let all = Inventory.withoutDuplicates(found)
    if let inputMethod = all.first(where: \.origin.isInputMethod) { return [inputMethod] }
    let inSource = all.filter { $0.origin.sourceName != nil && $0.origin.kind == .keyboard }
    if !inSource.isEmpty { return inSource }
    let withKeys = all.filter { !$0.keys.isEmpty }
    guard withKeys.isEmpty else { return withKeys }
    guard let gap = all.flatMap(\.origin.gaps).first else {
      return try InputError.inFile(path) { throw InputError.noKeyboard("it has no keys or buttons") }
    }
    throw InputError("only the running app knows which keys are here", file: gap.file ?? path, line: gap.line)
  }

  /// Every keyboard and screen that a name stands for, and what looks like a keyboard and cannot be read.
  /// It is empty for a file that shows no controls.
  package func survey(_ name: String) throws(InputError) -> [Keyboard] {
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

  private func keyboards(inFile path: String) throws(InputError) -> [Keyboard] {
    var keyboards = try InputError.inFile(path) { try read(path) }
    if let file = overridesFile(forStem: path.withoutExtension) {
      try InputError.inFile(file) { try Overrides(JSON(path: file), locale: locale).apply(to: &keyboards) }
    }
    return classified(keyboards, from: path)
  }

  private func classified(_ found: [Keyboard], from path: String) -> [Keyboard] {
    var keyboards = found
    for index in keyboards.indices {
      keyboards[index].file = path
      // The kind is judged after the overrides are applied, since they can give keys the keyboard key trait.
      if keyboards[index].origin.isImported {
        keyboards[index].origin.kind = KeyboardEvidence.kind(of: keyboards[index])
      }
    }
    return keyboards.filter(isWorthKeeping)
  }

  /// Text alone is no keyboard, unless the user asked for that very part, or captured that very screen.
  private func isWorthKeeping(_ keyboard: Keyboard) -> Bool {
    if !keyboard.origin.isImported || keyboard.origin.kind == .unread { return true }
    if part != nil || keyboard.keys.contains(where: \.origin.isFromRunningApp) { return !keyboard.keys.isEmpty }
    return (keyboard.keys + keyboard.origin.hiddenKeys).contains { !$0.accessibilityTraits.contains(.staticText) }
  }

  private func read(_ path: String) throws -> [Keyboard] {
    if path.fileExists, let refusal = ForeignFiles.refusal(of: path) { throw refusal }
    let text = try path.fileExtension == "xml" ? TextFile.readXML(path) : TextFile.read(path)
    return try keyboards(in: text, at: path)
  }

  private func keyboards(in text: String, at path: String) throws -> [Keyboard] {
    let opening = text.first { !$0.isWhitespace }
    guard path.fileExtension == "json" || (opening == "{" && path.fileExtension != "swift") else {
      return try keyboards(in: importer.roots(in: text, at: path, locale: locale), at: path)
    }
    let json = try JSONParser.parse(text)
    guard let reply = WebDriverReply(json) else {
      return [try LayoutFile(locale: locale).keyboard(from: json, defaultName: path.fileStem)]
    }
    return try keyboards(in: importer.roots(in: reply, at: path, locale: locale), at: path)
  }

  private func keyboards(in roots: [View], at path: String) throws(InputError) -> [Keyboard] {
    try ImportedScreen(roots: roots, locale: locale).keyboards(part: part, name: path.fileStem)
  }

  private func overridesFile(forStem stem: String) -> String? {
    if let overrides { return overrides }
    let beside = stem + Overrides.suffix
    return beside.fileExists ? beside : nil
  }
}
