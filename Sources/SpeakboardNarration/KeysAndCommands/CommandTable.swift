import SpeakboardText

/// Describes each command once. The key map, help, the palette and the man page all derive from it.
///
/// Alt with a letter or a digit never changes the text, so a slip among those keys destroys nothing.
/// A rare command that replaces or erases much has no key, and is run from the palette.
package enum CommandTable {
  private typealias Descriptor = Command.Descriptor

  /// In the order that help lists them.
  package static let topics: [(group: Command.Group, commands: [Command.Descriptor])] = [
    (.basics, basics),
    (.moving, moving),
    (.editing, editing),
    (.reading, reading),
    (.finding, finding),
    (.spelling, spelling),
    (.documents, documents),
    (.places, places),
    (.lines, lines),
    (.tables, tables),
    (.programs, programs),
    (.terminal, terminal),
    (.keyboards, keyboards),
    (.settings, settings),
    (.words, words),
  ]

  private static let basics: [Descriptor] = [
    Descriptor(.save, keys: "ctrl+s", traits: .writes),
    Descriptor(.saveAs, keys: "f4", traits: .writes, .needsDocument),
    Descriptor(.quit, keys: "ctrl+q"),
    Descriptor(.help, keys: "f1 ctrl+e"),
    Descriptor(.keyHelp, keys: "f2"),
    Descriptor(.palette, keys: "ctrl+p"),
    Descriptor(.escape, keys: "escape"),
  ]

  private static let moving: [Descriptor] = [
    Descriptor(.left, keys: "left", motion: .left),
    Descriptor(.right, keys: "right", motion: .right),
    Descriptor(.up, keys: "up", motion: .up, traits: .countsColumns),
    Descriptor(.down, keys: "down", motion: .down, traits: .countsColumns),
    Descriptor(.wordLeft, keys: "alt+b ctrl+left alt+left", motion: .wordLeft, activity: .moving),
    Descriptor(.wordRight, keys: "alt+f ctrl+right alt+right", motion: .wordRight, activity: .moving),
    Descriptor(.lineStart, keys: "home", motion: .lineStart),
    Descriptor(.lineEnd, keys: "end", motion: .lineEnd),
    Descriptor(.paragraphUp, keys: "alt+{ ctrl+up", reading: "P", motion: .paragraphUp, activity: .moving),
    Descriptor(.paragraphDown, keys: "alt+} ctrl+down", reading: "p", motion: .paragraphDown, activity: .moving),
    Descriptor(.pageUp, keys: "pageup", motion: .pageUp, traits: .countsColumns),
    Descriptor(.pageDown, keys: "pagedown", motion: .pageDown, traits: .countsColumns),
    Descriptor(.documentStart, keys: "alt+< ctrl+home", reading: "g", motion: .documentStart, traits: .jumps),
    Descriptor(.documentEnd, keys: "alt+> ctrl+end", reading: "G", motion: .documentEnd, traits: .jumps),
    Descriptor(.sentenceBack, keys: "alt+u alt+up", reading: "S", motion: .sentenceBack, activity: .moving),
    Descriptor(.sentenceForward, keys: "alt+d alt+down", reading: "s", motion: .sentenceForward, activity: .moving),
    Descriptor(.goToLine, keys: "ctrl+g", traits: .needsDocument),
    Descriptor(.nextHeading, keys: "alt+h", reading: "h", traits: .jumps, .needsDocument, activity: .moving),
    Descriptor(.previousHeading, keys: "alt+shift+h", reading: "H", traits: .jumps, .needsDocument, activity: .moving),
    Descriptor(.matchingBracket, keys: "alt+m alt+]", traits: .jumps, .needsDocument, activity: .moving),
  ]

  private static let editing: [Descriptor] = [
    Descriptor(.enter, keys: "enter", traits: .edits),
    Descriptor(.tab, keys: "tab", traits: .edits),
    Descriptor(.backTab, keys: "shift+tab alt+tab"),
    Descriptor(.backspace, keys: "backspace", traits: .edits),
    Descriptor(.delete, keys: "delete", traits: .edits),
    Descriptor(.deleteWord, keys: "ctrl+w ctrl+backspace alt+backspace", traits: .edits, activity: .working),
    Descriptor(.undo, keys: "ctrl+z", traits: .edits, activity: .working),
    Descriptor(.redo, keys: "ctrl+y", traits: .edits, activity: .working),
    Descriptor(.mark, keys: "ctrl+space"),
    Descriptor(.selectAll, keys: "ctrl+a", activity: .working),
    Descriptor(.cut, keys: "ctrl+x", traits: .edits, .exposesSelection),
    Descriptor(.copy, keys: "ctrl+c", traits: .exposesSelection),
    Descriptor(.paste, keys: "ctrl+v", traits: .edits, activity: .working),
    Descriptor(.insertCharacter, keys: "ctrl+u", traits: .writes, .exposesText),
  ]

  private static let reading: [Descriptor] = [
    Descriptor(.readOn, keys: "ctrl+r", reading: "space", traits: .exposesText),
    Descriptor(.readLine, keys: "ctrl+l alt+l"),
    Descriptor(.readExactly, keys: "alt+shift+x"),
    Descriptor(.readCharacter, keys: "alt+c"),
    Descriptor(.readWord, keys: "alt+w"),
    Descriptor(.readSentence, keys: "alt+s"),
    Descriptor(.readSelection, keys: "alt+x"),
    Descriptor(.spell, keys: "alt+e"),
    Descriptor(.spellWithWords, keys: "alt+shift+e"),
    Descriptor(.whereAmI, keys: "alt+i", reading: "i", traits: .countsColumns),
    Descriptor(.wordCount, keys: "alt+n", traits: .exposesText, activity: .counting),
    Descriptor(.repeatLast, keys: "alt+r"),
    Descriptor(.earlier, keys: "alt+,"),
    Descriptor(.later, keys: "alt+."),
  ]

  private static let finding: [Descriptor] = [
    Descriptor(.find, keys: "ctrl+f", reading: "/ f", traits: .needsDocument),
    Descriptor(.findBackward, keys: "ctrl+b", reading: "? F", traits: .needsDocument),
    Descriptor(.findNext, keys: "ctrl+n f3", reading: "n", traits: .needsDocument),
    Descriptor(.findPrevious, keys: "alt+p shift+f3", reading: "N", traits: .needsDocument),
    Descriptor(.replace, keys: "ctrl+t", traits: .writes, .needsDocument),
    Descriptor(.matchCase, keys: "alt+a", traits: .needsDocument, .passesDialogs),
    Descriptor(.regex, keys: "alt+*", traits: .needsDocument, .passesDialogs),
  ]

  private static let spelling: [Descriptor] = [
    Descriptor(.nextMistake, keys: "f7", traits: .jumps, .exposesText, activity: .spelling),
    Descriptor(.previousMistake, keys: "f6", traits: .jumps, .exposesText, activity: .spelling),
    Descriptor(.suggest, keys: "f8", traits: .writes, .exposesText, activity: .spelling),
    Descriptor(.addWord, keys: "f9", traits: .exposesText, activity: .spelling),
  ]

  private static let documents: [Descriptor] = [
    Descriptor(.open, keys: "alt+o"),
    Descriptor(.nextDocument, keys: "alt+v ctrl+pagedown", reading: "v", traits: .jumps),
    Descriptor(.previousDocument, keys: "alt+shift+v ctrl+pageup", reading: "V", traits: .jumps),
    Descriptor(.documents, keys: "alt+shift+o"),
    Descriptor(.export, traits: .writes),
    Descriptor(.close, keys: "alt+q", reading: "q"),
    Descriptor(.reload, keys: "alt+shift+r"),
    Descriptor(.changes, keys: "alt+shift+c", traits: .writes),
    Descriptor(.abort, keys: "alt+shift+q"),
    Descriptor(.restore, traits: .edits),
  ]

  private static let places: [Descriptor] = [
    Descriptor(.outline, keys: "alt+t", reading: "t", activity: .working),
    Descriptor(.bookmark, keys: "alt+shift+m", reading: "m"),
    Descriptor(.nextBookmark, keys: "alt+j", reading: "j", traits: .jumps),
    Descriptor(.previousBookmark, keys: "alt+shift+j", reading: "J", traits: .jumps),
    Descriptor(.goBack, keys: "alt+z", reading: "z"),
    Descriptor(.follow, keys: "alt+g", reading: "enter", traits: .countsColumns, activity: .moving),
    Descriptor(.goToPage, reading: "#"),
    Descriptor(.nextLink, reading: "k", activity: .moving),
    Descriptor(.previousLink, reading: "K", activity: .moving),
    Descriptor(.nextList, reading: "l", activity: .moving),
    Descriptor(.previousList, reading: "L", activity: .moving),
    Descriptor(.nextTable, reading: "b", activity: .moving),
    Descriptor(.previousTable, reading: "B", activity: .moving),
    Descriptor(.nextChange, reading: "d", activity: .moving),
    Descriptor(.previousChange, reading: "D", activity: .moving),
  ]

  private static let lines: [Descriptor] = [
    Descriptor(.firstNonBlank, keys: "alt+shift+i alt+home"),
    Descriptor(.nextSameIndent, keys: "alt+y", activity: .moving),
    Descriptor(.previousSameIndent, keys: "alt+shift+y", activity: .moving),
    Descriptor(.outerIndent, keys: "alt+shift+t", traits: .jumps, activity: .moving),
    Descriptor(.readChange, keys: "alt+shift+w", traits: .exposesText),
    Descriptor(.indent, keys: "ctrl+]", traits: .edits),
    Descriptor(.outdent, keys: "ctrl+\\", traits: .edits),
    Descriptor(.toggleComment, keys: "alt+/ ctrl+/ ctrl+_", traits: .edits),
    Descriptor(.moveLineDown, keys: "alt+pagedown alt+_", traits: .edits, activity: .working),
    Descriptor(.moveLineUp, keys: "alt+pageup alt+^", traits: .edits, activity: .working),
    Descriptor(.deleteLine, keys: "ctrl+shift+delete", traits: .edits, activity: .working),
    Descriptor(.deleteNextWord, keys: "ctrl+delete alt+delete", traits: .edits, activity: .working),
    Descriptor(.reflow, traits: .edits, activity: .working),
    Descriptor(.joinLines, traits: .edits, activity: .working),
    Descriptor(.changeCase, traits: .edits),
    Descriptor(.nextConflict, keys: "alt+shift+k", traits: .jumps, .writes, activity: .moving),
    Descriptor(.keepOurs, traits: .edits, activity: .working),
    Descriptor(.keepTheirs, traits: .edits, activity: .working),
    Descriptor(.keepBoth, traits: .edits, activity: .working),
  ]

  private static let tables: [Descriptor] = [
    Descriptor(.previousCell, keys: "alt+5 ctrl+alt+left", reading: "shift+tab alt+tab"),
    Descriptor(.nextCell, keys: "alt+6 ctrl+alt+right", reading: "tab"),
    Descriptor(.cellAbove, keys: "alt+7 ctrl+alt+up", reading: "C"),
    Descriptor(.cellBelow, keys: "alt+8 ctrl+alt+down", reading: "c"),
    Descriptor(.useAsHeader, reading: "u"),
  ]

  private static let programs: [Descriptor] = [
    Descriptor(.runCommand, keys: "alt+!"),
    Descriptor(.searchProject, keys: "alt+shift+g"),
    Descriptor(.nextError, keys: "alt+shift+n", activity: .finding),
    Descriptor(.previousError, keys: "alt+shift+p", activity: .finding),
    Descriptor(.filter, keys: "alt+|", traits: .writes),
  ]

  private static let terminal: [Descriptor] = [
    Descriptor(.review, keys: "f12"),
    Descriptor(.lastOutput, reading: "o"),
    Descriptor(.readScreen, reading: "a"),
    Descriptor(.readStatus, reading: "r"),
    Descriptor(.previousCommand, reading: "["),
    Descriptor(.nextCommand, reading: "]"),
    Descriptor(.previousPane, reading: "{"),
    Descriptor(.nextPane, reading: "}"),
    Descriptor(.openPlace, reading: "e"),
    Descriptor(.control, keys: "alt+shift+z"),
  ]

  private static let keyboards: [Descriptor] = [
    Descriptor(.keyboard, keys: "ctrl+k"),
    Descriptor(.nextKeyboard, keys: "alt+k"),
    Descriptor(.hideKeyboard, keys: "ctrl+d", activity: .working),
    Descriptor(.alternates, keys: "ctrl+o"),
  ]

  private static let words: [Descriptor] = [
    Descriptor(.complete, keys: "alt+shift+s f10", traits: .writes),
    Descriptor(.forgetWord, traits: .writes, .exposesText),
    Descriptor(.forgetWords),
    Descriptor(.inputMethod, keys: "ctrl+^ f11"),
    Descriptor(.convert, keys: "space", traits: .writes, .composesJapanese),
    Descriptor(.katakana, keys: "f7", traits: .writes, .composesJapanese),
    Descriptor(.hiragana, keys: "f6", traits: .writes, .composesJapanese),
    Descriptor(.shorterSegment, keys: "shift+left alt+b", traits: .writes, .composesJapanese),
    Descriptor(.longerSegment, keys: "shift+right alt+f", traits: .writes, .composesJapanese),
    Descriptor(.varyKana, keys: "f8", traits: .writes, .composesJapanese),
  ]

  private static let settings: [Descriptor] = [
    Descriptor(.faster, keys: "alt+="),
    Descriptor(.slower, keys: "alt+-"),
    Descriptor(.louder, keys: "alt+0"),
    Descriptor(.quieter, keys: "alt+9"),
    Descriptor(.punctuation, keys: "alt+1"),
    Descriptor(.echo, keys: "alt+2"),
    Descriptor(.speech, keys: "alt+3"),
    Descriptor(.textLanguage, keys: "alt+shift+l"),
    Descriptor(.settings, keys: "f5"),
  ]
}
