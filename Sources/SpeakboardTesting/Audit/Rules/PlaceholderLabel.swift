import SpeakboardCore

struct PlaceholderLabel: Rule {
  let id: String = "placeholder-label"
  let severity: Finding.Severity = .error
  let summary: String = "A key's name is a default or a file name."

  private static let defaults: Set<String> = ["button", "label", "title", "image", "item", "untitled", "todo", "@null"]
  private static let imageEndings = [".png", ".jpg", ".jpeg", ".pdf", ".svg", ".gif", ".webp", "@2x", "@3x"]

  static func isPlaceholder(_ key: Key) -> Bool {
    guard key.label.utf8.count > 3 else { return false }
    let label = key.label.trimmed.lowercased()
    if defaults.contains(String(label.reversed().drop { $0.isNumber || $0 == " " }.reversed())) { return true }
    if imageEndings.contains(where: { label.hasSuffix($0) && label != $0 }) { return true }
    guard !key.typesItsLabel else { return false }
    if ["ic ", "ic-", "icon-", "img-", "btn"].contains(where: label.hasPrefix) { return true }
    guard !label.contains(" ") else { return false }
    // Names from code, such as deleteButton, delete.left and key_clear.
    let isDotted = label.split(separator: ".").count { $0.count > 3 } > 1
    return isDotted || ["Button", "Btn", "Icon"].contains(where: key.label.hasSuffix) || label.dropFirst().contains("_")
      || (label == key.image?.lowercased() && label.contains { ".-".contains($0) })
  }

  func faults(in subject: Subject) -> [Fault] {
    subject.keys.filter(Self.isPlaceholder).map { key in
      (
        key,
        "The user hears \(subject.heard(key)), which is a placeholder or a file name. Give the key a label that says what it does."
      )
    }
  }
}
