/// Everything that a key can do. The key map, help, palette and scripts all derive from this list.
///
/// A command's spoken title is `command.` and its raw value in the language's table.
package enum Command: String, CaseIterable, Sendable {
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
  case faster, slower, louder, quieter, punctuation, echo, speech, settings

  package enum Group: String, CaseIterable, Sendable {
    case basics, moving, editing, reading, finding, spelling, keyboards, settings
  }

  package var title: Content { .entry("command.\(rawValue)") }

  package var group: Group {
    let firsts: [Command] = [.save, .left, .enter, .readOn, .find, .nextMistake, .keyboard, .faster]
    let index = Self.allCases.prefix { $0 != self }.count { firsts.contains($0) }
    return Group.allCases[firsts.contains(self) ? index : index - 1]
  }

  /// The first is the one that help names. Each command has one that the Linux console can send.
  package var defaultKeys: String {
    switch self {
    case .save: "ctrl+s"
    case .saveAs: "f4"
    case .quit: "ctrl+q"
    case .help: "f1 ctrl+e"
    case .keyHelp: "f2"
    case .palette: "ctrl+p"
    case .escape, .left, .right, .up, .down, .enter, .tab, .backspace, .delete: rawValue
    case .wordLeft: "alt+b ctrl+left alt+left"
    case .wordRight: "alt+f ctrl+right alt+right"
    case .lineStart: "home"
    case .lineEnd: "end"
    case .paragraphUp: "alt+{ ctrl+up"
    case .paragraphDown: "alt+} ctrl+down"
    case .pageUp: "pageup"
    case .pageDown: "pagedown"
    case .documentStart: "alt+< ctrl+home"
    case .documentEnd: "alt+> ctrl+end"
    case .sentenceBack: "alt+u alt+up"
    case .sentenceForward: "alt+d alt+down"
    case .goToLine: "ctrl+g"
    case .nextHeading: "alt+h"
    case .previousHeading: "alt+shift+h"
    case .matchingBracket: "alt+m"
    case .backTab: "shift+tab alt+tab"
    case .deleteWord: "ctrl+w alt+backspace"
    case .undo: "ctrl+z"
    case .redo: "ctrl+y"
    case .mark: "ctrl+space"
    case .selectAll: "ctrl+a"
    case .cut: "ctrl+x"
    case .copy: "ctrl+c"
    case .paste: "ctrl+v"
    case .insertCharacter: "ctrl+u"
    case .readOn: "ctrl+r"
    case .readLine: "ctrl+l"
    case .readCharacter: "alt+c"
    case .readWord: "alt+w"
    case .readSentence: "alt+s"
    case .readSelection: "alt+x"
    case .spell: "alt+e"
    case .spellWithWords: "alt+shift+e"
    case .whereAmI: "alt+i"
    case .wordCount: "alt+n"
    case .repeatLast: "alt+r"
    case .earlier: "alt+,"
    case .later: "alt+."
    case .find: "ctrl+f"
    case .findBackward: "ctrl+b"
    case .findNext: "ctrl+n f3"
    case .findPrevious: "alt+p shift+f3"
    case .replace: "ctrl+t"
    case .matchCase: "alt+a"
    case .regex: "alt+g"
    case .nextMistake: "f7"
    case .previousMistake: "f6"
    case .suggest: "f8"
    case .addWord: "f9"
    case .keyboard: "ctrl+k"
    case .nextKeyboard: "alt+k"
    case .hideKeyboard: "ctrl+d"
    case .alternates: "ctrl+o"
    case .faster: "alt+="
    case .slower: "alt+-"
    case .louder: "alt+0"
    case .quieter: "alt+9"
    case .punctuation: "alt+1"
    case .echo: "alt+2"
    case .speech: "alt+3"
    case .settings: "f5"
    }
  }

  var motion: Motion? {
    switch self {
    case .left: .left
    case .right: .right
    case .up: .up
    case .down: .down
    case .wordLeft: .wordLeft
    case .wordRight: .wordRight
    case .lineStart: .lineStart
    case .lineEnd: .lineEnd
    case .paragraphUp: .paragraphUp
    case .paragraphDown: .paragraphDown
    case .pageUp: .pageUp
    case .pageDown: .pageDown
    case .documentStart: .documentStart
    case .documentEnd: .documentEnd
    case .sentenceBack: .sentenceBack
    case .sentenceForward: .sentenceForward
    default: nil
    }
  }

  /// Whether it works on a document only, and not in a form or a prompt.
  var needsDocument: Bool {
    group == .finding || [.saveAs, .goToLine, .nextHeading, .previousHeading, .matchingBracket].contains(self)
  }
}
