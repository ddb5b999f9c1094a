import SpeakboardText

/// The user's preferences, with their defaults.
package struct Settings: Equatable, Sendable {
  package enum Switch: String, SettingChoice { case on, off }
  package enum Speech: String, SettingChoice { case auto, on, off }
  package enum Echo: String, SettingChoice { case both, characters, words, none }
  package enum Capitals: String, SettingChoice { case pitch, word, cue, none }
  package enum Verbosity: String, SettingChoice { case normal, high, low }
  package enum Indentation: String, SettingChoice { case words, tone, off }
  package enum CaretSpeech: String, SettingChoice { case landed, crossed }
  package enum DeleteSpeech: String, SettingChoice { case removed, next }
  package enum Scanning: String, SettingChoice { case off, timer, step }
  package enum Numbers: String, SettingChoice { case whole, digits }
  package enum InputMethod: String, SettingChoice { case none, japanese }
  package enum Theme: String, SettingChoice { case dark, light, terminal }
  package enum ScanKeyboard: String, SettingChoice { case switches, qwerty }
  package enum UpDown: String, SettingChoice { case lines, rows }

  package var speechChoice: Speech = .auto
  /// The screen reader that reads our terminal. It is found at launch, and never stored.
  package var screenReader: ScreenReader?
  package var rate: Int = 175
  package var pitch: Int = 50
  package var volume: Int = 100
  package var cueVolume: Int = 50
  package var voice: String = ""
  package var readingVoice: String = ""
  /// A locale's identifier. Empty for the language of the messages.
  package var textLanguage: String = ""
  package var punctuation: PunctuationLevel = .some
  package var echo: Echo = .both
  package var capitals: Capitals = .pitch
  package var verbosity: Verbosity = .normal
  package var indentation: Indentation = .words
  package var autoIndent: Switch = .off
  package var lineWidth: Int = 72
  package var nameParts: Switch = .off
  package var caretSpeech: CaretSpeech = .landed
  package var deleteSpeech: DeleteSpeech = .removed
  package var spellingCue: Switch = .on
  package var typeThrough: Switch = .off
  package var brailleTable: String = "en-ueb-g2.ctb"
  package var brailleDisplay: Switch = .off
  /// Nil until the user chooses a theme.
  private var chosenTheme: Theme?
  package var defaultTheme: Theme = .dark
  package var upDown: UpDown = .lines
  package var largeKey: Switch = .off
  package var scanning: Scanning = .off
  /// Milliseconds from the end of one announcement to the next step.
  package var scanPace: Int = 1000
  /// The keyboard that switch scanning uses when no other keyboard was asked for.
  package var scanKeyboard: ScanKeyboard = .switches
  package var inputMethod: InputMethod = .none
  package var prediction: Switch = .off
  package var learning: Switch = .on
  /// Milliseconds of sound that the device is asked to hold.
  package var audioBuffer: Int = 10
  package var numbers: Numbers = .whole
  package var usesProfiles: Switch = .on
  package var profiles: Profiles = Profiles()
  package var keyMap: KeyMap = KeyMap()
  package var dictionary: [String: String] = [:]
  package var phrases: [String] = []

  /// Whether Speakboard speaks. Unless the user has chosen, it leaves that to their screen reader.
  package var speech: Switch {
    get { speechChoice == .on || (speechChoice == .auto && screenReader == nil) ? .on : .off }
    set { speechChoice = newValue == .on ? .on : .off }
  }

  package var theme: Theme {
    get { chosenTheme ?? defaultTheme }
    set { chosenTheme = newValue }
  }

  package init() {}

  /// Sets a setting by its name. Returns nil on success, or else what is wrong with the name or the value.
  package mutating func assign(_ value: String, to name: String) -> Content? {
    guard let setting = Setting.named(name) else { return .phrase(.notASetting, ["name": .name(name)]) }
    if setting.assign(value, &self) { return nil }
    return .phrase(.notAValue, ["name": .name(setting.name), "expected": setting.expected])
  }
}
