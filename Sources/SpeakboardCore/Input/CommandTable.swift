/// Describes each command once. The key map, help, the palette and the man page all derive from it.
enum CommandTable {
  private typealias Descriptor = Command.Descriptor

  /// In the order that help lists them.
  static let topics: [(group: Command.Group, commands: [Command.Descriptor])] = [
    (.basics, basics),
    (.moving, moving),
    (.editing, editing),
    (.reading, reading),
    (.finding, finding),
    (.spelling, spelling),
    (.keyboards, keyboards),
    (.settings, settings),
  ]

  private static let basics: [Descriptor] = [
    Descriptor(.save, keys: "ctrl+s"),
    Descriptor(.saveAs, keys: "f4", traits: .needsDocument),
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
    Descriptor(.paragraphUp, keys: "alt+{ ctrl+up", motion: .paragraphUp, activity: .moving),
    Descriptor(.paragraphDown, keys: "alt+} ctrl+down", motion: .paragraphDown, activity: .moving),
    Descriptor(.pageUp, keys: "pageup", motion: .pageUp, traits: .countsColumns),
    Descriptor(.pageDown, keys: "pagedown", motion: .pageDown, traits: .countsColumns),
    Descriptor(.documentStart, keys: "alt+< ctrl+home", motion: .documentStart),
    Descriptor(.documentEnd, keys: "alt+> ctrl+end", motion: .documentEnd),
    Descriptor(.sentenceBack, keys: "alt+u alt+up", motion: .sentenceBack, activity: .moving),
    Descriptor(.sentenceForward, keys: "alt+d alt+down", motion: .sentenceForward, activity: .moving),
    Descriptor(.goToLine, keys: "ctrl+g", traits: .needsDocument),
    Descriptor(.nextHeading, keys: "alt+h", traits: .needsDocument, activity: .moving),
    Descriptor(.previousHeading, keys: "alt+shift+h", traits: .needsDocument, activity: .moving),
    Descriptor(.matchingBracket, keys: "alt+m", traits: .needsDocument, activity: .moving),
  ]

  private static let editing: [Descriptor] = [
    Descriptor(.enter, keys: "enter", traits: .edits),
    Descriptor(.tab, keys: "tab", traits: .edits),
    Descriptor(.backTab, keys: "shift+tab alt+tab"),
    Descriptor(.backspace, keys: "backspace", traits: .edits),
    Descriptor(.delete, keys: "delete", traits: .edits),
    Descriptor(.deleteWord, keys: "ctrl+w alt+backspace", traits: .edits, activity: .working),
    Descriptor(.undo, keys: "ctrl+z", traits: .edits, activity: .working),
    Descriptor(.redo, keys: "ctrl+y", traits: .edits, activity: .working),
    Descriptor(.mark, keys: "ctrl+space"),
    Descriptor(.selectAll, keys: "ctrl+a", activity: .working),
    Descriptor(.cut, keys: "ctrl+x", traits: .edits, .exposesSelection),
    Descriptor(.copy, keys: "ctrl+c", traits: .exposesSelection),
    Descriptor(.paste, keys: "ctrl+v", traits: .edits, activity: .working),
    Descriptor(.insertCharacter, keys: "ctrl+u", traits: .exposesText),
  ]

  private static let reading: [Descriptor] = [
    Descriptor(.readOn, keys: "ctrl+r", traits: .exposesText),
    Descriptor(.readLine, keys: "ctrl+l"),
    Descriptor(.readCharacter, keys: "alt+c"),
    Descriptor(.readWord, keys: "alt+w"),
    Descriptor(.readSentence, keys: "alt+s"),
    Descriptor(.readSelection, keys: "alt+x"),
    Descriptor(.spell, keys: "alt+e"),
    Descriptor(.spellWithWords, keys: "alt+shift+e"),
    Descriptor(.whereAmI, keys: "alt+i", traits: .countsColumns),
    Descriptor(.wordCount, keys: "alt+n", traits: .exposesText, activity: .counting),
    Descriptor(.repeatLast, keys: "alt+r"),
    Descriptor(.earlier, keys: "alt+,"),
    Descriptor(.later, keys: "alt+."),
  ]

  private static let finding: [Descriptor] = [
    Descriptor(.find, keys: "ctrl+f", traits: .needsDocument),
    Descriptor(.findBackward, keys: "ctrl+b", traits: .needsDocument),
    Descriptor(.findNext, keys: "ctrl+n f3", traits: .needsDocument),
    Descriptor(.findPrevious, keys: "alt+p shift+f3", traits: .needsDocument),
    Descriptor(.replace, keys: "ctrl+t", traits: .needsDocument),
    Descriptor(.matchCase, keys: "alt+a", traits: .needsDocument, .passesDialogs),
    Descriptor(.regex, keys: "alt+g", traits: .needsDocument, .passesDialogs),
  ]

  private static let spelling: [Descriptor] = [
    Descriptor(.nextMistake, keys: "f7", traits: .exposesText, activity: .spelling),
    Descriptor(.previousMistake, keys: "f6", traits: .exposesText, activity: .spelling),
    Descriptor(.suggest, keys: "f8", traits: .exposesText, activity: .spelling),
    Descriptor(.addWord, keys: "f9", traits: .exposesText, activity: .spelling),
  ]

  private static let keyboards: [Descriptor] = [
    Descriptor(.keyboard, keys: "ctrl+k"),
    Descriptor(.nextKeyboard, keys: "alt+k"),
    Descriptor(.hideKeyboard, keys: "ctrl+d", activity: .working),
    Descriptor(.alternates, keys: "ctrl+o"),
  ]

  private static let settings: [Descriptor] = [
    Descriptor(.faster, keys: "alt+="),
    Descriptor(.slower, keys: "alt+-"),
    Descriptor(.louder, keys: "alt+0"),
    Descriptor(.quieter, keys: "alt+9"),
    Descriptor(.punctuation, keys: "alt+1"),
    Descriptor(.echo, keys: "alt+2"),
    Descriptor(.speech, keys: "alt+3"),
    Descriptor(.settings, keys: "f5"),
  ]
}
