import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Tells a keyboard from an ordinary screen.
enum KeyboardEvidence {
  /// How much of a view could be worked out.
  struct Tally {
    var known: Int = 0
    var unknown: Int = 0
    var hasGaps: Bool = false

    var isMostlyUnknown: Bool { unknown > known || (hasGaps && known < 3) }

    mutating func add(_ view: View) {
      if view.role == .gap { hasGaps = true }
      guard view.role == .control else { return }
      if view.key.origin.certainty == .unknown { unknown += 1 } else { known += 1 }
    }
  }

  private static let nouns: Set<String> = [
    "keyboard", "keypad", "pad", "numpad", "numberpad", "pinpad", "dialpad", "accessory", "keys",
  ]
  /// The words that make "pad" after them mean a keyboard. An iPad and a signature pad are not keyboards.
  private static let kindsOfPad: Set<String> = [
    "key", "number", "numbers", "numeric", "num", "pin", "dial", "digit", "digits", "decimal", "hex", "button", "calc",
    "calculator", "amount", "passcode", "code", "input", "phone",
  ]
  /// Words that can end a name without changing what it names, such as View in KeypadView.
  private static let suffixes: Set<String> = [
    "view", "controller", "vc", "layout", "fragment", "activity", "screen", "input", "ui", "content", "",
  ]
  private static let typingWords: Set<String> = [
    "keyboard", "keypad", "pad", "numpad", "pin", "passcode", "dial", "dialer", "calculator", "calc",
  ]
  private static let keyNames: Set<String> = ["esc", "ctrl", "alt", "tab", "shift", "f1", "f2", "pgup", "pgdn"]
  /// Source that contains every string of one of these runs lists keys.
  private static let runs = [["\"7\"", "\"8\"", "\"9\""], ["\"Q\"", "\"W\"", "\"E\""], ["\"q\"", "\"w\"", "\"e\""]]
  /// A view with this many different character keys is a keyboard, whatever else it shows.
  private static let plenty = 8

  static func kind(of keyboard: Keyboard) -> KeyboardOrigin.Kind {
    let origin = keyboard.origin
    let keys = keyboard.keys.filter { !$0.isPassive }
    let known = keys.filter { $0.origin.certainty != .unknown }
    let isNamed = (origin.names + origin.partNames).contains(where: namesKeyboard)
    if origin.isInputMethod || areKeys(known, isNamed: isNamed) { return .keyboard }
    let unknownCount = keys.count - known.count
    if unknownCount > plenty, isGrid(keyboard), suggestsTyping(origin.names, keys: known) { return .unread }
    guard origin.names.contains(where: namesKeyboard) else { return .screen }
    // A view with only switches and pictures is a screen, such as a keyboard's page of settings.
    let hasButtons = keys.contains { $0.accessibilityTraits != .image && !$0.accessibilityTraits.contains(.toggle) }
    if !hasButtons, origin.gaps.isEmpty { return .screen }
    let tally = Tally(known: known.count, unknown: unknownCount, hasGaps: !origin.gaps.isEmpty)
    return tally.isMostlyUnknown ? .unread : .keyboard
  }

  /// Whether `name` names a keyboard. NumberPadView and fragment_keypad do. Main_iPad and KeyboardSettings do not.
  static func namesKeyboard(_ name: String) -> Bool {
    var words = KeyMeaning.words(in: name)
    let isForInput = words.contains("input") || words.contains("keyboard")
    while let last = words.last, suffixes.contains(last) { words.removeLast() }
    guard let noun = words.last, nouns.contains(noun) else { return false }
    // A cell has an accessory too.
    if noun == "accessory" { return isForInput }
    if noun == "keys" { return words.count == 1 }
    guard noun == "pad", let kind = words.dropLast().last(where: { !$0.isEmpty }) else { return true }
    return kindsOfPad.contains(kind)
  }

  /// Whether source code lists keys, going by its words alone.
  static func listsKeys(_ text: String) -> Bool { runs.contains { $0.allSatisfy(text.containsBytes) } }

  /// A grid may as well be a calendar or a list.
  private static func suggestsTyping(_ names: [String], keys: [Key]) -> Bool {
    keys.contains(where: \.isDeleteKey) || !typingWords.isDisjoint(with: names.flatMap(KeyMeaning.words))
  }

  private static func isGrid(_ keyboard: Keyboard) -> Bool {
    keyboard.rows.count { row in row.count { $0?.origin.certainty == .unknown } >= 3 } >= 3
  }

  /// `isNamed` says whether the view, or a part of it, has a keyboard's name.
  private static func areKeys(_ keys: [Key], isNamed: Bool) -> Bool {
    if keys.contains(where: \.hasKeyTrait) { return true }
    if keys.count(where: { keyNames.contains($0.title.lowercased()) }) > 1 { return true }
    let characters = keys.compactMap(character)
    let canErase = keys.contains(where: \.isDeleteKey)
    // Digits that go on to 10 are a scale.
    if keys.contains(where: { $0.title == "10" }), !canErase, !isNamed { return false }
    if Set(characters).count >= plenty { return true }
    // An app's source has many small rows of characters that are no keyboards, such as sizes and days of the week.
    if keys.contains(where: { $0.origin.dialect != nil }), !canErase, !isNamed { return false }
    return Set(characters).count > 1 && characters.count * 2 >= keys.count
  }

  /// The letter or digit that `key` shows, alone or as in "2 ABC".
  private static func character(on key: Key) -> Character? {
    let names = [key.title, key.label].map(\.trimmed)
    let digits = names.compactMap { name in name.prefix { $0 != "," && !$0.isWhitespace }.only }.filter(\.isNumber)
    return digits.first ?? names.compactMap(\.only).first(where: \.isLetter)
  }
}

extension Key {
  /// A button with a word on it may delete something other than a character.
  fileprivate var isDeleteKey: Bool { action == .deleteBackward && title.count < 2 }

  /// The keyboardKey trait shows a keyboard, except on Android, where any tappable view that is no button gets it.
  fileprivate var hasKeyTrait: Bool { origin.canHaveKeyTrait && accessibilityTraits.contains(.keyboardKey) }
}
