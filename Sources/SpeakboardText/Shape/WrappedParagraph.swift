/// Lines that run on from one another, behind the same marks of a quotation or a comment.
package struct WrappedParagraph {
  /// Never empty.
  private(set) var lines: [PrefixedLine]

  package var range: Range<Int> { lines[0].range.lowerBound..<lines[lines.count - 1].range.upperBound }
  package var isComment: Bool { lines[0].isComment }

  /// What each line after the first starts with. The words of a list's item hang under its first word.
  var continuation: String {
    let first = lines[0]
    guard first.marker.isEmpty else { return first.lead + first.marker.map { $0 == "\t" ? "\t" : " " }.joined() }
    return lines.count > 1 ? lines[1].lead : first.lead
  }

  /// The paragraphs that `span` touches. A heading, a table, fenced code and a commit's subject are none.
  package static func all(touching span: Range<Int>, in buffer: TextBuffer, syntax: Syntax, progress: JobProgress)
    -> [WrappedParagraph]
  {
    let start = buffer.previousParagraphStart(before: buffer.lineEnd(at: span.lowerBound))
    let end = buffer.paragraphEnd(at: span.upperBound)
    var rules = ParagraphRules(buffer: buffer, syntax: syntax, from: start)
    var paragraphs: [WrappedParagraph] = []
    var isOpen = false
    for offset in sequence(first: start, next: buffer.nextLineStart).prefix(while: { $0 <= end }) {
      guard progress.goesOn(at: offset - start, of: end - start) else { return [] }
      let line = PrefixedLine(at: offset, in: buffer, syntax: syntax)
      switch rules.role(of: line) {
      case .fixed:
        isOpen = false
        continue
      case .underline:
        if isOpen { paragraphs.removeLast() }
        isOpen = false
        continue
      case .words where isOpen && paragraphs[paragraphs.count - 1].goesOn(in: line):
        paragraphs[paragraphs.count - 1].lines.append(line)
      case .words: paragraphs.append(WrappedParagraph(lines: [line]))
      }
      isOpen = !rules.endsWithBreak(line)
    }
    return paragraphs.filter { $0.range.lowerBound <= span.upperBound && $0.range.upperBound >= span.lowerBound }
  }

  private func goesOn(in line: PrefixedLine) -> Bool {
    let first = lines[0]
    guard line.marker.isEmpty, line.marks == first.marks else { return false }
    if lines.count > 1 { return line.lead == lines[1].lead }
    if !first.marker.isEmpty { return line.lead.count >= first.lead.count }
    // In plain prose, a paragraph's first line may be indented more than the others.
    return line.lead == first.lead || (first.marks.isEmpty && line.lead.count < first.lead.count)
  }
}
