/// What a key's source file says about it, beyond what is spoken. The audit reads this.
package struct KeyOrigin: Hashable, Sendable {
  /// How certainly the source code gives a key's name.
  package enum Certainty: String, Sendable {
    case certain
    /// The running app may change the name.
    case likely
    case unknown
  }

  /// How far a key's action can be trusted to be what the app does.
  package enum Effect: Hashable, Sendable {
    /// The keyboard's author or an overrides file has given the action.
    case stated
    /// The action has been read from the app's code.
    case followed
    /// The app's code changes the end of the text, wherever the caret is. With `needsText`, it traps on an empty text.
    case followedAtEnd(needsText: Bool)
    /// The app's code does nothing. The action is a guess at what the key is meant for, which only the audit uses.
    case nothing
    /// The action is a guess from the key's words.
    case guessed
  }

  /// Where a picture with no label gets a name. A key that has a name of its own has `none`.
  package enum ImageName: String, Sendable {
    case none
    /// Apple names some SF Symbols.
    case symbol
    /// SwiftUI speaks the name of the image's file.
    case asset
  }

  /// The framework or format that the key is written in, which decides the line that the audit suggests as a fix.
  package enum Dialect: Hashable, Sendable {
    case swiftUI
    case uiKit(variable: String)
    case androidLayout, androidKeyboard, androidMenu
    /// The navigation icon of an Android toolbar.
    case androidToolbar
  }

  /// The file that defines the key. Nil if that is the keyboard's own file.
  package var file: String?
  package var line: Int = 1
  /// Where source code makes the control, by its absolute path. `file` and `line` may be those of a use.
  package var definition: KeyboardOrigin.SourceLine?
  /// Where the keyboard's own code uses the reusable code that holds that definition.
  package var use: KeyboardOrigin.SourceLine?
  /// The app's accessibility identifier, which is for tests and is never spoken.
  package var identifier: String?
  /// The code of a key in Android's `KeyboardView`, which speaks that and never the key's label.
  package var keyCode: Int?
  /// Words that the key shows and that are not spoken.
  package var unspokenText: String?
  /// What Android's `tools:ignore` lists for the view, or for a view around it.
  package var ignoredChecks: [String] = []
  /// The key's size in points, where the file gives it.
  package var size: Size?
  /// The app's own names for the key and its action, which hint at what the key is for.
  package var codeNames: [String] = []
  /// How an imported key looks and what it is connected to. Keys that differ in this do different things.
  package var wiring: [String] = []
  /// Whether the key's id comes from its row and column, and so changes when keys are added.
  package var isNamedByPlace: Bool = false
  package var isUntranslated: Bool = false
  /// The string under which a table of translations would list the key's name.
  package var stringKey: String?
  /// The resource that names the key, where that is a library's string whose words are unknown.
  package var unknownString: String?
  /// Whether the name is the key of a string that none of the project's tables has.
  package var isMissingString: Bool = false
  package var isLocaleSeparator: Bool = false
  /// False for an Android key, since Android has no keyboard key trait to set.
  package var canHaveKeyTrait: Bool = true
  /// The key comes from a capture or a live view, and so has the very name that a user hears.
  package var isFromRunningApp: Bool = false
  package var certainty: Certainty = .certain
  package var effect: Effect = .stated
  /// The key has an accessibility value, but only the running app knows what it is.
  package var isValueUnknown: Bool = false
  package var imageName: ImageName = .none
  /// The key's image is only one of those that it may show.
  package var imageMayChange: Bool = false
  package var dialect: Dialect?
  package var startsHidden: Bool = false
  /// The key takes no touches.
  package var isInert: Bool = false

  package var place: KeyboardOrigin.SourceLine { KeyboardOrigin.SourceLine(file: file, line: line) }

  package init() {}
}

/// What a file says about a keyboard beyond its keys.
package struct KeyboardOrigin: Hashable, Sendable {
  package enum Kind: String, Sendable {
    case keyboard
    /// An ordinary screen, whose buttons are not keys.
    case screen
    /// A view that looks like a keyboard, but whose keys could not be worked out.
    case unread
  }

  package struct SourceLine: Hashable, Sendable {
    /// Nil for the keyboard's own file.
    package var file: String?
    package var line: Int
    /// Tells apart the things that one line defines.
    package var offset: Int

    package init(file: String?, line: Int, offset: Int = 0) {
      self.file = file
      self.line = line
      self.offset = offset
    }
  }

  package var kind: Kind = .keyboard
  /// Whether the keyboard comes from an app's file, and not from a Speakboard layout.
  package var isImported: Bool = false
  package var line: Int = 1
  /// The name of the Swift type or Android layout that defines the keyboard, if it is written in source code.
  package var sourceName: String?
  /// The names of the types and layouts that the keyboard is made of.
  package var partNames: Set<String> = []
  /// Those of `partNames` whose keys could be worked out here, though they may not be where the part stands alone.
  package var readPartNames: Set<String> = []
  /// Those of `partNames` that this view names, merges or hides as a whole.
  package var coveredPartNames: Set<String> = []
  /// The definitions and uses of the controls that were met in this view, even those that it hides or merges.
  package var judgedControls: Set<SourceLine> = []
  /// The names that the file gives the keyboard.
  package var names: [String] = []
  /// Whether captured page source marks this as the on-screen keyboard.
  package var isInputMethod: Bool = false
  /// Whether this is iOS's own keyboard, which an app cannot change.
  package var isSystemKeyboard: Bool = false
  /// The keys that are not on the screen at first.
  package var hiddenKeys: [Key] = []
  /// The source lines at which only the running app knows what is shown.
  package var gaps: [SourceLine] = []

  package init() {}
}
