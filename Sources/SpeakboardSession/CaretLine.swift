import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Tells which parts of an announcement are already visible in a view of the caret's line.
package struct CaretLine {
  let state: SessionState

  func shows(_ announcement: Announcement) -> Bool {
    if let isInText = announcement.isInText { return isInText }
    if announcement.origin != nil { return true }
    switch announcement.content {
    case .character, .word: return true
    case .excerpt, .kana, .japanese, .phrase(.hidden): return announcement.isEdit
    default: return isSaid(by: announcement.content)
    }
  }

  /// The content without the caret's line, which leaves the count of a match, for example.
  package func news(in content: Content) -> Content {
    guard case .list(let items) = content else { return content }
    let news = items.filter { !isSaid(by: $0) }
    return news.isEmpty ? content : .list(news)
  }

  private func isSaid(by content: Content) -> Bool {
    switch content {
    case .text, .prose, .exactly, .list, .passage, .foreign, .formula: break
    default: return false
    }
    guard state.dialog == nil || state.dialog?.dialog.passage != nil else { return false }
    let text = state.surface.text
    // A program's prompt is said without the space after it.
    if case .text(let said) = content, state.relaysKeys { return said.trimmed == text.text.trimmed }
    return content == text.arrivalContent(state.styledEnvironment.style)
  }
}
