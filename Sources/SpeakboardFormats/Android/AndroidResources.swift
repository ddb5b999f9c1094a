import SpeakboardKeyboards
import SpeakboardText

/// Looks up the strings and styles that an Android module sees, in one locale.
struct AndroidResources: Sendable {
  /// A value that has been looked up.
  struct Text {
    var words: String
    /// The string's resource name, if the locale has no translation of the string.
    var untranslatedName: String?
  }

  /// The most references or parent styles that are followed, since they can form a cycle.
  private static let stepLimit = 20

  /// Both lists have the best values first.
  let translated: [AndroidValues]
  let defaults: [AndroidValues]
  let expectsTranslations: Bool

  /// Nil for what only the running app knows: a binding, a theme's attribute, or a library's string.
  func text(_ written: String, steps: Int = 0) -> Text? {
    guard written.hasPrefix("@") || written.hasPrefix("?") else {
      return Text(words: Escapes.undone(in: written[...]))
    }
    if written.count == 1 || written == "@null" { return Text(words: written == "@null" ? "" : written) }
    let translation = translated.lazy.compactMap { $0.entries[written] }.first
    let entry = translation ?? defaults.lazy.compactMap { $0.entries[written] }.first
    guard steps < Self.stepLimit, let entry else { return nil }
    let isReference = entry.words.hasPrefix("@string/") || entry.words.hasPrefix("@android:")
    if isReference { return text(entry.words, steps: steps + 1) }
    let isUntranslated = translation == nil && expectsTranslations && entry.needsTranslation
    return Text(words: entry.words, untranslatedName: isUntranslated ? written.fileName : nil)
  }

  /// Looks up an attribute that names a key, and overwrites the certainty and the translation details in `origin`.
  func name(_ attributeName: String, of xml: XMLTree, notingIn origin: inout KeyOrigin) -> String? {
    guard let written = attribute(attributeName, of: xml), written != "@null" else { return nil }
    let text = text(written)
    origin.certainty = text == nil ? .unknown : .certain
    origin.unknownString =
      text == nil && written.containsBytes(of: "string/") && !written.hasPrefix("@{") ? written : nil
    origin.stringKey = text?.untranslatedName
    origin.isUntranslated = text?.untranslatedName != nil
    return text?.words
  }

  /// An attribute of a view under any namespace's prefix but that of the tools, or else of the view's style.
  func attribute(_ name: String, of xml: XMLTree) -> String? {
    if let own = xml["android:" + name] ?? xml["app:" + name] { return own }
    let ending = ":" + name
    let other = xml.attributes.first { $0.name.hasSuffix(ending) && !$0.name.hasPrefix("tools:") && !$0.value.isEmpty }
    return other?.value ?? styles(of: xml).lazy.compactMap { $0.items[name] }.first
  }

  /// Whether a view has a style that the project does not have, and that is not one of the usual widgets' styles.
  func hasUnknownStyle(_ xml: XMLTree) -> Bool {
    guard let name = xml["style"] else { return false }
    // Android's styles for the buttons that open a menu or close a bar give them a name.
    if name.contains("Overflow") || name.contains("Close") { return styles(of: xml).isEmpty }
    return styles(of: xml).isEmpty && name.hasPrefix("@style/") && !name.contains("Widget")
  }

  /// A view's style and its parents.
  private func styles(of xml: XMLTree) -> [AndroidValues.Style] {
    func style(named name: String?) -> AndroidValues.Style? {
      name.flatMap { name in defaults.lazy.compactMap { $0.styles[String(name.trimmingPrefix("@style/"))] }.first }
    }
    guard let first = style(named: xml["style"]) else { return [] }
    return Array(sequence(first: first) { style(named: $0.parent) }.prefix(Self.stepLimit))
  }
}
