import SpeakboardNarration

/// HTML in which interpolated text is always escaped, so that an app's text cannot become markup.
struct Markup: ExpressibleByStringInterpolation {
  struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var html = ""

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: String) { html += literal }
    mutating func appendInterpolation(_ markup: Markup) { html += markup.html }
    mutating func appendInterpolation(_ parts: [Markup]) { html += parts.map(\.html).joined(separator: "\n") }
    mutating func appendInterpolation(_ number: Int) { html += String(number) }

    mutating func appendInterpolation(_ text: String) {
      // Scalars are compared, since a combining mark would hide a bracket inside a character.
      for scalar in Narrator.english.printable(text).unicodeScalars {
        html += "&<>\"'".unicodeScalars.contains(scalar) ? "&#\(scalar.value);" : String(scalar)
      }
    }
  }

  let html: String

  init(stringLiteral: String) {
    html = stringLiteral
  }

  init(stringInterpolation: StringInterpolation) {
    html = stringInterpolation.html
  }
}
