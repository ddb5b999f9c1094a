import SpeakboardCore

/// How the user's file writes a name, and what that file imports. This tells a definition from a mere namesake.
struct NameUse {
  private static let imports = Keywords.listed("imports")
  private static let importingEndings = Keywords.listed("importing-endings")
  private static let hiders = Keywords.listed("file-private")
  /// In bytes. A list of imported names in brackets is read no further.
  private static let longestList = 4000

  let ownPath: String
  /// The words in the lines of the user's file that name other files.
  let imported: Set<String>
  /// The words of those among them that hold the name itself.
  let importedWithName: Set<String>
  private let importsEverything: Bool
  private let owner: String?

  init(name: String, owner: String?, ownPath: String?, ownText: ProjectText?) {
    self.owner = owner
    self.ownPath = ownPath ?? ""
    let statements = ownText.map { Self.importStatements(in: $0.content) } ?? []
    let lines = statements.map { $0.split { !$0.isNamePart }.map { String(decoding: $0, as: UTF8.self) } }
    imported = Set(lines.joined())
    importedWithName = Set(lines.filter { $0.contains(name) }.joined())
    importsEverything = statements.contains { $0.contains(UInt8(ascii: "*")) }
  }

  /// Whether the text alone shows that the name can mean a definition in `path`. The types of values are not known.
  func reaches(_ candidate: DefinitionOrder.Candidate) -> Bool {
    let path = candidate.place.path
    let isIndented = candidate.isIndented
    let needsImport = Self.importingEndings.contains(ownPath.fileExtension)
    let homes = [path.fileStem, path.pathParts.dropLast().last ?? "/"]
    guard let owner else {
      if path == ownPath { return !needsImport || !isIndented }
      guard !isIndented else { return false }
      guard needsImport else { return !Self.isHidden(candidate.place) }
      // A package may pass on a name from any file in it.
      return (homes + path.pathParts).contains(where: (importsEverything ? imported : importedWithName).contains)
    }
    guard Keywords.ownObjects.contains(owner) else { return homes.contains(owner) && !(needsImport && isIndented) }
    return isIndented && (path == ownPath || homes.contains(where: imported.contains))
  }

  /// A header is part of each file that includes it, so it hides nothing.
  private static func isHidden(_ place: ProjectPlace) -> Bool {
    !place.path.fileExtension.hasPrefix("h") && hiders.contains(String(place.text.prefix { $0 != " " }))
  }

  private static func importStatements(in text: SearchableBytes) -> [ArraySlice<UInt8>] {
    let offsets = imports.flatMap { text.offsets(ofWord: Array($0.utf8)) }
    let starts = offsets.filter { CodeLine(around: $0, length: 0, in: text).before.isEmpty }
    return starts.map { start in
      let rest = text.bytes[start...].prefix(longestList)
      let line = rest.prefix { $0 != .lineFeed }
      guard let last = line.last(where: { !$0.isBlank }), "({,\\".utf8.contains(last) else { return line }
      // The names go on over the lines that are indented, and the one that closes them.
      let lines = rest.dropFirst(line.count + 1).split(separator: .lineFeed, omittingEmptySubsequences: false)
      let further = lines.prefix { $0.first.map(" \t)}".utf8.contains) == true }
      let closing = further.first { $0.contains(where: ")}".utf8.contains) } ?? further.last
      return rest[..<(closing ?? line).endIndex]
    }
  }
}
