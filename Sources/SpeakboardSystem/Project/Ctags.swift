import SpeakboardCore

/// Universal Ctags.
///
/// It reads only files, and tells the language by the name. So it gets copies, in memory. That way it sees the very
/// text that the caller has, be that unsaved, in another encoding, or changed on disk since.
struct Ctags: Sendable {
  struct Source: Sendable {
    var name: String
    var bytes: ArraySlice<UInt8>
  }

  /// Debian's own name comes first, since plain `ctags` may be another program.
  private static let names = ["ctags-universal", "ctags"]
  private static let options = [
    // No option file is read, be it the project's or the user's.
    "--quiet", "--options=NONE",
    // The names that Ctags makes up are left out. A tag for the file itself shows that its language is known.
    "--extras=-{anonymous}+{inputFile}",
    "--guess-language-eagerly", "--kinds-C=+px", "--kinds-C++=+px",
    "--sort=no", "-x", "--_xformat=%F\t" + TagList.rowFormat,
  ]

  let variables: [String: String]

  /// One list for each source.
  func tags(in sources: [Source], progress: JobProgress) throws(IOError) -> [TagList] {
    guard let program = Self.names.lazy.compactMap({ InstalledProgram($0, variables: variables) }).first else {
      throw .missingPackage("universal-ctags")
    }
    let scratch = try MemoryFolder(among: UserFolders(environment: variables))
    defer { scratch.remove() }
    var paths: [String] = []
    for (number, source) in sources.enumerated() {
      let path = "\(number)/\(Self.withKnownEnding(source.name))"
      try scratch.makeFolder(String(number))
      try scratch.store(Array(source.bytes), as: path)
      paths.append(path)
    }
    let inMemory = scratch.variables(over: variables)
    let run = try program.run(Self.options + paths, in: scratch.path, variables: inMemory, progress: progress)
    guard run.status == 0, !run.isCut else { throw program.failure(of: run) }
    return Self.lists(in: run.output, count: sources.count)
  }

  /// Each row starts with its file's path, and so with the number of its source.
  private static func lists(in output: [UInt8], count: Int) -> [TagList] {
    var rows = [[UInt8]](repeating: [], count: count)
    var rest = output[...]
    while let length = rest.firstOffset(of: .lineFeed) {
      let row = rest.prefix(length + 1)
      rest = rest.dropFirst(length + 1)
      let digits = String(decoding: row.prefix(while: \.isASCIIDigit), as: UTF8.self)
      guard let number = Int(digits), number < count, let pathLength = row.firstOffset(of: .tab) else { continue }
      rows[number] += row.dropFirst(pathLength + 1)
    }
    return rows.map { TagList(rows: SearchableBytes($0)) }
  }

  /// Puts the name's ending in lower case, since Ctags knows .py and not .PY.
  /// An ending of one letter stays, since .C is another language than .c.
  private static func withKnownEnding(_ name: String) -> String {
    guard let dot = name.lastIndex(of: "."), name[dot...].count > 2 else { return name }
    return name[..<dot] + name[dot...].lowercased()
  }
}
