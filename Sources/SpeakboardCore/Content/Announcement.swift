/// A short sound that plays under the start of an announcement.
package enum Cue: Hashable, Sendable {
  case edge, refusal, capital, shown, hidden, entry, deletion, misspelling
  /// A job is taking a while.
  case working
  case indentation(columns: Int)
}

/// Content, and how it should sound.
package struct Announcement: Equatable, Sendable {
  package var content: Content
  package var cue: Cue?
  package var isEdit: Bool = false
  package var isPrivate: Bool = false
  /// The cue says it all. The words are printed, and spoken only when cues are off.
  package var isCueOnly: Bool = false
  package var origin: Int?
}
