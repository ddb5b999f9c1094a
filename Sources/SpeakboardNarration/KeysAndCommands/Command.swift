import SpeakboardText

/// Everything that a key can do. `CommandTable` describes each, and the language's table gives its spoken title.
package enum Command: String, PhraseFamily {
  case save
  case saveAs = "save-as"
  case quit, help
  case keyHelp = "key-help"
  case palette, escape
  case left, right, up, down
  case wordLeft = "word-left"
  case wordRight = "word-right"
  case lineStart = "line-start"
  case lineEnd = "line-end"
  case paragraphUp = "paragraph-up"
  case paragraphDown = "paragraph-down"
  case pageUp = "page-up"
  case pageDown = "page-down"
  case documentStart = "document-start"
  case documentEnd = "document-end"
  case sentenceBack = "previous-sentence"
  case sentenceForward = "next-sentence"
  case goToLine = "go-to-line"
  case nextHeading = "next-heading"
  case previousHeading = "previous-heading"
  case matchingBracket = "matching-bracket"
  case enter, tab
  case backTab = "back-tab"
  case backspace, delete
  case deleteWord = "delete-word"
  case undo, redo
  case mark
  case selectAll = "select-all"
  case cut, copy, paste
  case insertCharacter = "insert-character"
  case readOn = "read-on"
  case readLine = "read-line"
  case readExactly = "read-exactly"
  case readChange = "read-change"
  case readCharacter = "read-character"
  case readWord = "read-word"
  case readSentence = "read-sentence"
  case readSelection = "read-selection"
  case spell
  case spellWithWords = "spell-with-words"
  case whereAmI = "where-am-i"
  case wordCount = "word-count"
  case repeatLast = "repeat"
  case earlier = "earlier-announcement"
  case later = "later-announcement"
  case find
  case findBackward = "find-backward"
  case findNext = "find-next"
  case findPrevious = "find-previous"
  case replace
  case matchCase = "match-case"
  case regex
  case nextMistake = "next-mistake"
  case previousMistake = "previous-mistake"
  case suggest
  case addWord = "add-word"
  case keyboard
  case nextKeyboard = "next-keyboard"
  case hideKeyboard = "hide-keyboard"
  case alternates
  case open, documents, close, reload, changes, abort, restore
  case nextDocument = "next-document"
  case previousDocument = "previous-document"
  case bookmark, outline
  case nextBookmark = "next-bookmark"
  case previousBookmark = "previous-bookmark"
  case goBack = "go-back"
  case follow
  case goToPage = "go-to-page"
  case nextLink = "next-link"
  case previousLink = "previous-link"
  case nextList = "next-list"
  case previousList = "previous-list"
  case nextTable = "next-table"
  case previousTable = "previous-table"
  case nextChange = "next-change"
  case previousChange = "previous-change"
  case indent, outdent
  case toggleComment = "toggle-comment"
  case deleteLine = "delete-line"
  case deleteNextWord = "delete-next-word"
  case moveLineUp = "move-line-up"
  case moveLineDown = "move-line-down"
  case reflow, export
  case joinLines = "join-lines"
  case changeCase = "change-case"
  case nextConflict = "next-conflict"
  case keepOurs = "keep-ours"
  case keepTheirs = "keep-theirs"
  case keepBoth = "keep-both"
  case searchProject = "search-project"
  case firstNonBlank = "first-non-blank"
  case nextSameIndent = "next-same-indent"
  case previousSameIndent = "previous-same-indent"
  case outerIndent = "outer-indent"
  case nextCell = "next-cell"
  case previousCell = "previous-cell"
  case cellAbove = "cell-above"
  case cellBelow = "cell-below"
  case useAsHeader = "use-as-header"
  case runCommand = "run-command"
  case filter
  case nextError = "next-error"
  case previousError = "previous-error"
  case review, control
  case lastOutput = "last-output"
  case readScreen = "read-screen"
  case nextCommand = "next-command"
  case readStatus = "read-status"
  case previousPane = "previous-pane"
  case nextPane = "next-pane"
  case previousCommand = "previous-command"
  case openPlace = "open-place"
  case faster, slower, louder, quieter, punctuation, echo, speech, settings
  case textLanguage = "text-language"
  case complete, convert, katakana, hiragana
  case forgetWord = "forget-word"
  case forgetWords = "forget-words"
  case inputMethod = "input-method"
  case varyKana = "vary-kana"
  case shorterSegment = "shorter-segment"
  case longerSegment = "longer-segment"

  /// A topic of help.
  package enum Group: String, PhraseFamily {
    case basics, moving, editing, reading, finding, spelling, keyboards, settings
    case documents, places, lines, tables, programs, terminal, words

    package static let prefix: String = "help."
  }

  package enum Trait: Sendable {
    /// The command may change the text.
    case edits
    /// The command has no use in a text that is only for reading, even if it changes nothing itself.
    case writes
    /// The go-back command returns to where this command started.
    case jumps
    /// The command works on a document, and not in a form.
    case needsDocument
    /// An open dialog passes the command on to the surface under it.
    case passesDialogs
    /// The command counts the characters before the caret in its line.
    case countsColumns
    /// The command works on Japanese that is still being composed, and has its default keys only during composition.
    case composesJapanese
    /// The command would give away a secret text.
    case exposesText
    /// The command would give away a secret selection.
    case exposesSelection
  }

  package struct Descriptor: Sendable {
    let command: Command
    let keys: String
    /// The plain keys that run the command in a text for reading.
    let readingKeys: String
    let motion: Motion?
    let traits: Set<Trait>
    let activity: Activity?

    init(
      _ command: Command, keys: String = "", reading readingKeys: String = "", motion: Motion? = nil,
      traits: Trait..., activity: Activity? = nil
    ) {
      self.command = command
      self.keys = keys
      self.readingKeys = readingKeys
      self.motion = motion
      self.traits = Set(traits)
      self.activity = activity
    }
  }

  package static let prefix: String = "command."

  /// Every command, in the order that help lists them.
  package static let listed: [Command] = CommandTable.topics.flatMap(\.commands).map(\.command)

  private static let descriptions: [Command: (group: Group, descriptor: Descriptor)] = Dictionary(
    uniqueKeysWithValues: CommandTable.topics.flatMap { topic in
      topic.commands.map { ($0.command, (topic.group, $0)) }
    })

  package var group: Group { description.group }
  /// Key names with spaces between them. Help names the first.
  package var defaultKeys: String { description.descriptor.keys }
  package var readingKeys: String { description.descriptor.readingKeys }
  package var composesJapanese: Bool { has(.composesJapanese) }
  package var motion: Motion? { description.descriptor.motion }
  /// What the user is told that the command is doing. Nil for a command that never takes long.
  package var activity: Activity? { description.descriptor.activity }

  package func has(_ trait: Trait) -> Bool {
    if trait == .needsDocument, [.documents, .places, .lines, .tables, .programs].contains(group) { return true }
    return description.descriptor.traits.contains(trait)
  }

  private var description: (group: Group, descriptor: Descriptor) {
    guard let description = Self.descriptions[self] else { preconditionFailure("CommandTable lacks \(self)") }
    return description
  }
}
