/// Knows a request for a secret where the terminal's own modes do not tell: behind ssh, or where stars are shown.
enum PasswordPrompt {
  private static let words = Table.shared("password-words.txt").flatMap { Table.words(listedIn: $0.entry.text) }

  static func isShown(on screen: TerminalScreen, isPage: Bool, prompt: String) -> Bool {
    let caret = screen.cursorLine
    if let box = ScreenBox(on: screen) {
      let field = box.text(ofRow: screen.cursor.row)
      guard field.allSatisfy({ $0 == "*" }) else { return false }
      return field.count > 1 || ([box.title] + box.question(above: nil)).contains(where: namesSecret)
    }
    guard !isPage, let last = prompt.trimmed.last, ":：".contains(last), caret.before.hasPrefix(prompt) else {
      return false
    }
    return namesSecret(prompt) && !caret.before.dropFirst(prompt.count).contains(where: \.isWordPart)
  }

  static func namesSecret(_ text: String) -> Bool {
    let own = text.folded.split { !$0.isLetter }
    return words.contains { word in word.allSatisfy(\.isASCII) ? own.contains(word[...]) : text.contains(word) }
  }
}
