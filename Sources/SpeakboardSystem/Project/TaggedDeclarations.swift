import SpeakboardCore

/// Finds where in a text the tags of one name stand, and what each is worth.
struct TaggedDeclarations {
  private static let mentions = Keywords.listed("mentioning-tags")
  private static let mentioningLanguages = Keywords.listed("mentioning-languages")
  private static let values = Keywords.listed("value-tags")
  private static let routines = Keywords.listed("routine-tags")
  /// Some parsers give the line of an annotation, and the name follows within this many bytes.
  private static let reach = 1000

  let name: [UInt8]
  let text: ProjectText

  func of(_ tags: [TagList.Entry]) -> [Declaration] {
    var finder = PlaceFinder(in: text)
    return tags.sorted { $0.line < $1.line }.compactMap { tag in
      guard let line = finder.range(ofLine: tag.line) else { return nil }
      guard let offset = offset(of: tag, on: line) else { return Declaration(offset: line.lowerBound, role: .mention) }
      return Declaration(offset: offset, role: role(of: tag, at: offset))
    }
  }

  private func offset(of tag: TagList.Entry, on line: Range<Int>) -> Int? {
    let onLine = offsets(in: text.bytes[line])
    // The name may come earlier too, as a type or an owner: Stack::Stack().
    let beforeBracket = onLine.first { text.bytes.dropFirst($0 + name.count).first == UInt8(ascii: "(") }
    if tag.isAmong(Self.routines), let beforeBracket { return beforeBracket }
    return onLine.first ?? offsets(in: text.bytes[line.upperBound...].prefix(Self.reach)).first
  }

  private func offsets(in part: ArraySlice<UInt8>) -> [Int] {
    SearchableBytes(Array(part)).offsets(ofWord: name).map { part.startIndex + $0 }
  }

  private func role(of tag: TagList.Entry, at offset: Int) -> Declaration.Role {
    if tag.isAmong(Self.mentions) || Self.mentioningLanguages.contains(tag.language) { return .mention }
    if tag.language == "JavaScript" || tag.language == "TypeScript", isBorrowed(at: offset) { return .mention }
    if tag.liesInside(Self.routines) { return .inner }
    return tag.isAmong(Self.values) && !tag.isAmong(Self.routines) ? .value : .named
  }

  /// Ctags takes a name for defined where JavaScript imports it, or adds a method to it.
  private func isBorrowed(at offset: Int) -> Bool {
    let end = text.content.line(at: offset, reach: Self.reach).upperBound
    let rest = String(decoding: text.bytes[offset..<end].dropFirst(name.count), as: UTF8.self)
    return rest.hasPrefix(".prototype.") || rest.containsBytes(of: "= require(")
  }
}
