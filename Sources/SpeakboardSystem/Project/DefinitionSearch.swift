import SpeakboardCore

/// Finds where a name is defined. Every file is read each time, and Ctags gets those that it has not seen as they are.
struct DefinitionSearch: Sendable {
  private struct Holder: Sendable {
    var text: ProjectText
    /// Nil if Ctags failed.
    var tags: TagList?
  }

  /// In a project with no more code than this, the first search gives all of it to Ctags, so that the rest are quick.
  private static let eagerBytes = 48 << 20
  /// The texts that hold the name are in memory together. Past this many bytes of them, the result is cut.
  private static let heldBytes = 512 << 20
  private static let languagesWithAssignedFields = Keywords.listed("languages-with-assigned-fields")

  let name: String
  let owner: String?
  let reader: ProjectReader
  let cache: TagCache

  private var word: [UInt8] { name.originalBytes }

  func run() throws(IOError) -> ProjectPlaces {
    var result = reader.files.emptyResult
    let holders = try holders(noting: &result)
    var found = try ProjectFiles.map(holders, progress: reader.progress) { places(of: declarations(in: $0), in: $0) }
    let areGuesses = !found.joined().contains(where: \.isSure)
    if areGuesses {
      found = try ProjectFiles.map(holders, progress: reader.progress) { places(of: guesses(in: $0), in: $0) }
    } else {
      found = found.map { $0.filter(\.isSure) }
    }
    let shown = try ProjectFiles.map(found.filter { !$0.isEmpty }, progress: reader.progress) { places in
      reader.mayShow(places[0].place.path) ? places : nil
    }
    let use = NameUse(name: name, owner: owner, ownPath: reader.files.ownPath, ownText: reader.ownText)
    let order = DefinitionOrder(use)
    let sorted = order.sorted(shown)
    result.places = sorted.map(\.place)
    result.withheld = found.count { !$0.isEmpty } - shown.count
    result.isUnsure = sorted.first.map { areGuesses || order.doubts($0) } ?? false
    return result
  }

  /// The files that hold the name.
  private func holders(noting result: inout ProjectPlaces) throws(IOError) -> [Holder] {
    let word = word
    let eagerPaths = cache.turn(to: reader.files.root) ? eagerPaths : []
    let heldCount = Locked(0)
    let read = try reader.map(reader.files.all, unread: &result.unread) { text -> (holder: Holder, holdsName: Bool)? in
      let holdsName = !text.content.offsets(ofWord: word, limit: 1).isEmpty
      guard holdsName || eagerPaths.contains(text.path) else { return nil }
      heldCount.withLock { $0 += text.bytes.count }
      guard heldCount.withLock({ $0 }) <= Self.heldBytes else { return nil }
      return (Holder(text: text, tags: cache.knownTags(in: text)), holdsName)
    }
    if heldCount.withLock({ $0 }) > Self.heldBytes { result.isCut = true }
    var holders = read.filter { $0.holder.tags != nil }.map(\.holder)
    let unseen = read.filter { $0.holder.tags == nil }
    let learnt = try cache.learn(unseen.map(\.holder.text), progress: reader.progress)
    for (file, tags) in zip(unseen, learnt) where file.holdsName {
      if case .failure(let failure) = tags { result.ctagsFailure = failure }
      holders.append(Holder(text: file.holder.text, tags: try? tags.get()))
    }
    return holders
  }

  private var eagerPaths: Set<String> {
    let code = reader.files.all.filter { Syntax.of(TextBuffer(), named: $0.path.fileName).kind == .code }
    return code.map(\.size).reduce(0, +) <= Self.eagerBytes ? Set(code.map(\.path)) : []
  }

  private func declarations(in holder: Holder) -> [Declaration] {
    let byKeywords = KeywordDeclarations(name: word, text: holder.text)
    guard let tags = holder.tags, let language = tags.language else {
      return holder.text.syntax.kind == .code ? byKeywords.declared : []
    }
    let tagged = TaggedDeclarations(name: word, text: holder.text).of(tags.entries(named: name))
    return Self.languagesWithAssignedFields.contains(language) ? tagged + byKeywords.fields : tagged
  }

  /// Keywords find what Ctags misses, but they also find an example in a comment or a manual.
  private func guesses(in holder: Holder) -> [Declaration] {
    declarations(in: holder) + KeywordDeclarations(name: word, text: holder.text).declared
  }

  /// One place for each line.
  private func places(of declarations: [Declaration], in holder: Holder) -> [DefinitionOrder.Candidate] {
    var finder = PlaceFinder(in: holder.text)
    var candidates: [DefinitionOrder.Candidate] = []
    for declaration in declarations.sorted(by: { $0.offset < $1.offset }) {
      let place = finder.place(at: declaration.offset)
      let next = DefinitionOrder.Candidate(place: place, role: declaration.role, isIndented: finder.isIndented)
      if let last = candidates.last, last.place.line == next.place.line {
        if next.role < last.role { candidates[candidates.count - 1] = next }
      } else {
        candidates.append(next)
      }
    }
    return candidates
  }
}
