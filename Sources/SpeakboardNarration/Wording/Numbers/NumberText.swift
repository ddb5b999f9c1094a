import SpeakboardText

/// Puts the number at the start of some text into words.
///
/// The engine is given only bare digits, because each voice drops the separators of other locales.
struct NumberText {
  /// Longer runs are read digit by digit, since the engine drops digits from them.
  private static let longestNumber = 12
  /// A longer part of a version or a timestamp is no amount, and is read digit by digit.
  private static let longestPart = 6

  let wording: Wording
  /// How many characters the number takes up.
  let length: Int
  /// The part before any decimal separator. Nil where the separators do not belong, as in a date.
  private(set) var whole: (wording: Wording, value: Int?)?
  /// The digits after the decimal separator.
  private(set) var fraction: String?

  var integer: Int? { fraction == nil ? whole?.value : nil }

  /// Without `readsGroups`, a mark between thousands is named like any other, since `f(1,234)` has two arguments.
  init(at cursor: TextCursor, readsGroups: Bool = true, vocabulary: Vocabulary) {
    let characters = cursor.characters[cursor.index...]
    // Looking up the locale's separators is slow, and a lone digit has none.
    let numbers = characters.count == 1 ? UserLocale.Numbers() : vocabulary.locale.numbers
    var groups = [characters.prefix(while: \.isDecimalDigit)]
    var separators: [Character] = []
    while let end = groups.last?.endIndex, end + 1 < characters.endIndex, characters[end + 1].isDecimalDigit,
      Self.joinsDigits(characters[end...], in: numbers), !vocabulary.hasCellCommas || characters[end] != ",",
      readsGroups || Marks.spokenDigitJoiners.contains(characters[end]) || characters[end] == numbers.decimalSeparator,
      !characters[end].isSpace || (Self.mayLeadGroups(groups[0]) && separators.allSatisfy(\.isSpace))
    {
      separators.append(characters[end])
      groups.append(characters[(end + 1)...].prefix(while: \.isDecimalDigit))
    }
    length = groups.reduce(separators.count) { $0 + $1.count }
    let isByDigit = vocabulary.settings.numbers == .digits
    func part(_ text: String, digits: String) -> Wording {
      let locale = vocabulary.locale
      return Wording(text, reading: Cardinals.reading(of: digits, in: locale.ownLanguage), voice: locale.voice)
    }
    let hasFraction = separators.last == numbers.decimalSeparator
    let wholeGroups = hasFraction ? groups.dropLast() : groups[...]
    let isGrouped =
      readsGroups && Self.mayLeadGroups(groups[0])
      && separators.prefix(wholeGroups.count - 1).allSatisfy { $0 == numbers.groupingSeparator || $0.isSpace }
      && wholeGroups.dropFirst().allSatisfy { $0.count == 3 }
    guard wholeGroups.count == 1 || isGrouped else {
      let names = CharacterNames(vocabulary)
      let parts = groups.map {
        part(
          Self.printed($0, isByDigit: isByDigit),
          digits: Self.spoken($0, isByDigit: isByDigit || $0.count > Self.longestPart))
      }
      let rest = zip(separators, parts.dropFirst()).flatMap { [names.name($0), $1] }
      wording = Wording(joining: parts.prefix(1) + rest, with: " ")
      return
    }
    let digits = ArraySlice(wholeGroups.joined())
    let wholeLength = digits.count + wholeGroups.count - 1
    let wholeText = Self.printed(characters.prefix(wholeLength), isByDigit: isByDigit)
    var parts = [part(wholeText, digits: Self.spoken(digits, isByDigit: isByDigit))]
    let hasLeadingZero = digits.count > 1 && digits.first?.wholeNumberValue == 0
    whole = (parts[0], hasLeadingZero || digits.count > Self.longestNumber ? nil : Int(Self.digits(digits).joined()))
    if hasFraction, let last = groups.last {
      fraction = Self.digits(last).joined()
      let word = vocabulary.phrase(numbers.decimalSeparator == "," ? .decimalComma : .decimalPoint)
      parts.append(vocabulary.installedName(of: numbers.decimalSeparator) ?? word)
      parts.append(part("0", digits: Self.digits(last).joined(separator: " ")))
    }
    var number = Wording(joining: parts, with: " ")
    number.text = Self.printed(characters.prefix(length), isByDigit: isByDigit)
    wording = number
  }

  private static func mayLeadGroups(_ digits: ArraySlice<Character>) -> Bool {
    digits.count <= 3 && digits.first?.wholeNumberValue != 0
  }

  /// Whether the first character of `rest` is a separator inside a number.
  private static func joinsDigits(_ rest: ArraySlice<Character>, in numbers: UserLocale.Numbers) -> Bool {
    let mark = rest[rest.startIndex]
    if mark == numbers.decimalSeparator || Marks.spokenDigitJoiners.contains(mark) { return true }
    guard mark.isSpace, mark != "\t" else { return mark == numbers.groupingSeparator }
    let group = rest.dropFirst().prefix(4).prefix(while: \.isDecimalDigit)
    // In any locale, a no-break space groups thousands, and so does a space before 000.
    return group.count == 3 && (numbers.groupingSeparator.isSpace || mark != " " || group.allSatisfy { $0 == "0" })
  }

  private static func digits(_ characters: ArraySlice<Character>) -> [String] {
    characters.compactMap(\.wholeNumberValue).map(String.init)
  }

  /// The number as printed. With `isByDigit` its digits are spaced, so that a screen reader tells them apart too.
  private static func printed(_ characters: ArraySlice<Character>, isByDigit: Bool) -> String {
    guard isByDigit else { return String(characters) }
    return String(characters).replacing(/(\d)(?=\d)/) { $0.1 + " " }
  }

  private static func spoken(_ characters: ArraySlice<Character>, isByDigit: Bool) -> String {
    let digits = digits(characters)
    return digits.joined(separator: isByDigit || digits.count > longestNumber || digits.first == "0" ? " " : "")
  }
}
