import SpeakboardNarration
import SpeakboardText

/// Says a line's indentation when it differs from that of the last line that was spoken.
struct IndentationSpeech: Sendable {
  private var last = ""

  static func words(for blanks: String) -> [Content] {
    let tabs = blanks.count { $0 == "\t" }
    var parts: [Content] = []
    if blanks.isEmpty { parts.append(.phrase(.noIndent)) }
    if tabs > 0 { parts.append(.counted(.tabs, tabs)) }
    if blanks.count > tabs { parts.append(.counted(.spaces, blanks.count - tabs)) }
    return blanks.first == " " ? parts.reversed() : parts
  }

  /// `content` with the indentation of the line at `offset`. With `isAsked`, that is told even if it has not changed.
  mutating func announcement(
    of content: Content, at offset: Int, of speech: LineSpeech, as setting: Settings.Indentation, isAsked: Bool = false
  ) -> Announcement {
    guard setting != .off, let new = speech.indentation(at: offset) else { return Announcement(content: content) }
    defer { last = new }
    guard new != last || (isAsked && !new.isEmpty) else { return Announcement(content: content) }
    guard setting == .tone else { return Announcement(content: .list(Self.words(for: new) + [content])) }
    let tabs = new.count { $0 == "\t" }
    return Announcement(content: content, cue: .indentation(columns: new.count + 3 * tabs))
  }
}
