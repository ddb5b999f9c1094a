import SpeakboardNarration
import SpeakboardText

/// Checks spelling in the user's language.
package protocol Speller: Sendable {
  func isCorrect(_ word: String) -> Bool
  func suggestions(for word: String) -> [String]
}

/// Turns print into braille, and Unicode braille cells into print.
package protocol BrailleTranslator: Sendable {
  /// Each cell comes with the index of the first letter that it stands for.
  func cells(for letters: [Unicode.Scalar], uncontracted: [Bool], table: String) throws(IOError)
    -> [(dots: UInt8, source: Int)]
  func text(for cells: String, table: String) throws(IOError) -> String
  /// The print that the cells add to a word. Nil if they cannot be told apart from its letters.
  func text(for cells: String, between letters: AdjacentLetters, table: String) throws(IOError) -> String?
}

extension BrailleTranslator {
  /// Throws if the table, or the library, is missing.
  package func load(table: String) throws(IOError) { _ = try cells(for: [], uncontracted: [], table: table) }
}

/// Combines dead keys with the key that follows them.
package protocol Composer: Sendable {
  /// Nil where the locale has no such combination.
  func compose(deadKeys: [String], then text: String?) -> String?
}

/// Turns kana into kanji.
package protocol KanaConverter: Sendable {
  /// The kana cut into segments, each with its spellings, best first.
  /// `lengths` fixes how many characters the first segments have.
  func segments(of kana: String, lengths: [Int]) throws(IOError) -> [(reading: String, candidates: [String])]
}

/// How a shell command ended, and what it printed.
package struct CommandResult: Sendable {
  package var status: Int32
  package var output: String
  /// Standard error, for a command that was given input. Any other command's errors are part of `output`.
  package var errors: String
  /// Why the output is incomplete. Nil if it is whole.
  package var shortfall: Content?

  package init(status: Int32, output: String, errors: String, shortfall: Content?) {
    self.status = status
    self.output = output
    self.errors = errors
    self.shortfall = shortfall
  }
}

/// Runs other programs. Each call is part of a job, and stopping the job ends the programs.
package protocol Shell: Sendable {
  func run(_ commandLine: String, input: String?, progress: JobProgress) throws(IOError) -> CommandResult
  /// Empty where Universal Ctags is missing, or does not know the language.
  func tags(in text: TextBuffer, named name: String, progress: JobProgress) -> [Tag]
}

/// Looks at the names of files, and at nothing in them.
package protocol FileBrowser: Sendable {
  /// Newest first.
  var recentFiles: [String] { get }

  /// The folder's entries, sorted by name. A folder's name ends with a slash.
  func entries(in folder: String) -> [String]
  func isFolder(_ path: String) -> Bool
  func isFile(_ path: String) -> Bool
}

/// Reads what a project's `.editorconfig` files ask of one of its files.
package protocol LayoutRuleSource: Sendable {
  func rules(for path: String, progress: JobProgress) throws(IOError) -> LayoutRules
}

/// Reads what other programs have copied.
package protocol Clipboard: Sendable {
  /// Nil where there is no such text, or what Speakboard itself copied is newer.
  func text() throws(IOError) -> String?
}

/// The outside libraries and programs that a session can use. A missing one says what to install.
package struct Services: Sendable {
  /// The spelling checkers, by the identifier of a locale.
  package var spellers: Memo<Result<any Speller, IOError>>?
  package var wordFinder: (any WordFinder)?
  package var braille: (any BrailleTranslator)?
  package var composer: (any Composer)?
  package var converter: (any KanaConverter)?
  /// The words that the user has written, in this run and earlier ones. Nil, as in a script, turns learning off.
  package var learntWords: (@Sendable () -> [LearntWords])?
  package var shell: (any Shell)?
  package var projects: (any Projects)?
  package var exporter: (any Exporter)?
  package var layoutRules: (any LayoutRuleSource)?
  package var clipboard: (any Clipboard)?
  package var browser: (any FileBrowser)?
  /// The names of the natural voices that are installed.
  package var readingVoices: @Sendable () -> [String] = { [] }
  /// False for a value of the `voice` setting that is known to name no voice.
  package var hasVoice: @Sendable (String) -> Bool = { _ in true }

  package init() {}
}
