import SpeakboardCore

/// One announcement that a step must make.
enum ExpectedLine: Equatable, Sendable {
  case phrase(String)
  /// A regular expression for the whole announcement.
  case pattern(String)

  /// The line as a script spells it.
  var line: String {
    switch self {
    case .phrase(let phrase): "> " + phrase
    case .pattern(let pattern): "~ " + pattern
    }
  }

  /// What a failure shows. A pattern keeps its sign, so that it is not taken for the very words.
  var text: String { if case .phrase(let phrase) = self { phrase } else { line } }

  func accepts(_ said: String) -> Bool {
    switch self {
    case .phrase(let phrase): phrase == said
    case .pattern(let pattern): TextPattern(pattern)?.fit(of: said) == .whole
    }
  }
}

extension [ExpectedLine] {
  func accept(_ said: [String]) -> Bool { elementsEqual(said) { $0.accepts($1) } }

  /// The expectations for what was said, keeping as many of these as still hold.
  func updated(for said: [String]) -> [ExpectedLine] {
    let recorded = said.map(ExpectedLine.phrase)
    let changes = recorded.difference(from: self) { old, new in old.accepts(new.text) }
    return applying(changes) ?? recorded
  }
}
