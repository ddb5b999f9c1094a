/// One step of a file's indentation.
package enum IndentUnit: Hashable, Sendable {
  case tab
  case spaces(Int)

  /// How many lines on each side of a place tell the file's own step.
  private static let sampleLines = 200

  package var text: String {
    guard case .spaces(let count) = self else { return "\t" }
    return String(repeating: " ", count: count)
  }

  /// The commonest step among the lines around `offset`. Nil if none of them is indented.
  package static func used(around offset: Int, in buffer: TextBuffer) -> IndentUnit? {
    let above = sequence(first: buffer.lineStart(at: offset), next: buffer.previousLineStart).prefix(sampleLines)
    let lines = sequence(first: Array(above).last ?? 0, next: buffer.nextLineStart).prefix(2 * sampleLines)
    let indentations = lines.filter { !buffer.isBlankLine(at: $0) }.map(buffer.indentation(ofLineAt:))
    var counts: [IndentUnit: Int] = [:]
    for (outer, inner) in zip(indentations, indentations.dropFirst()) where inner.hasPrefix(outer) {
      let step = inner.dropFirst(outer.count)
      if step == "\t" { counts[.tab, default: 0] += 1 }
      // A step of one space only lines up a comment, and is not indentation.
      if step.count > 1, !step.contains("\t") { counts[.spaces(step.count), default: 0] += 1 }
    }
    return counts.max { ($0.value, $1.key.text) < ($1.value, $0.key.text) }?.key
  }

  /// What Tab types after `before`, the start of a line, to reach the next step.
  package func filling(after before: String) -> String {
    guard case .spaces(let count) = self else { return text }
    return String(text.dropLast(before[...].suffix { $0 != "\t" }.count % count))
  }
}

/// What a project's `.editorconfig` asks of one file.
package struct LayoutRules: Equatable, Sendable {
  package var usesTabs: Bool?
  package var indentSize: Int?
  package var lineWidth: Int?

  package init() {}

  /// The step of indentation at `offset`. Nil if neither these rules, the file's format nor its lines tell it.
  package func indentUnit(at offset: Int, in buffer: TextBuffer, syntax: Syntax) -> IndentUnit? {
    if syntax.requiredIndent == .tab { return .tab }
    let takesTabs = syntax.requiredIndent == nil
    if usesTabs == true, takesTabs { return .tab }
    let used = IndentUnit.used(around: offset, in: buffer)
    if used == .tab, usesTabs == nil, takesTabs { return .tab }
    if let indentSize { return .spaces(indentSize) }
    if let used, used != .tab { return used }
    return syntax.requiredIndent ?? (usesTabs == false ? .spaces(4) : nil)
  }
}
