import SpeakboardCore
import Testing

@testable import SpeakboardEditing

struct SlurTests {
  @Test(arguments: [
    ("en", "faggot", "queer"), ("de", "Schlampe", "schwul"), ("es", "marica", "negro"), ("fr", "nègre", "pédale"),
    ("pt", "crioulo", "negro"), ("ja", "オカマ", "人種"),
  ])
  func aListLacksSlursAndKeepsWordsThatHaveAnOrdinaryUse(code: String, slur: String, ordinary: String) throws {
    let words = try #require(Language.shipped(code)).words
    #expect(words.spelling(of: slur) == nil)
    #expect(words.spelling(of: ordinary) == ordinary)
  }
}
