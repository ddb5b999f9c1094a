import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

/// A text whose language is not that of the messages.
struct TextLanguageTests {
  @Test func theCommandChangesTheTextAndNotTheMessages() throws {
    var reader = Reader("^4,50 € + 3")
    #expect(try reader.answer("alt+shift+l", with: "deutsch") == ["language of the text German"])
    #expect(try reader.keys("ctrl+l") == ["4 Euro 50 plus 3"])
    #expect(reader.utterances.last?.runs.map(\.voice) == ["de"])
    #expect(try reader.keys("up") == ["top"])
    #expect(reader.utterances.last?.runs.map(\.voice) == ["en-us"])
  }
}
