import Foundation

/// The limits that a form file can put on a field.
public struct FieldRules: Equatable, Sendable {
  /// In characters.
  public var maxLength: Int?
  /// A regular expression for the whole value. A change is allowed while the value could still grow into a match.
  public var pattern: String?
  /// Whether the form can be submitted only with this field filled in.
  public var isRequired: Bool

  /// Makes rules. The defaults allow anything.
  public init(maxLength: Int? = nil, pattern: String? = nil, isRequired: Bool = false) {
    self.maxLength = maxLength
    self.pattern = pattern
    self.isRequired = isRequired
  }

  /// `plain` is a number with ASCII digits and a point, so that one pattern can serve every locale.
  ///
  /// Deleting is always allowed, so that a mistake in the middle can be mended.
  func refusal(toGrowInto text: String, plain: String) -> Refusal? {
    if let maxLength, text.count > maxLength { return Refusal(.counted(.tooLong, maxLength)) }
    return Set([text, plain]).allSatisfy { fit(of: $0) == .none } ? Refusal(.phrase(.notAllowed)) : nil
  }

  func refusal(toSubmit text: String, plain: String) -> Refusal? {
    if text.allSatisfy(\.isWhitespace) { return isRequired ? Refusal(.phrase(.required)) : nil }
    return Set([text, plain]).contains { fit(of: $0) == .whole } ? nil : Refusal(.phrase(.incomplete))
  }

  private func fit(of text: String) -> TextPattern.Fit {
    guard let pattern else { return .whole }
    return TextPattern(pattern)?.fit(of: text) ?? .none
  }
}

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
