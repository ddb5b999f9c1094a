/// The outlines of manual pages, diffs and configuration files.
enum Sections {
  /// The columns at which man starts a subheading and an option.
  private static let subheadingColumn = 3
  private static let optionColumns = 4...8

  /// Extends each heading's range to the next heading of the same or a higher level.
  static func closed(_ landmarks: [Landmark], at end: Int) -> [Landmark] {
    var closed = landmarks
    var later: [(level: Int, start: Int)] = []
    for index in closed.indices.reversed() {
      guard case .heading(let level) = closed[index].role else { continue }
      while let next = later.last, next.level > level { later.removeLast() }
      closed[index].range = closed[index].start..<max(later.last.map { $0.start - 1 } ?? end, closed[index].start)
      later.append((level, closed[index].start))
    }
    return closed
  }

  static func ofManualPage(_ lines: TextLines) -> [Landmark] {
    var landmarks: [Landmark] = []
    var above: TextLines.Line?
    for line in lines {
      defer { above = line }
      guard let above, !line.isBlank else { continue }
      let title = line.text
      let range = line.start..<line.end
      // A line with a wide gap is the page's own header or footer, and not a heading.
      if line.indentation == 0, !title.contains("   ") {
        landmarks.append(Landmark(role: .heading(level: 1), title: title, range: range))
      } else if line.indentation == subheadingColumn {
        landmarks.append(Landmark(role: .heading(level: 2), title: title, range: range))
      } else if optionColumns.contains(line.indentation), title.hasPrefix("-") {
        let startsParagraph = above.isBlank || above.indentation != line.indentation
        if startsParagraph { landmarks.append(option(on: line, in: lines.buffer)) }
      }
    }
    return closed(landmarks, at: lines.buffer.count)
  }

  static func ofDiff(_ lines: TextLines) -> [Landmark] { reachingToTheNext(DiffFiles.all(in: lines), in: lines.buffer) }

  /// A landmark for each `[section]` or, if there are none, for each line that has others indented under it.
  static func ofConfiguration(_ lines: TextLines, commentMark: String?) -> [Landmark] {
    let sections = lines.filter { $0.bytes.starts(with: "[".utf8) && $0.bytes.contains(UInt8(ascii: "]")) }
    guard sections.isEmpty else {
      let landmarks = sections.map { line in
        let title = line.text.drop { $0 == "[" }.prefix { $0 != "]" }
        return Landmark(role: .definition, title: String(title), range: line.start..<line.end)
      }
      return reachingToTheNext(landmarks, in: lines.buffer)
    }
    return Block.all(in: lines, commentMark: commentMark).compactMap { block in
      let title = block.opening.filter { !"\"{[".contains($0) }.trimmed
      guard title.contains(where: \.isWordPart) else { return nil }
      return Landmark(
        role: .definition, title: title.hasSuffix(":") ? String(title.dropLast()) : title, range: block.range)
    }
  }

  /// The title includes the first line of the option's description, so that the outline can be searched by that too.
  private static func option(on line: TextLines.Line, in buffer: TextBuffer) -> Landmark {
    var title = line.text
    if let next = buffer.nextLineStart(after: line.end), buffer.indentation(ofLineAt: next).count > line.indentation {
      title += " " + buffer.string(in: buffer.line(at: next)).trimmed
    }
    return Landmark(role: .entry, title: title, range: line.start..<line.end)
  }

  private static func reachingToTheNext(_ landmarks: [Landmark], in buffer: TextBuffer) -> [Landmark] {
    zip(landmarks, landmarks.dropFirst().map { $0.start - 1 } + [buffer.count]).map { landmark, end in
      var reaching = landmark
      reaching.range = landmark.start..<end
      return reaching
    }
  }
}
