/// What a field with a number keyboard takes.
struct NumberFilter {
  private let allowed: Set<Character>
  private let separator: Character?

  init(_ keyboard: Keyboard) {
    let texts = keyboard.keys.compactMap { if case .insert(let text) = $0.action { text } else { nil } }
    allowed = Set(texts.joined())
    separator = texts.joined().first { ".,\u{66B}".contains($0) }
  }

  /// Gives typed digits and separators the keyboard's own form.
  func translated(_ text: String) -> String {
    String(
      text.map { character in
        if ".,".contains(character) { return separator ?? character }
        guard character.isDecimalDigit, !allowed.contains(character) else { return character }
        return allowed.first { $0.wholeNumberValue == character.wholeNumberValue } ?? character
      })
  }

  func refusal(toInsert text: String, making result: String) -> Refusal? {
    if let stranger = text.first(where: { !allowed.contains($0) }) {
      return Refusal(.phrase(.characterNotAllowed, ["character": .character(stranger)]))
    }
    return result.count { $0 == separator } > 1 ? Refusal(.phrase(.oneSeparator)) : nil
  }

  /// With ASCII digits and a point.
  func plain(_ text: String) -> String {
    text.map { $0 == separator ? "." : $0.isDecimalDigit ? String($0.wholeNumberValue ?? 0) : String($0) }.joined()
  }
}
