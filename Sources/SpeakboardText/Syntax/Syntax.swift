/// How a text is written, as far as its name and its start tell. `Voices/tables/file-kinds.txt` lists the names.
package struct Syntax: Equatable, Sendable {
  /// How many bytes at the start of a text are looked at.
  package static let sampleSize: Int = 4096
  package static let prose: Syntax = Syntax()
  package static let terminal: Syntax = Syntax(kind: .terminal)

  private static let byName: [String: Syntax] = {
    var syntaxes: [String: Syntax] = [:]
    for (names, entry) in Table.shared("file-kinds.txt") {
      let words = Table.words(listedIn: entry.text)
      guard let kind = words.first.flatMap(FileKind.init) else { continue }
      let syntax = Syntax(kind: kind, commentMarks: Array(words.dropFirst()))
      for name in Table.words(listedIn: names) { syntaxes[name] = syntax }
    }
    for (key, unit) in ["only-tabs": IndentUnit.tab, "only-spaces": .spaces(2)] {
      for name in Table.words(listedIn: Table.sharedByKey("file-names.txt")[key]?.text) {
        syntaxes[name]?.requiredIndent = unit
      }
    }
    return syntaxes
  }()

  package private(set) var kind: FileKind = .prose
  /// What goes before a comment, and what goes after it if anything does.
  package private(set) var commentMarks: [String] = []
  /// The byte between the cells of a CSV or TSV file.
  package private(set) var separator: UInt8?
  private(set) var isManualPage: Bool = false
  /// The line of the row that the user has made a table's header.
  package var headerLine: Int?
  /// The indentation that the format demands, if it takes only tabs or only spaces.
  private(set) var requiredIndent: IndentUnit?
  /// Whether the text has the headers of a mail, or introduces a quotation as a reply does.
  private(set) var isMail: Bool = false

  /// Among prose, only git's messages have comments.
  package var isCommitMessage: Bool { kind == .prose && !commentMarks.isEmpty }
  var lineComment: String? { commentMarks.count == 1 ? commentMarks.first : nil }

  /// The languages whose comments start with two slashes have C's other kind too.
  var blockComment: (opening: String, closing: String)? {
    if commentMarks.count == 2 { return (commentMarks[0], commentMarks[1]) }
    return commentMarks == ["//"] ? ("/*", "*/") : nil
  }

  package static func of(_ buffer: TextBuffer, named name: String?) -> Syntax {
    let given = name?.lowercased() ?? ""
    let lowercased = originalName(ofCopy: given) ?? given
    let sample = buffer.string(in: 0..<buffer.scalarStart(sampleSize))
    var syntax = listed(lowercased) ?? recognized(sample)
    if syntax.kind == .table { syntax.separator = lowercased.hasSuffix(".csv") ? CellSeparator.best(in: sample) : .tab }
    guard syntax == .prose else { return syntax }
    if isMail(sample) { return Syntax(isMail: true) }
    return CellSeparator.evident(in: sample).map { Syntax(kind: .table, separator: $0) } ?? syntax
  }

  /// Takes what has newly been found out about a text, and keeps the user's choice of a header.
  package mutating func revise(to found: Syntax) {
    let chosen = headerLine
    self = found
    headerLine = chosen
  }

  /// The file of which sudoedit, visudo or `systemctl edit` has made a copy with this name. Nil for any other name.
  private static func originalName(ofCopy name: String) -> String? {
    // The eight random characters of sudoedit stand before the ending, or in its place.
    let randomLength = 8
    let hashLength = 16
    if name.hasPrefix(".#"), name.suffix(hashLength).allSatisfy(\.isHexDigit) {
      return String(name.dropFirst(2).dropLast(hashLength))
    }
    guard let dot = name.lastIndex(of: ".") else { return nil }
    let (stem, ending) = (name[..<dot], name[dot...])
    if ending == ".tmp" { return String(stem) }
    let shortened = String(stem.dropLast(randomLength) + ending)
    if stem.count > randomLength, byName[shortened] != nil { return shortened }
    return ending.count == randomLength + 1 && byName[String(ending)] == nil ? String(stem) : nil
  }

  private static func listed(_ name: String) -> Syntax? {
    if let whole = byName[name] { return whole }
    guard let dot = name.lastIndex(of: ".") else { return nil }
    if let byEnding = byName[String(name[dot...])] { return byEnding }
    // A name such as .vimrc is taken for a configuration file.
    return dot == name.startIndex ? byName[".conf"] : nil
  }

  private static func recognized(_ sample: String) -> Syntax {
    let lines = sample.utf8.split(separator: .lineFeed).map { String(decoding: $0, as: UTF8.self) }
    guard let first = lines.first else { return Syntax() }
    if first.hasPrefix("#!") { return Syntax(kind: .code, commentMarks: [first.contains("node") ? "//" : "#"]) }
    let hasHunk = zip(lines, lines.dropFirst()).contains { $0.hasPrefix("+++ ") && $1.hasPrefix("@@") }
    if hasHunk || ["diff --git ", "diff --cc "].contains(where: first.hasPrefix) || isCommitLine(first) {
      return Syntax(kind: .diff)
    }
    return Syntax(isManualPage: isManualTitle(first))
  }

  private static func isMail(_ sample: String) -> Bool {
    guard sample.utf8.contains(UInt8(ascii: ">")) else { return false }
    let lines = sample.lines.map(\.trimmed).filter { !$0.isEmpty }
    let introducesQuotation = zip(lines, lines.dropFirst()).contains { $0.hasSuffix(":") && $1.hasPrefix("> ") }
    return introducesQuotation || lines.contains { $0.hasPrefix("Subject: ") }
  }

  /// Whether `line` is like the first line of git log, whose patches may lie beyond the sample.
  private static func isCommitLine(_ line: String) -> Bool {
    line.hasPrefix("commit ") && line.dropFirst("commit ".count).prefix(while: \.isHexDigit).count >= 40
  }

  /// Whether `line` is a manual page's header, such as "LS(1)  User Commands  LS(1)".
  private static func isManualTitle(_ line: String) -> Bool {
    let words = line.split(whereSeparator: \.isWhitespace)
    return words.count > 1 && words.first == words.last && words[0].hasSuffix(")")
  }
}
