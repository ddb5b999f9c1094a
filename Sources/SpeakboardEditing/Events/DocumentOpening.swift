import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Tells one open document from another, for the session and its files alike.
package struct DocumentID: Comparable, Hashable, Sendable {
  package static let first: DocumentID = DocumentID(number: 0)
  /// What the last shell command printed. It has no file.
  package static let output: DocumentID = DocumentID(number: -1)
  /// What comes through standard input.
  package static let pipe: DocumentID = DocumentID(number: -2)
  /// A terminal's scrollback and screen, in review.
  package static let terminal: DocumentID = DocumentID(number: -3)

  let number: Int

  package var next: DocumentID { DocumentID(number: number + 1) }

  package static func < (left: DocumentID, right: DocumentID) -> Bool { left.number < right.number }
}

/// A document as it is handed to a session.
package struct DocumentOpening: Sendable {
  package var id: DocumentID = .first
  package var document: Document
  /// Nil for a text that has no file yet.
  package var name: String?
  /// The file's absolute path, with no links in it.
  package var path: String?
  /// What to call the document, where that is not its file name.
  package var title: Content?
  /// With nil, the syntax is told from the name and the text.
  package var syntax: Syntax?
  /// The language that the document says it is in, by its tag.
  package var language: String?
  /// The document cannot be edited.
  package var isForReading: Bool = false
  /// More text may come through a pipe.
  package var isGrowing: Bool = false
  package var keyboard: Keyboard?
  /// Said after the name, such as "read-only".
  package var notes: [Content] = []
  /// Unsaved edits were found, but the file has changed since they were made, so the user is asked about them.
  package var asksToRecover: Bool = false
  /// The encodings to offer for a file that is not UTF-8. The document stays empty until the user has chosen.
  package var encodings: [EncodingChoice] = []

  package init(_ document: Document, name: String?) {
    self.document = document
    self.name = name
  }
}

/// An encoding that a file may have.
package struct EncodingChoice: Sendable {
  package var name: String
  /// Words of the file that are not ASCII, as this encoding reads them. Nil for the choice that keeps stray bytes.
  package var sample: String?

  package init(name: String, sample: String?) {
    self.name = name
    self.sample = sample
  }
}

/// Edits for one document's journal.
package struct DocumentChanges: Sendable {
  package var id: DocumentID
  package var changes: [Change]

  package init(id: DocumentID, changes: [Change]) {
    self.id = id
    self.changes = changes
  }
}

/// What came of asking for a file.
package enum Opened: Sendable {
  case new(DocumentOpening)
  /// With the place that was asked for after its name.
  case already(DocumentID, at: LineAndColumn? = nil)
}

/// What another program has done to a document's file.
package enum DiskChange: Sendable {
  case rewritten, removed
}

/// A change to a document's file that the user has yet to be told of.
package struct DiskNews: Sendable {
  package let id: DocumentID
  /// Nil once the file holds what it did before.
  package let change: DiskChange?

  package init(id: DocumentID, change: DiskChange?) {
    self.id = id
    self.change = change
  }
}
