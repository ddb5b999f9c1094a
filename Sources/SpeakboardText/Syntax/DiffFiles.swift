/// The outline of a diff: each commit, and each file under its new name, whether or not any of its lines changed.
struct DiffFiles {
  private var landmarks: [Landmark] = []
  /// Whether the last landmark is a file whose header is still being read.
  private var isInHeader = false

  static func all(in lines: TextLines) -> [Landmark] {
    var files = DiffFiles()
    var above: TextLines.Line?
    for line in lines {
      files.read(line, under: above)
      above = line
    }
    return files.landmarks
  }

  private mutating func read(_ line: TextLines.Line, under above: TextLines.Line?) {
    func rest(after start: String) -> String? {
      line.bytes.starts(with: start.utf8) ? String(line.text.dropFirst(start.count)) : nil
    }
    if rest(after: "commit ") != nil {
      add(String(line.text.prefix("commit 1234567".count)), at: line)
    } else if let names = rest(after: "diff --git ") ?? rest(after: "diff --cc ") ?? rest(after: "diff --combined ") {
      add(Self.lastName(in: names), at: line)
      isInHeader = true
    } else if let name = rest(after: "+++ "), let above, above.bytes.starts(with: "--- ".utf8) {
      let remark = isInHeader ? landmarks.popLast()?.remark : nil
      add(Self.bare(name.hasPrefix("/dev/null") ? String(above.text.dropFirst(4)) : name), at: line)
      landmarks[landmarks.count - 1].remark = remark
    } else if let names = rest(after: "Binary files "), !isInHeader {
      add(Self.bare(String(names.dropLast(" differ".count).split(separator: " and ").last ?? "")), at: line)
      landmarks[landmarks.count - 1].remark = Landmark.Remark(.binaryFile)
    } else if isInHeader {
      let last = landmarks.count - 1
      if rest(after: "new file mode ") != nil { landmarks[last].remark = .init(.newFile) }
      if rest(after: "deleted file mode ") != nil { landmarks[last].remark = .init(.deletedFile) }
      if rest(after: "new mode ") != nil { landmarks[last].remark = .init(.modeChanged) }
      if let old = rest(after: "rename from ") {
        landmarks[last].remark = .init(.renamedFrom, name: Self.unquoted(old))
      }
      if let old = rest(after: "copy from ") { landmarks[last].remark = .init(.copiedFrom, name: Self.unquoted(old)) }
      if let new = rest(after: "rename to ") ?? rest(after: "copy to ") { landmarks[last].title = Self.unquoted(new) }
      if rest(after: "Binary files ") ?? rest(after: "GIT binary patch") != nil {
        if landmarks[last].remark?.name.isEmpty != false { landmarks[last].remark = .init(.binaryFile) }
        isInHeader = false
      }
    }
  }

  private mutating func add(_ title: String, at line: TextLines.Line) {
    landmarks.append(Landmark(role: .definition, title: title, range: line.start..<line.end))
    isInHeader = false
  }

  /// Git names a file twice, and names may hold spaces. Two that differ are told again by the lines of a rename.
  private static func lastName(in names: String) -> String {
    let second = names.dropFirst(names.count / 2)
    return second.first == " " && (names.contains("/") || names.hasPrefix(second.dropFirst()))
      ? bare(String(second.dropFirst())) : unquoted(names)
  }

  /// The name without the time after it, or the folder that git puts before it.
  private static func bare(_ name: String) -> String {
    let path = unquoted(String(name.prefix { $0 != "\t" }))
    return path.hasPrefix("a/") || path.hasPrefix("b/") ? String(path.dropFirst(2)) : path
  }

  /// Git quotes a name that is not plain ASCII, and writes each of its other bytes in octal.
  private static func unquoted(_ name: String) -> String {
    guard name.count > 1, name.hasPrefix("\""), name.hasSuffix("\"") else { return name }
    let bytes = name.dropFirst().dropLast().matches(of: /\\([0-3][0-7]{2})|\\?(.)/).flatMap { match in
      match.1.flatMap { UInt8($0, radix: 8) }.map { [$0] } ?? Array((match.2 ?? "").utf8)
    }
    return String(keeping: bytes)
  }
}
