import SwiftParser
import SwiftSyntax

/// Works out text in quotes, with its interpolations.
struct StringLiterals {
  let run: Run

  func value(of literal: StringLiteralExprSyntax, in scope: Scope) -> Value {
    if let plain = literal.representedLiteralValue { return .bounded(plain) }
    return Self.joined(parts(of: literal, in: scope).map(\.value))
  }

  /// For a literal that SwiftUI or Foundation looks up. In the key, a placeholder stands for each interpolation.
  func translation(of literal: StringLiteralExprSyntax, in scope: Scope) -> Value {
    let parts = parts(of: literal, in: scope)
    let values = parts.filter(\.isInterpolated).map(\.value)
    let localization = Localization(run: run)
    guard !values.isEmpty else { return localization.translation(of: Self.joined(parts.map(\.value))) }
    let key = parts.map { part in
      guard part.isInterpolated else { return part.value.text ?? "" }
      return part.value.integer == nil ? "%@" : "%lld"
    }
    guard let format = run.project.translations.strings[key.joined()] else {
      let shown = Self.joined(parts.map(\.value))
      if let text = shown.text { run.missingKeys.insert(text) }
      return shown
    }
    return localization.formatted(format, with: values)
  }

  static func joined(_ parts: [Value], separator: String = "") -> Value {
    let texts = parts.compactMap(\.printed)
    guard texts.count == parts.count else { return .unknown }
    return Value.bounded(texts.joined(separator: separator)).guessed(if: parts.contains(where: \.isGuess))
  }

  /// The text of a segment that is no interpolation.
  static func text(of segment: StringLiteralSegmentListSyntax.Element, in literal: StringLiteralExprSyntax) -> Value {
    // The segment becomes a literal of its own, since the parser undoes escapes only in one with no interpolation.
    literal.detached.with(\.segments, [segment]).representedLiteralValue.map(Value.text) ?? .unknown
  }

  private func parts(of literal: StringLiteralExprSyntax, in scope: Scope) -> [(value: Value, isInterpolated: Bool)] {
    literal.segments.map { segment in
      switch segment {
      case .stringSegment: return (Self.text(of: segment, in: literal), false)
      case .expressionSegment(let interpolation):
        let arguments = run.expressions.arguments(interpolation.expressions, in: scope)
        guard arguments.count == 1, let written = arguments[0].written else { return (.unknown, true) }
        let subject = arguments[0].value.guessed(if: arguments[0].label != nil)
        let value = run.doubts.interpolable(subject, from: written.syntax, in: scope)
        return (run.types.described(value, at: scope.place(of: interpolation)), true)
      @unknown default: return (.unknown, true)
      }
    }
  }
}
