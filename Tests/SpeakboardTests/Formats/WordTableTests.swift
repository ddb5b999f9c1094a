import SpeakboardCore
import SpeakboardFormats
import Testing

struct WordTableTests {
  @Test(arguments: VoicesFolder.paths.filter { $0.hasPrefix("tables/") })
  func everyLineIsOneEntryWithItsOwnKey(path: String) throws {
    let text = try #require(VoicesFolder.text(at: path))
    let lines = text.lines.filter { !$0.isEmpty && !$0.hasPrefix("#") }
    let keys = Set(Table.entries(in: text).map(\.key))
    #expect(keys.count == lines.count)
  }

  @Test func everyKeyWordIsRecognized() throws {
    let text = try #require(VoicesFolder.text(at: "tables/key-words.txt"))
    let unrecognized = Table.entries(in: text).map(\.key).filter { KeyMeaning.action(spelled: $0) == nil }
    #expect(unrecognized == [])
    #expect(KeyMeaning.action(spelled: "Löschen") == .deleteBackward)
  }
}
