/// A short sound that plays under the start of an announcement.
package enum Cue: Hashable, Sendable {
  case edge, refusal, capital, shown, hidden, entry, deletion, misspelling
  /// A job is taking a while.
  case working
  case indentation(columns: Int)
}

/// Content, and how it should sound.
package struct Announcement: Equatable, Sendable {
  /// What it would give away if the surface held a secret. Only `Secrecy` acts on it.
  enum Disclosure: Sendable {
    /// The surface's own text.
    case text
    /// Which key the user is at.
    case key
    /// What a program has put on its screen for anyone to see.
    case nothing
  }

  var content: Content
  var cue: Cue?
  var isEdit: Bool = false
  var disclosure: Disclosure?
  var isPrivate: Bool = false
  /// It is spoken and shown, and reaches no transcript or WAV file.
  var isOffRecord: Bool = false
  /// The cue says it all. The words are printed, and spoken only when cues are off.
  var isCueOnly: Bool = false
  /// It is true only for the moment, so it is not kept to be heard again.
  var isPassing: Bool = false
  /// It is out of date already, or something else is saying it.
  var isPrintedOnly: Bool = false
  /// Whether a view of the caret's line shows all that it tells. With nil, its content decides.
  var isInText: Bool?
  var origin: Int?
}
