/// The label of a built-in key or button.
package enum KeyLabel: String, PhraseFamily {
  case delete, `return`, nextKeyboard, shift, capsLock, altGr, space, symbols, letters
  case cancel, done, previous, next
  case convert, katakana, varyKana, shorter, longer
  case dot1, dot2, dot3, dot4, dot5, dot6

  package static let prefix: String = "key."
}

/// The label of a key in the row that switch scanning adds.
package enum ScanLabel: String, PhraseFamily {
  case backspace, save, quit, enter, left, right, up, down, undo, escape
  case readLine = "read-line"
  case readOn = "read-on"
  case control, tab, review, palette
  case lastOutput = "last-output"

  package static let prefix: String = "label.scan."
}

/// The name of a built-in keyboard.
package enum KeyboardLabel: String, PhraseFamily {
  case qwerty, numeric, decimal, phone, phrases, emoji, braille, switches, kana

  package static let prefix: String = "keyboard."
}

/// The value of a key that has a state, such as Shift.
package enum StateLabel: String, PhraseFamily {
  case on, off

  package static let prefix: String = "label."

  package init(isOn: Bool) {
    self = isOn ? .on : .off
  }
}

/// What stands in for a name that an app's source does not give.
package enum SourceLabel: String, PhraseFamily {
  case unknown
  /// The states of an Android check box or radio button.
  case checked, notChecked, partlyChecked
  /// The roles and states in a capture that no trait stands for.
  case tab, dropDownList, expanded, collapsed
  /// What Android's `KeyboardView` calls the keys that Speakboard's own keyboards lack.
  case alt, modeChange, enter

  package static let prefix: String = "label."

  package init(isChecked: Bool) {
    self = isChecked ? .checked : .notChecked
  }
}

package enum WheelLabel: String, PhraseFamily {
  case year, month, day, hour, minute, period

  package static let prefix: String = "label."
}

/// What the phrases keyboard offers until the user writes their own.
package enum EverydayPhrase: String, PhraseFamily {
  case yesPlease = "1"
  case noThanks = "2"
  case hello = "3"
  case thanks = "4"
  case onMyWay = "5"
  case late = "6"
  case callMe = "7"
  case seeYou = "8"

  package static let prefix: String = "label.phrase"
}
