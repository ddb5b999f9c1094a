/// The words that programming languages share. `Voices/tables/keywords.txt` lists each kind, and says what it does.
package enum Keywords {
  private static let table = Table.sharedByKey("keywords.txt")

  package static let routines: Set<String> = listed("routines")
  package static let containers: Set<String> = listed("containers")
  package static let statements: Set<String> = listed("statements")
  package static let ownObjects: Set<String> = listed("own-object")
  static let htmlTags: Set<String> = listed("html-tags")
  package static let htmlBlockTags: Set<String> = listed("html-block-tags")
  package static let definingTags: Set<String> = listed("defining-tags")
  package static let definingTagsWithBody: Set<String> = listed("defining-tags-with-body")

  package static func listed(_ kind: String) -> Set<String> { Set(Table.words(listedIn: table[kind]?.text)) }
}
