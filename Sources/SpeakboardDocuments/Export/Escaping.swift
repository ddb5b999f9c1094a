/// Writes the signs that a parser would obey in a form that it takes for text.
struct Escaping {
  static let xml: Escaping = Escaping(signs: ["&": "&amp;", "<": "&lt;", ">": "&gt;"])
  /// For HTML whose entities are to stay entities.
  static let tags: Escaping = Escaping(signs: ["<": "&lt;"])
  static let pandocTemplate: Escaping = Escaping(signs: ["$": "$$"])

  let signs: [Unicode.Scalar: String]

  /// Goes by scalars, since a sign with an accent after it is still that sign to a parser.
  func applied(to text: String) -> String { text.unicodeScalars.map { signs[$0] ?? String($0) }.joined() }
}
