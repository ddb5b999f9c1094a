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

  private let use: NameUse
  private let ownFolders: [String]
  private let ownEndings: [String]

  init(_ use: NameUse) {
    let ending = use.ownPath.fileExtension
    self.use = use
    ownFolders = use.ownPath.pathParts.dropLast()
    ownEndings = Self.kindredEndings.first { $0.contains(ending) } ?? [ending]
  }

  /// Whether the name cannot be told to mean this definition, which may be a mere namesake.
  func doubts(_ candidate: Candidate) -> Bool {
    !isKindred(candidate.place.path) || !use.reaches(candidate)
  }

  /// `files` has the candidates of each file, at least one, in order. Equals stay in the order of their paths.
  func sorted(_ files: [[Candidate]]) -> [Candidate] {
    let ranked = files.sorted { $0[0].place.path < $1[0].place.path }.flatMap(ranks)
    return ranked.sorted { $0.rank < $1.rank }.map(\.candidate)
  }

  private func isKindred(_ path: String) -> Bool { ownEndings.contains(path.fileExtension) }

  /// A rank holds a bit for each merit that is lacking, and then how far away the file is. A lower one is better.
  private func ranks(inOneFile candidates: [Candidate]) -> [(rank: (Int, Int, Int), candidate: Candidate)] {
    let path = candidates[0].place.path
    let parts = path.pathParts
    let stem = path.fileStem
    let sharedFolders = zip(ownFolders, parts).prefix { $0 == $1 }.count
    let isKindred = isKindred(path)
    let folder = parts.dropLast().last ?? ""
    let imports = [use.importedWithName.contains(stem), use.imported.contains(stem), use.imported.contains(folder)]
    return candidates.map { candidate in
      // What is imported by its name is no member of a type.
      let reach = [candidate.role < .inner, use.importedWithName.isEmpty || !candidate.isIndented]
      let kinship = [isKindred, use.reaches(candidate), path == use.ownPath]
      let merits = kinship + reach + imports + [candidate.role == .named]
      return ((merits.reduce(0) { $0 << 1 | ($1 ? 0 : 1) }, -sharedFolders, parts.count), candidate)
    }
  }
}
