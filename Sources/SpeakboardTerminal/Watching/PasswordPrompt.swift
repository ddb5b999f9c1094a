import SpeakboardText

/// Recognises a request for a secret where the terminal's modes do not tell: behind ssh, or where stars are shown.
package enum PasswordPrompt {
  private static let passwordWords = Table.sharedWords("password-words.txt")
  private static let secretWords = passwordWords + Table.sharedWords("secret-words.txt")

  /// Whether a label suggests a secret.
  /// It matches more words than a prompt does, so use it only where a false match costs nothing.
  package static func mayNameSecret(_ label: String) -> Bool { holds(secretWords, label) }

  static func isShown(on screen: TerminalScreen, prompt: String) -> Bool {
    let caret = screen.cursorLine
    if let box = screen.layout.dialog ?? screen.layout.box(at: screen.cursor), box.inside.contains(screen.cursor) {
      let dialog = DialogText(box: box, screen: screen)
      let field = screen.rows[screen.cursor.row].spokenText(in: box.inside.columns)
      guard field.allSatisfy({ $0 == "*" }) else { return false }
      return field.count > 1 || ([box.title] + dialog.question(above: nil)).contains(where: namesSecret)
    }
    guard !screen.layout.isPage, let last = prompt.trimmed.last, ":：".contains(last), caret.before.hasPrefix(prompt)
    else {
      return false
    }
    return namesSecret(prompt) && !caret.before.dropFirst(prompt.count).contains(where: \.isWordPart)
  }

  private static func namesSecret(_ text: String) -> Bool { holds(passwordWords, text) }

  private static func holds(_ words: [String], _ text: String) -> Bool {
    let own = text.folded.split { !$0.isLetter }
    return words.contains { word in word.allSatisfy(\.isASCII) ? own.contains(word[...]) : text.contains(word) }
  }
}
