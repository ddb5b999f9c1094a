/// What a stretch of a converted document is, beyond its words.
package struct TextMark: Equatable, Sendable {
  package enum Kind: Equatable, Sendable {
    case heading(level: Int)
    case list
    /// A bullet, or other signs that are only layout.
    case layout
    /// A pause, such as the one between two paragraphs of a cell.
    case pause
    case code
    case link(LinkTarget)
    /// The number that refers to a note, or that starts the note and leads back. The text is the number.
    case note(LinkTarget)
    /// The text is the picture's description.
    case picture
    /// The text is the formula on one line. `authorsWords` is what the document itself gives to be said for it.
    case formula(Formula, authorsWords: String?)
    /// A passage in another language than the rest, by its tag, such as `fr-CA`.
    case language(String)
    case role(Role)
    /// Speakboard's own words, such as those for a part that could not be read.
    case notice(Phrase)
  }

  /// What is said before some text, so that it is not taken for the author's plain words.
  package enum Role: String, PhraseFamily {
    case inserted, deleted, comment, struck, hidden, raised, lowered

    package static let prefix: String = "role."
  }

  package var kind: Kind
  /// The text, with the signs around it that show the mark in print and in braille.
  package var range: Range<Int>
  /// The text without those signs, which are never spoken.
  package var inner: Range<Int>

  /// Whether the mark is spoken as one thing, even if only a part of it is asked for.
  package var isIndivisible: Bool {
    switch kind {
    case .note, .formula, .notice: true
    default: false
    }
  }

  package var target: LinkTarget? {
    switch kind {
    case .link(let target), .note(let target): target
    default: nil
    }
  }

  package var role: Role? { if case .role(let role) = kind { role } else { nil } }
  package var isNote: Bool { if case .note = kind { true } else { false } }
  package var isTrackedChange: Bool { role == .inserted || role == .deleted }
  package var isComment: Bool { role == .comment }

  package init(_ kind: Kind, range: Range<Int>, inner: Range<Int>) {
    self.kind = kind
    self.range = range
    self.inner = inner
  }
}

/// Where a link leads.
package enum LinkTarget: Equatable, Sendable {
  /// A place in the same document, by its name in `TextMarks.anchors`.
  case anchor(String)
  /// Anything outside the document. It is said, and never opened.
  case address(String)
}
