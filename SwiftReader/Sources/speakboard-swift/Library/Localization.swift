/// Looks text up in the project's translations, as Foundation would.
struct Localization {
  let run: Run

  /// Text with no translation stays as it is, or becomes `fallback`.
  func translation(of key: Value, fallback: Value? = nil) -> Value {
    guard let text = key.text else { return key }
    let translations = run.project.translations
    if let found = translations.strings[text] {
      if let shown = found.text, translations.untranslatedKeys.contains(text) { run.untranslated[shown] = text }
      return found.guessed(if: key.isGuess)
    }
    var result = key
    if let fallback, fallback.text?.isEmpty == false || fallback.isUnknown { result = fallback }
    if let shown = result.text { run.untranslated[shown] = text }
    if result.text == text { run.missingKeys.insert(text) }
    return result
  }

  func make(_ call: Call) -> Value? {
    switch call.name {
    case "NSLocalizedString": return translation(of: call.first, fallback: call["value"])
    case "LocalizedStringKey", "LocalizedStringResource": return call.translatedLiteral() ?? translation(of: call.first)
    case "String":
      if let format = call["format"] { return formatted(format, with: Self.formatArguments(of: call)) }
      if let fallback = call["defaultValue"] { return translation(of: call.first, fallback: fallback) }
      return call.translatedLiteral() ?? translation(of: call.first)
    default: return nil
    }
  }

  /// The methods of `Bundle` and `String` that translate or format text.
  func function(_ call: Call) -> Value? {
    switch call.name {
    case "localizedString": call["forKey"].map { translation(of: $0, fallback: call["value"]) }
    case "localizedStringWithFormat": formatted(call.first, with: Self.formatArguments(of: call))
    default: nil
    }
  }

  /// Knows `%@` and whole numbers, with or without their positions.
  func formatted(_ format: Value, with values: [Value]) -> Value {
    guard let pieces = format.text?.split(separator: "%", omittingEmptySubsequences: false) else { return .unknown }
    var parts = [Value.text(String(pieces[0])).guessed(if: format.isGuess)]
    for (index, piece) in pieces.dropFirst().enumerated() {
      let digits = piece.prefix(while: \.isNumber)
      let hasPosition = piece.dropFirst(digits.count).first == "$"
      let position = hasPosition ? Int(digits) ?? 0 : index + 1
      let rest = piece.dropFirst(hasPosition ? digits.count + 1 : 0).drop { $0 == "l" }
      guard let kind = rest.first, "@diu".contains(kind), position >= 1, position <= values.count else {
        return .unknown
      }
      parts += [values[position - 1], .text(String(rest.dropFirst()))]
    }
    return StringLiterals.joined(parts)
  }

  private static func formatArguments(of call: Call) -> [Value] {
    call["arguments"]?.items ?? call.arguments.dropFirst().filter { $0.label == nil }.map(\.value)
  }
}
