import SpeakboardText

/// Tells when keys with no space between them spell a web address, a mail address, a file's name or a number.
struct Addresses {
  /// The usual last parts of a site's name and of a file's.
  private static let endings = Set(
    Table.words(
      listedIn: """
        com org net edu gov io co eu uk de es fr pt br jp mx nl \
        txt md pdf doc docx odt rtf html htm epub brf csv xls xlsx ods ppt pptx json xml yml yaml conf cfg ini \
        jpg jpeg png gif svg mp3 mp4 wav ogg flac zip gz tar deb exe py js css sh cpp
        """))
  /// The share of a text that a word has at least, if it is among its language's hundred commonest.
  private static let veryCommonShare = 0.001
  /// The same for the thousand commonest.
  private static let commonShare = 0.0001
  /// Fewer letters than this start too many words.
  private static let shortestSureEnding = 3

  let table: WordTable
  let sentenceWords: SentenceWords

  /// Whether the last key has made an address of the others.
  static func isBegun(by keyed: String) -> Bool {
    let bare = keyed.drop { !$0.isWordPart }
    if bare == "www." || bare.hasSuffix("://") { return true }
    return bare.last == "@" && bare.dropLast().last?.isWordPart == true && bare.contains(".")
  }

  /// Whether the keys are an address, if their last word is complete. `next` is the key that completes it.
  func isWhole(_ keyed: String, before next: Character?) -> Bool {
    guard let ending = ending(of: keyed), table.share(of: ending) < Self.veryCommonShare else { return false }
    return next != "." || !sentenceWords.isTitle(ending)
  }

  /// Whether the keys are likelier an address than the start of a sentence, though their last word may still grow.
  func isLikely(_ keyed: String) -> Bool {
    if keyed.hasPrefix(" ."), keyed.dropFirst(2).first?.isDecimalDigit == true { return true }
    guard let ending = ending(of: keyed), ending.count >= Self.shortestSureEnding else { return false }
    return table.words(startingWith: ending, atMost: 1).allSatisfy { table.share(of: $0) < Self.commonShare }
  }

  private func ending(of keyed: String) -> String? {
    let ending = keyed[...].suffix(while: \.isWordPart)
    let start = keyed.dropLast(ending.count)
    guard Self.endings.contains(String(ending)), start.last == "." else { return nil }
    let name = start.dropLast()
    guard name == " " || name.last?.isWordPart == true, !isAbbreviation(name) else { return nil }
    return String(ending)
  }

  /// As in "e.g. pdf" and "vs. pdf".
  private func isAbbreviation(_ name: Substring) -> Bool {
    let last = name.suffix(while: \.isWordPart)
    let followsStop = name.dropLast(last.count).last == "."
    return followsStop ? last.count == 1 : sentenceWords.isTitle(String(last))
  }
}
