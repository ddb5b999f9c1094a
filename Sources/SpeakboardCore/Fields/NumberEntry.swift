/// What was typed into a number field and is not in its text, so that no number is returned that nobody typed.
///
/// A point and a comma both give the decimal separator. So `1,234` is open until more follows it.
struct NumberEntry: Sendable {
  /// A key that was typed after `before`, and is not in the text.
  private struct Gap {
    var key: Character
    var before: String
  }

  private static let groupLength = 3

  /// The key that gave the text its separator, if that is not the separator itself.
  private var foreignMark: Character?
  private var gaps: [Gap] = []

  /// What typing at the selection does to the text. Marks that turn out to group thousands are taken out.
  mutating func change(typing typed: String, in document: Document, filter: NumberFilter) -> Change {
    let selected = document.selection.range
    let firstMark = typed.first(where: filter.isMark)
    guard firstMark != nil, selected.upperBound == document.buffer.count
    else {
      if let firstMark { foreignMark = firstMark == filter.separator ? nil : firstMark }
      return Change(range: selected, text: filter.translated(typed))
    }
    var text = document.buffer.string(in: 0..<selected.lowerBound)
    for key in typed {
      if filter.isMark(key) {
        add(mark: key, to: &text, filter: filter)
      } else {
        text += filter.translated(String(key))
      }
    }
    let kept = document.buffer.string(in: 0..<selected.lowerBound).commonPrefix(with: text)
    return Change(range: kept.utf8.count..<selected.upperBound, text: String(text.dropFirst(kept.count)))
  }

  /// A stray letter or a currency sign leaves the number as it was meant. A minus sign or a further mark does not.
  mutating func noteRefusal(of key: Character, after text: String, filter: NumberFilter) {
    guard filter.typesOneNumber else { return }
    let isExponent = "eE".contains(key) && !text.isEmpty
    let isHarmless = key.isLetter || key.isWhitespace || key.isCurrencySymbol || key.isApostrophe || "+%".contains(key)
    let isDoubled = filter.isMark(key) && !text.isEmpty && text.last == filter.separator
    let isOverLimit = key.isDecimalDigit && foreignMark == nil
    if isExponent || !(isHarmless || isDoubled || isOverLimit) { gaps.append(Gap(key: key, before: text)) }
  }

  /// A program gives a number with a point, whatever the locale.
  mutating func trustPoint() {
    if foreignMark == "." { foreignMark = nil }
  }

  /// A key that was left out is told once. A number with two readings has to be typed again.
  mutating func refusal(toSubmit text: String, filter: NumberFilter) -> Refusal? {
    let open = exchange(&gaps, with: []).first {
      text.hasPrefix($0.before) && !Self.groupsThousands($0, in: text, filter)
    }
    if let open { return Refusal(.phrase(.keyLeftOut, ["character": .character(open.key), "text": .text(text)])) }
    guard let foreignMark, let separator = filter.separator, Self.mayBeThousands(text, separator: separator) else {
      return nil
    }
    return Refusal(.phrase(.openNumber, ["character": .character(foreignMark), "separator": .character(separator)]))
  }

  private mutating func add(mark: Character, to text: inout String, filter: NumberFilter) {
    guard let separator = filter.separator else { return text.append(mark) }
    var groupMark = gaps.last { text.hasPrefix($0.before) && Self.groupsThousands($0, in: text, filter) }?.key
    if Self.mayBeThousands(text, separator: separator) {
      groupMark = foreignMark ?? separator
      text.removeAll { $0 == separator }
    }
    if mark == groupMark, !text.contains(separator) { return gaps.append(Gap(key: mark, before: text)) }
    foreignMark = mark == separator || groupMark != nil ? nil : mark
    text.append(separator)
  }

  private static func mayBeThousands(_ text: String, separator: Character) -> Bool {
    let parts = text.drop { !$0.isDecimalDigit && $0 != separator }.split(separator: separator)
    guard parts.count == 2, parts[0].first?.wholeNumberValue != 0 else { return false }
    return parts[0].count <= groupLength && parts[1].count == groupLength
  }

  /// Whether the key is a mark with digits before it, and whole groups of three after it.
  private static func groupsThousands(_ gap: Gap, in text: String, _ filter: NumberFilter) -> Bool {
    guard filter.isMark(gap.key), gap.before.contains(where: { ($0.wholeNumberValue ?? 0) > 0 }) else { return false }
    let digits = text.dropFirst(gap.before.count).prefix(while: \.isDecimalDigit).count
    return digits > 0 && digits.isMultiple(of: groupLength) && !gap.before.contains { $0 == filter.separator }
  }
}
