/// A short sound that plays under the start of an announcement.
package enum Cue: Hashable, Sendable {
  case edge, refusal, capital, shown, hidden, entry, deletion, misspelling
  /// A line has grown too long.
  case margin
  /// A job is taking a while.
  case working
  case indentation(columns: Int)
}

/// Content, and how it should sound.
package struct Announcement: Equatable, Sendable {
  /// What the announcement would give away if the surface held a secret. Only `Secrecy` acts on this.
  package enum Disclosure: Sendable {
    /// The surface's own text.
    case text
    /// Which key the user is at.
    case key
    /// What a program has put on its screen for anyone to see.
    case nothing
  }

  package var content: Content
  package var cue: Cue?
  package var isEdit: Bool
  package var disclosure: Disclosure?
  package var isPrivate: Bool = false
  /// The announcement is spoken and shown, but reaches no transcript or WAV file.
  package var isOffRecord: Bool = false
  /// The cue says it all. The words are printed, and spoken only when cues are off.
  package var isCueOnly: Bool
  /// The announcement is true only for the moment, so it is not kept to be heard again.
  package var isPassing: Bool
  /// The announcement is not spoken, because it is already out of date or something else is saying it.
  package var isPrintedOnly: Bool
  /// Whether a view of the caret's line already shows all that is announced. If nil, the content decides.
  package var isInText: Bool?
  package var origin: Int?

  package init(
    content: Content, cue: Cue? = nil, isEdit: Bool = false, isCueOnly: Bool = false, isPassing: Bool = false,
    isPrintedOnly: Bool = false, origin: Int? = nil
  ) {
    self.content = content
    self.cue = cue
    self.isEdit = isEdit
    self.isCueOnly = isCueOnly
    self.isPassing = isPassing
    self.isPrintedOnly = isPrintedOnly
    self.origin = origin
  }
}
