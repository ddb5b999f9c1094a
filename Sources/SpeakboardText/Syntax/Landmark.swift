/// A heading, a definition, or another place that gives a text its outline.
package struct Landmark: Equatable, Sendable {
  package enum Role: Equatable, Sendable {
    case heading(level: Int)
    case definition
    /// A minor item, such as an option in a manual page. Only the outline lists entries.
    case entry
  }

  /// What has happened to a file of a diff, beyond changes to its lines.
  package struct Remark: Equatable, Sendable {
    package let phrase: Phrase
    /// The name of the file that it came from.
    package let name: String

    init(_ phrase: Phrase, name: String = "") {
      self.phrase = phrase
      self.name = name
    }
  }

  package var role: Role
  package var title: String
  package var remark: Remark?
  /// From where the caret lands to the end of the landmark's section or body.
  package var range: Range<Int>

  package var start: Int { range.lowerBound }

  package init(role: Role, title: String, range: Range<Int>) {
    self.role = role
    self.title = title
    self.range = range
  }
}

/// A definition as an outside program, such as ctags, found it. Lines count from 1.
package struct Tag: Sendable {
  package var name: String
  package var line: Int
  package var lastLine: Int?

  package init(name: String, line: Int, lastLine: Int?) {
    self.name = name
    self.line = line
    self.lastLine = lastLine
  }
}

extension TextMarks {
  /// The entries of the document's own table of contents, each reaching to the end of its section.
  package func sections(in buffer: TextBuffer) -> [Landmark] { Sections.closed(contents, at: buffer.count) }
}

extension Syntax {
  /// The links, lists and tables of a converted document, or of Markdown.
  package func marks(in buffer: TextBuffer, progress: JobProgress) -> TextMarks {
    buffer.marks ?? (kind == .markdown ? MarkdownMarks.of(buffer, progress: progress) : TextMarks([]))
  }

  /// The landmarks in order. Definitions in code come from `tags` or, with no tags, are guessed from indentation.
  package func landmarks(in buffer: TextBuffer, tags: [Tag], progress: JobProgress) -> [Landmark] {
    if let marks = buffer.marks { return Sections.closed(marks.headings(in: buffer), at: buffer.count) }
    let lines = TextLines(buffer, progress: progress)
    switch kind {
    case .code where !tags.isEmpty: return Definitions.of(tags, in: buffer)
    case .code: return Definitions.byIndentation(in: lines, commentMark: commentMarks.first)
    case .configuration: return Sections.ofConfiguration(lines, commentMark: commentMarks.first)
    case .diff: return Sections.ofDiff(lines)
    case .table, .terminal: return []
    case .prose where isManualPage: return Sections.ofManualPage(lines)
    case .prose, .markdown:
      return Sections.closed(Headings.all(in: lines, hasMarkup: kind == .markdown), at: buffer.count)
    }
  }
}
