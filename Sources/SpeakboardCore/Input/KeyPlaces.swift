/// Where the keys of other layouts lie on a US keyboard, so that Alt with the same key runs the same command.
enum KeyPlaces {
  private static let letterRows = "qwertyuiop[]asdfghjkl;'zxcvbnm,./"
  private static let digitRow = "1234567890-"
  private static let shifted: [Character: Character] = ["[": "{", "]": "}", ",": "<", ".": ">"]

  /// A space stands for a key that types no letter of the script.
  private static let scripts = [
    "йцукенгшщзхъфывапролджэячсмитьбю ",
    "        ў  ї і         є         ",
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ   ",
  ]
  private static let frenchDigitRow = "&é\"'(-è_çà)"

  /// The same key with the US layout. Nil where that is not known.
  static func equivalent(of key: Keystroke, in locale: UserLocale) -> Keystroke? {
    guard case .character(let character) = key.code, !key.modifiers.subtracting(.shift).isEmpty,
      let place = place(of: character, in: locale)
    else { return nil }
    if key.modifiers.contains(.shift), let symbol = shifted[place] {
      return Keystroke(.character(symbol), key.modifiers.subtracting(.shift))
    }
    return Keystroke(.character(place), key.modifiers)
  }

  private static func place(of character: Character, in locale: UserLocale) -> Character? {
    if mayBeFrenchDigitRow(character, in: locale) { return place(of: character, in: frenchDigitRow, over: digitRow) }
    // These languages put the same letters on other keys.
    guard character.isLetter, !["bg", "mk", "sr", "mn"].contains(locale.languageCode) else { return nil }
    return scripts.lazy.compactMap { place(of: character, in: $0, over: letterRows) }.first
  }

  /// Other layouts have these characters too, on other keys, so the user's language has to make it likely.
  private static func mayBeFrenchDigitRow(_ character: Character, in locale: UserLocale) -> Bool {
    guard frenchDigitRow.contains(character) else { return false }
    if locale.languageCode == "fr" { return !["CA", "CH"].contains(locale.region) }
    return locale.languageCode == "en" && !character.isASCII
  }

  private static func place(of character: Character, in layout: String, over places: String) -> Character? {
    zip(layout, places).first { $0.0 == character }?.1
  }
}
