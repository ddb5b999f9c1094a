import SpeakboardText

/// The parts of a text in which every mark counts: paths, options, addresses, versions and figures.
struct Addresses {
  private static let versionWords = Set(Table.words(listedIn: Table.sharedByKey("literal-text.txt")["versions"]?.text))
  /// The most letters between the stops of an abbreviation such as Ph.D.
  private static let longestAbbreviationPart = 2

  private var addresses: RangeSet<Int>
  /// Stretches of digits and marks, such as 1,200–1,500, whose numbers are still read as numbers.
  private var figures = RangeSet<Int>()

  /// `code` is what the text itself marks as code.
  init(in characters: [Character], code: RangeSet<Int>) {
    addresses = code
    for chunk in characters.split(whereSeparator: Self.partsChunks).flatMap(Self.endsOfRange) {
      guard chunk.contains(where: { !$0.isASCIILetter && !$0.isLetter }) else { continue }
      let core = Self.core(of: chunk)
      if Self.isFigure(core) {
        figures.insert(contentsOf: core.indices)
      } else if Self.isAddress(core), !Self.isAbbreviation(chunk[core.startIndex...]) {
        addresses.insert(contentsOf: core.indices)
      }
    }
  }

  func contains(_ index: Int) -> Bool { addresses.contains(index) }

  func namesMark(at index: Int) -> Bool { addresses.contains(index) || figures.contains(index) }

  private static func partsChunks(_ character: Character) -> Bool {
    guard !character.isASCIILetter else { return false }
    return character == " " || character.isWhitespace || character.isUnspacedText || character == "—"
      || character == "…"
  }

  /// Each end of a range such as $4.50–$5.25 counts by itself. In a path, the dash is one more mark.
  private static func endsOfRange(_ chunk: ArraySlice<Character>) -> [ArraySlice<Character>] {
    guard let dash = chunk.firstIndex(of: "–"), !chunk.contains("/"), !chunk.contains("@") else { return [chunk] }
    return [chunk[..<dash], chunk[(dash + 1)...]]
  }

  /// The chunk without the marks of the sentence around it.
  private static func core(of chunk: ArraySlice<Character>) -> ArraySlice<Character> {
    var core = chunk.drop { Marks.opening.contains($0) || Marks.quotation.contains($0) }
    while let last = core.last, Marks.clause.contains(last) || Marks.closing.contains(last) || last == "`" {
      // Stops after a slash are a folder's name, and an underscore or a star is part of a name or a pattern.
      let isFolder =
        last == "." && [["/", "."], ["/", ".", "."]].contains { core.reversed().starts(with: $0.reversed()) }
      if isFolder || last == "_" || last == "*" { break }
      core.removeLast()
    }
    return core
  }

  private static func isFigure(_ core: ArraySlice<Character>) -> Bool {
    core.first.map { $0.isDecimalDigit || $0.isCurrencySymbol } == true && core.last?.isDecimalDigit == true
      && !core.contains(where: \.isLetter)
  }

  private static func isAddress(_ core: ArraySlice<Character>) -> Bool {
    if core.contains("/") || core.contains("\\") { return true }
    guard let firstLetter = core.firstIndex(where: { $0.isLetter || $0.isDecimalDigit }) else { return false }
    let lead = String(core[..<firstLetter])
    if lead == "." || lead == ".." { return true }
    if lead.hasPrefix("-") { return core[firstLetter].isLetter && !core.contains(where: \.isCurrencySymbol) }
    guard !isMeasure(core) else { return false }
    // Underscores around a word only stress it.
    let end = core.lastIndex { $0.isLetter || $0.isDecimalDigit } ?? firstLetter
    let hasEllipsis = core.contains([".", ".", "."])
    return (firstLetter..<end).contains { place in
      let isInTime = core[place] == ":" && core[place - 1].isDecimalDigit && core[place + 1].isDecimalDigit
      return Marks.inAddresses.contains(core[place]) && !isInTime && !(hasEllipsis && core[place] == ".")
    }
  }

  /// Whether the chunk is like e.g. or U.S.-based.
  private static func isAbbreviation(_ chunk: ArraySlice<Character>) -> Bool {
    let stem = chunk.prefix { $0.isLetter || $0 == "." }
    guard stem.last == ".", stem.first != ".", !chunk.contains(where: { $0 == "/" || $0.isDecimalDigit }) else {
      return false
    }
    return stem.split(separator: ".").allSatisfy { $0.count <= longestAbbreviationPart }
  }

  /// Whether the chunk is an amount such as $4.50 or 3.5-inch, and not a version such as 3.5-beta.
  private static func isMeasure(_ core: ArraySlice<Character>) -> Bool {
    let amount = core.drop { $0.isCurrencySymbol || $0.isUppercase || Marks.minusSigns.contains($0) }
    let number = amount.prefix { $0.isDecimalDigit || Marks.spokenDigitJoiners.contains($0) }
    let word = amount[number.endIndex...].drop { $0 == "-" }
    guard number.last?.isDecimalDigit == true, number.count(where: { $0 == "." }) <= 1 else { return false }
    return word.allSatisfy(\.isLetter) && !versionWords.contains(String(word).lowercased())
  }
}
