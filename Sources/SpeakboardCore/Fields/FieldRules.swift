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

  /// False where the text need not be looked at, which keeps a key's cost apart from the text's length.
  func mayRefuseText(ofBytes count: Int) -> Bool { pattern != nil || count > maxLength ?? .max }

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
