import SpeakboardNarration
import SpeakboardText

/// Looks through the files of a project. Each call is part of a job, and stopping the job ends the programs.
package protocol Projects: Sendable {
  /// Where `name` is defined, with the likeliest place first.
  func definitions(of name: String, in scope: ProjectScope, progress: JobProgress) throws(IOError) -> ProjectPlaces
  /// Each match of the literal text, by file and then in order.
  func matches(of text: String, isCaseSensitive: Bool, in scope: ProjectScope, progress: JobProgress) throws(IOError)
    -> ProjectPlaces
  /// The files whose path within the project holds `part`, whatever its case, with the likeliest first.
  func files(named part: String, in scope: ProjectScope, progress: JobProgress) throws(IOError) -> ProjectPlaces
}

/// Which project to look in, and the texts that stand in for its files.
package struct ProjectScope: Sendable {
  /// The absolute path of the document that the user is in. With nil, the working folder decides the project.
  package var path: String?
  /// The open documents that differ from their files, by absolute path.
  package var unsaved: [String: TextBuffer]
  /// The name before the dot, where the name at the caret follows one. Empty if something else stands there.
  package var owner: String?

  package init(path: String?, unsaved: [String: TextBuffer]) {
    self.path = path
    self.unsaved = unsaved
  }
}

/// A place in a project's file. A place that is only a file has line 1, column 1 and no text.
package struct ProjectPlace: Equatable, Sendable {
  /// Relative to the project's root.
  package var path: String
  /// Counts from 1.
  package var line: Int
  /// In characters, from 1.
  package var column: Int
  /// The line without its indentation or, of a long line, the part around the column.
  package var text: String

  package init(path: String, line: Int = 1, column: Int = 1, text: String = "") {
    self.path = path
    self.line = line
    self.column = column
    self.text = text
  }
}

package struct ProjectPlaces: Equatable, Sendable {
  /// The absolute path of the project's folder.
  package var root: String
  package var places: [ProjectPlace]
  /// A limit was reached, so there may be more places.
  package var isCut: Bool = false
  /// How many files with a match are left out, because they hold secrets.
  package var withheld: Int = 0
  /// How many files and folders could not be looked through, being unreadable or too large.
  package var unread: Int = 0
  /// No sure definition was found. The places are the next best: namesakes, prototypes, aliases or local variables.
  package var isUnsure: Bool = false
  /// Why Ctags did not read some file that holds the name. Keywords alone decided there, and they miss more.
  package var ctagsFailure: IOError?

  package init(root: String, places: [ProjectPlace]) {
    self.root = root
    self.places = places
  }
}
