import SpeakboardCore

/// Puts first the definition that the user's file most likely means.
struct DefinitionOrder {
  struct Candidate: Sendable {
    var place: ProjectPlace
    var role: Declaration.Role
    var isIndented: Bool

    var isSure: Bool { role != .mention }
  }

  private static let kindredEndings = Keywords.listed("kindred-endings").map {
    $0.split(separator: ",").map(String.init)
  }
  private static let imports = Keywords.listed("imports")

  private let ownPath: String
  private let ownFolders: [String]
  private let ownEndings: [String]
  /// The words in the lines of the user's file that name other files.
  private let imported: Set<String>
  /// The words of those among them that hold the name itself.
  private let importedWithName: Set<String>

  init(name: String, ownPath: String?, ownText: ProjectText?) {
    let ending = ownPath?.fileExtension ?? ""
    self.ownPath = ownPath ?? ""
    ownFolders = self.ownPath.pathParts.dropLast()
    ownEndings = Self.kindredEndings.first { $0.contains(ending) } ?? [ending]
    let lines = ownText.map(Self.importLines) ?? []
    imported = Set(lines.joined())
    importedWithName = Set(lines.filter { $0.contains(name) }.joined())
  }

  /// `files` has the candidates of each file, at least one, in order. Equals stay in the order of their paths.
  func sorted(_ files: [[Candidate]]) -> [ProjectPlace] {
    let ranked = files.sorted { $0[0].place.path < $1[0].place.path }.flatMap(ranks)
    return ranked.sorted { $0.rank < $1.rank }.map(\.place)
  }

  /// A rank holds a bit for each merit that is lacking, and then how far away the file is. A lower one is better.
  private func ranks(inOneFile candidates: [Candidate]) -> [(rank: (Int, Int, Int), place: ProjectPlace)] {
    let path = candidates[0].place.path
    let parts = path.pathParts
    let stem = path.fileStem
    let sharedFolders = zip(ownFolders, parts).prefix { $0 == $1 }.count
    let kinship = [path == ownPath, ownEndings.contains(path.fileExtension)]
    let folder = parts.dropLast().last ?? ""
    let imports = [importedWithName.contains(stem), imported.contains(stem), imported.contains(folder)]
    return candidates.map { candidate in
      // What is imported by its name is no member of a type.
      let reach = [candidate.role < .inner, importedWithName.isEmpty || !candidate.isIndented]
      let merits = kinship + reach + imports + [candidate.role == .named]
      return ((merits.reduce(0) { $0 << 1 | ($1 ? 0 : 1) }, -sharedFolders, parts.count), candidate.place)
    }
  }

  private static func importLines(in text: ProjectText) -> [[String]] {
    let offsets = imports.flatMap { text.content.offsets(ofWord: Array($0.utf8)) }
    let lines = offsets.map { CodeLine(around: $0, length: 0, in: text.content) }.filter(\.before.isEmpty)
    return lines.map { $0.after.utf8.split { !$0.isNamePart }.map { String(decoding: $0, as: UTF8.self) } }
  }
}
