import Foundation
import SpeakboardCore

/// A stretch of the HTML that is written inside Markdown.
enum HTMLPiece {
  case text(String)
  /// A tag that the file can obey.
  case tag(Tag)
  /// What only looks like a tag, such as `<name>`, or one that no document can obey, such as `<video>`.
  case typed(String)
  /// A comment, a script or a style sheet.
  case hidden

  struct Tag {
    let written: String
    let name: String

    var isEnd: Bool { written.hasPrefix("</") }

    subscript(attribute: String) -> String? {
      let pairs = written.matches(of: /([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/)
      let pair = pairs.first { $0.1.lowercased() == attribute }
      return pair.map { HTMLPiece.decoded(String($0.2 ?? $0.3 ?? $0.4 ?? "")) }
    }
  }

  /// These need no end tag.
  private static let loneNames: Set<Substring> = ["br", "hr", "img", "wbr", "p", "li", "col"]
  private static let knownNames = Set(
    """
    a abbr article b big blockquote caption center cite code colgroup dd del details div dl dt em figcaption figure \
    font h1 h2 h3 h4 h5 h6 i ins kbd mark ol picture pre s samp section small source span strike strong sub summary \
    sup table tbody td tfoot th thead tr tt u ul var
    """.split(separator: " "))

  /// The text that a reader is to see.
  var words: String {
    switch self {
    case .text(let text): Self.decoded(text)
    case .typed(let text): text
    case .tag, .hidden: " "
    }
  }

  /// HTML in which nothing but a known tag is markup.
  var safeHTML: String {
    switch self {
    case .text(let text): Escaping.tags.applied(to: text)
    case .typed(let text): Escaping.xml.applied(to: text)
    case .tag(let tag): tag.written
    case .hidden: ""
    }
  }

  var tag: Tag? { if case .tag(let tag) = self { tag } else { nil } }

  /// `ended` are the names that have an end tag somewhere. Without one, `<table>` is a word in angle brackets.
  static func pieces(of html: String, ended: Set<String>) -> [HTMLPiece] {
    let markup = /(?is)<!--.*?-->|<(script|style)[\s>].*?<\/\1>|<\/?([a-z][^\s\/<>]*)(?:"[^"]*"|'[^']*'|[^<>"'])*>/
    var pieces: [HTMLPiece] = []
    var start = html.startIndex
    for match in html.matches(of: markup) {
      if start < match.range.lowerBound { pieces.append(.text(String(html[start..<match.range.lowerBound]))) }
      pieces.append(match.2.map { piece(Tag(written: String(match.0), name: $0.lowercased()), ended) } ?? .hidden)
      start = match.range.upperBound
    }
    return start < html.endIndex ? pieces + [.text(String(html[start...]))] : pieces
  }

  private static func piece(_ tag: Tag, _ ended: Set<String>) -> HTMLPiece {
    let hasValues = tag.written.contains("=")
    // As in <a name of your choice>, whose words would be taken for attributes.
    let isPhrase = !hasValues && tag.written.split { !$0.isLetter && !$0.isNumber }.count > 1
    let isMeant = knownNames.contains(tag.name[...]) && (hasValues || ended.contains(tag.name))
    let isTag = (isMeant || loneNames.contains(tag.name[...])) && (!isPhrase || tag.name == "details")
    return isTag ? .tag(tag) : .typed(tag.written)
  }

  private static func decoded(_ text: String) -> String {
    text.replacing(/&(#?\w+);/) { Entities.text(named: String($0.1)) ?? String($0.0) }
  }
}
