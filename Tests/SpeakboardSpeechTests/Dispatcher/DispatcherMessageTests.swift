import Foundation
import FoundationXML
import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import SpeakboardSystem
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardSpeech

/// What speech-dispatcher is given, and what is made of its answers.
struct DispatcherMessageTests {
  /// Reads SSML as an engine would.
  private final class Reading: NSObject, XMLParserDelegate {
    var elements: [String] = []
    var text = ""

    init(of document: String) throws {
      super.init()
      let parser = XMLParser(data: Data(document.utf8))
      parser.delegate = self
      try #require(parser.parse() && parser.parserError == nil, "\(document)")
    }

    func parser(
      _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
      attributes: [String: String]
    ) {
      // The server adds marks of its own.
      if attributes["name"]?.hasPrefix("__spd") != true { elements.append(name) }
    }

    func parser(_ parser: XMLParser, foundCharacters string: String) { text += string }
  }

  private static let pieces =
    awkwardPieces + [
      "<", ">", "&", "&amp;", "&#60;", "\"", "</speak>", "<break time=\"9s\"/>", "<!--", "]]>", "<![CDATA[",
      "\r\n.\r\n",
      ".", "\r\nSET self RATE 100\r\n", "\u{0}", "\u{1}", "\u{85}", "\u{FFFF}", "＜", "＞", "＆", "﹤", "﹥", "﹠", "\u{338}",
    ]

  private static func passages(_ content: Content) -> [Passage] {
    let environment = systemEnvironment()
    let utterance = environment.narrator.utterance(content)
    let planner = StepPlanner(for: EspeakSynthesizer(executable: Sandbox.speakboard))
    return Passage.gather(planner.steps(for: utterance, in: Voice(environment.vocabulary))).compactMap {
      if case .passage(let passage) = $0 { passage } else { nil }
    }
  }

  /// The server rewrites a message before a module gets it, so it is the module's copy that is judged.
  @Test(.needsAudio, .needsDispatcher) func anyTextStaysText() throws {
    let desk = try DispatcherDesk(defaultModule: "flite")
    let connection = DispatcherConnection(socket: try desk.server.connect())
    try connection.ask(["SET self SSML_MODE on", "SET self NOTIFICATION all on", "SET self OUTPUT_MODULE espeak-ng"])
    var random = SeededRandom(seed: 1)
    let texts = (0..<100).map { _ in (0..<8).map { _ in random.pick(Self.pieces) }.joined() + "z" }
    for text in texts {
      let marks = Set(stride(from: 0, to: text.unicodeScalars.count, by: 3))
      let number = try connection.speak(.text(SpeechMarkup(text, marks: marks)), after: [DispatcherConnection.cancel])
      try wait(for: "the message") { try connection.takeEvents().contains { $0.message == number } }
    }
    let messages = try desk.server.messages
    try #require(messages.count == texts.count)
    func visible(_ text: String) -> [Unicode.Scalar] {
      text.decomposedStringWithCompatibilityMapping.unicodeScalars.filter {
        $0 != " " && $0 != "\u{338}" && $0.properties.generalCategory != .control
          && !$0.properties.isNoncharacterCodePoint
      }
    }
    for (text, message) in zip(texts, messages) {
      let reading = try Reading(of: message.document)
      #expect(reading.elements == ["speak"] + repeatElement("mark", count: (text.unicodeScalars.count + 2) / 3))
      #expect(visible(reading.text) == visible(text))
      #expect(message.settings["rate"] == "0")
    }
  }

  @Test func everyStepOfTheRateIsFaster() {
    func rate(_ words: Int) -> Int { DispatcherProsody(SpeechRequest(text: "", language: "", rate: words)).rate }
    #expect([80, 175, 900].map(rate) == [-100, 0, 100])
    #expect((80...875).allSatisfy { rate($0) < rate($0 + 25) && rate($0) <= rate($0 + 1) })
  }

  @Test func aPassageIsALetterOrAtMostASentence() {
    #expect(Self.passages(.text("One, two; three. A cat? Yes")).map(\.text) == ["One, two; three.", "A cat?", "Yes"])
    #expect(Self.passages(.text("a cat")).map(\.letter) == [nil])
    #expect(Self.passages(.spelled("ab")).map(\.letter) == ["a", "b"])
    let numbers = Self.passages(.text(String(repeating: "123, ", count: 60)))
    #expect(numbers.count > 5)
    #expect(numbers.map(\.text).joined().ranges(of: "123").count == 60)
  }

  @Test func whatWasNotHeardStartsAtAnyWord() throws {
    let passage = try #require(Self.passages(.text("One two, three four; five six.")).first)
    let words = passage.text.split(separator: " ")
    for (index, word) in words.enumerated() {
      let offset = passage.text.distance(from: passage.text.startIndex, to: word.startIndex)
      let rest = passage.ownSteps(from: offset).compactMap { if case .clause(let clause) = $0 { clause } else { nil } }
      #expect(rest.flatMap { $0.request.text.split(separator: " ") } == Array(words[index...]))
    }
  }

  /// A module died while a key was cutting its message off, and the server has given the next to another module.
  @Test func aMessageThatBeginsBeforeAnOlderOneHasEndedShowsALoss() throws {
    func watchAfterCancelling() -> DispatcherWatch {
      var watch = DispatcherWatch()
      watch.follow(message: 1)
      watch.noteCancelling()
      watch.follow(message: 2)
      return watch
    }
    var broken = watchAfterCancelling()
    #expect(throws: DispatcherFailure.noAnswer) { try broken.note(.init(kind: .began, message: 2)) }
    var sound = watchAfterCancelling()
    try sound.note(.init(kind: .cancelled, message: 1))
    try sound.note(.init(kind: .began, message: 2))
  }
}
