extension Stage {
  /// Whether a view of the caret's line shows all that the announcement tells.
  func showsInText(_ announcement: Announcement) -> Bool {
    if let isInText = announcement.isInText { return isInText }
    if announcement.origin != nil { return true }
    switch announcement.content {
    case .character, .word: return true
    case .excerpt, .kana, .japanese, .phrase(.hidden): return announcement.isEdit
    case .text, .prose, .list: return dialog == nil && isCaretLine(announcement.content)
    default: return false
    }
  }

  private func isCaretLine(_ content: Content) -> Bool {
    let text = surface.text
    let style = styledEnvironment.style
    // A program's prompt is said without the space after it.
    if case .text(let said) = content, relaysKeys { return said.trimmed == text.text.trimmed }
    return content == text.arrivalContent(style)
  }
}
