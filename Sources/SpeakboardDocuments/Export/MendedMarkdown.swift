import SpeakboardCore

/// Markdown in which what a parser would drop without a word has been made into text, or else counted.
struct MendedMarkdown {
  private(set) var lines: [String]
  /// Definitions of addresses that no link uses. They are left out, since writers hide comments in them.
  private(set) var unusedAddresses: Int = 0
  private let buffer: TextBuffer
  private let lineStarts: [Int]

  init(_ lines: [String]) {
    self.lines = lines
    buffer = TextBuffer(lines.joined(separator: "\n"))
    lineStarts = lines.reduce(into: [0]) { $0.append(($0.last ?? 0) + $1.utf8.count + 1) }
    flattenInnerNotes()
    keepUnusedNotes()
    for index in lines.indices.dropFirst() where Self.isUnderHeader(lines[index]) { keepSurplusCells(under: index) }
    keepNumbers()
  }

  /// An item whose number is out of step starts a new list. A link's definition ends the old one, and shows nothing.
  private mutating func keepNumbers() {
    var numbers = ListNumbers()
    var blocks = MarkdownBlocks()
    var isInNote = false
    for (index, line) in lines.enumerated() {
      if line.first?.isWhitespace == false || line.hasPrefix("\n") {
        isInNote = Self.definition(on: line)?.contains("[^") == true
      }
      // The indentation that keeps a line in its note does not make it code.
      let text = isInNote ? line.trimmingPrefix(/\t| {4}/) : line[...]
      _ = blocks.pass(ArraySlice(text.utf8))
      guard numbers.isOutOfStep(line), blocks.startsItem else { continue }
      let lead = ListNumbers.lead(of: line)
      lines[index] = "\(lead)\n\(lead)[end of a list]: #\n\(lead)\n" + line
    }
  }

  /// No format has notes inside notes, and pandoc 2 never ends if one refers to itself. So the label stays as text.
  private mutating func flattenInnerNotes() {
    let defined = Set(Self.labels(in: lines.compactMap(Self.definition)))
    var isInNote = false
    for (index, line) in lines.enumerated() {
      let start = Self.definition(on: line) ?? ""
      if start.contains("[^") {
        isInNote = role(ofLine: index) != .fencedCode
      } else if isInNote, line.first?.isWhitespace == false {
        isInNote = !lines[index - 1].trimmed.isEmpty && !line.hasPrefix("#")
      }
      guard isInNote else { continue }
      let rest = line.dropFirst(start.count).replacing(/\\?(\[\^[^\[\]]+\])/) {
        defined.isSuperset(of: Self.labels(in: [$0.1])) ? "&#91;" + $0.1.dropFirst() : String($0.0)
      }
      lines[index] = start + String(rest)
    }
  }

  /// A note that nothing refers to, or a second one with the same label, becomes a paragraph.
  private mutating func keepUnusedNotes() {
    var unclaimed = Set(Self.labels(in: lines.map { $0.dropFirst(Self.definition(on: $0)?.count ?? 0) }))
    for (index, line) in lines.enumerated() {
      guard let start = Self.definition(on: line), let label = Self.labels(in: [start]).first else { continue }
      if !label.hasPrefix("^") {
        if !unclaimed.contains(label), role(ofLine: index) == .linkDefinition { unusedAddresses += 1 }
      } else if role(ofLine: index) != .fencedCode, unclaimed.remove(label) == nil {
        lines[index] = "\n" + line.replacing("[", with: "\\[", maxReplacements: 1)
      }
    }
  }

  /// The cells for which a table has no column join the last one, unless a bar inside code was to blame.
  private mutating func keepSurplusCells(under rule: Int) {
    let width = Self.cellEnds(in: lines[rule]).count + 1
    guard Self.cellEnds(in: lines[rule - 1]).count + 1 == width else { return }
    for index in lines.indices[(rule + 1)...] {
      guard !lines[index].trimmed.isEmpty else { return }
      let bars = Self.cellEnds(in: lines[index])
      guard bars.count >= width, role(ofLine: index) == .text(startsParagraph: false) else { continue }
      var characters = Array(lines[index])
      let kept = bars.filter { characters[..<$0].count { $0 == "`" }.isMultiple(of: 2) }.prefix(width - 1)
      for place in bars.reversed() where !kept.contains(place) { characters.insert("\\", at: place) }
      lines[index] = String(characters)
    }
  }

  private func role(ofLine index: Int) -> MarkdownBlocks.Role {
    MarkdownBlocks.role(ofLineAt: lineStarts[index], in: buffer)
  }

  /// The `[label]:` with which a line defines a note or an address.
  private static func definition(on line: String) -> Substring? {
    line.utf8.prefix(4).contains(UInt8(ascii: "[")) ? line.prefixMatch(of: /[ ]{0,3}\[[^\[\]]+\]:/)?.0 : nil
  }

  /// What stands in square brackets, in the form in which Markdown compares it.
  private static func labels(in lines: [Substring]) -> [String] {
    lines.joined(separator: " ").split(separator: "[", omittingEmptySubsequences: false).dropFirst().map {
      $0.prefix { $0 != "]" }.split(whereSeparator: \.isWhitespace).joined(separator: " ").lowercased()
    }
  }

  private static func isUnderHeader(_ line: String) -> Bool {
    line.allSatisfy("|-:> \t".contains) && line.contains("|") && line.contains("-")
  }

  /// The places of the bars that stand between two cells.
  private static func cellEnds(in line: String) -> [Int] {
    let characters = Array(line)
    let first = characters.firstIndex { !$0.isWhitespace && $0 != ">" } ?? 0
    let last = characters.lastIndex { !$0.isWhitespace } ?? 0
    return characters.indices.filter { $0 > first && $0 < last && characters[$0] == "|" && characters[$0 - 1] != "\\" }
  }
}
