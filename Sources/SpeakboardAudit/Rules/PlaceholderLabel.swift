import SpeakboardKeyboards
import SpeakboardText

struct PlaceholderLabel: Rule {
  let id: String = "placeholder-label"
  let severity: Finding.Severity = .error
  let summary: String = "A key's name is a default or a file name."
  let remedy: Remedy? = .label
  let appliesToScreens: Bool = true

  private static let defaults: Set<String> = ["button", "label", "title", "image", "item", "untitled", "todo", "@null"]
  private static let imageEndings = [".png", ".jpg", ".jpeg", ".pdf", ".svg", ".gif", ".webp", "@2x", "@3x"]
  private static let codePrefixes = ["ic ", "ic-", "icon-", "img-", "btn"]
  private static let codeSuffixes = ["Button", "Btn", "Icon"]

  static func isPlaceholder(_ key: Key) -> Bool {
    guard key.label.utf8.count > 3 else { return false }
    let label = key.label.trimmed.lowercased()
    if isDefault(label) || isImageFile(label) { return true }
    return !key.typesItsLabel && isNameFromCode(label, of: key)
  }

  func faults(in subject: AuditedKeyboard) -> [Fault] {
    // Keys that code may rename are skipped, since the code probably replaces the placeholder.
    let settled = subject.keys.filter { $0.origin.certainty == .certain && $0.origin.imageName != .asset }
    return settled.filter(subject.isScreen ? Self.isPlaceholderOnScreen : Self.isPlaceholder).map { key in
      let heard = "The user hears \(subject.heard(key))"
      guard key.origin.isMissingString, !Self.isDefault(key.label.lowercased()) else {
        return Fault(key: key, message: "\(heard), which is a placeholder or a file name. Give it a label in words.")
      }
      // The table may be in a bundle that the project does not hold.
      let message = "\(heard), which looks like the key of a string that no table of the project has."
      return Fault(key: key, message: message, isOnlyWarning: true, hasRemedy: false)
    }
  }

  /// Everyone sees a screen's titles, so one such as "Image" or "example.com" is meant, unless Xcode put it there.
  private static func isPlaceholderOnScreen(_ key: Key) -> Bool {
    let label = key.label.trimmed.lowercased()
    if key.origin.dialect == nil, !key.origin.isFromRunningApp { return isPlaceholder(key) }
    if key.origin.isMissingString, looksLikeStringKey(key.label) { return true }
    let isSeen = key.accessibilityLabel == nil || (!key.title.isEmpty && key.label.hasPrefix(key.title))
    return !isSeen && label.utf8.count > 3
      && (label == "button" || label == "todo" || isImageFile(label) || isNameFromCode(label, of: key))
  }

  private static func looksLikeStringKey(_ text: String) -> Bool {
    let parts = text.split { $0 == "." || $0 == "_" }
    let isWord = text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "._-".contains($0)) }
    return isWord && parts.count > 1 && parts.allSatisfy { $0.first?.isLetter == true }
      && (parts.count > 2 || text.contains("_"))
  }

  /// Whether `label` is a default name, with or without a number after it, as in "Button 2".
  private static func isDefault(_ label: String) -> Bool {
    var word = label[...]
    while let last = word.last, last.isNumber || last == " " { word.removeLast() }
    return defaults.contains(String(word))
  }

  private static func isImageFile(_ label: String) -> Bool {
    imageEndings.contains { label.hasSuffix($0) && label != $0 }
  }

  /// Whether the key's lower-cased `label` is an identifier, such as deleteButton, delete.left or key_clear.
  private static func isNameFromCode(_ label: String, of key: Key) -> Bool {
    if codePrefixes.contains(where: label.hasPrefix) { return true }
    if label.contains(" ") { return false }
    if codeSuffixes.contains(where: key.label.hasSuffix) { return true }
    if label.dropFirst().contains("_") { return true }
    let longParts = label.split(separator: ".").count { $0.count > 3 }
    if longParts > 1 { return true }
    return label == key.image?.lowercased() && label.contains { ".-".contains($0) }
  }
}
