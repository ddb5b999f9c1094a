import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import PortableSupport

struct LearningTests {
  static let file = ".local/state/speakboard/learnt-words.json"

  let sandbox: Sandbox

  var stored: LearntWords { LearntWordStore(in: UserFolders(environment: sandbox.environment)).parts[0] }

  init() throws { sandbox = try Sandbox() }

  @Test func theFirstFormatOpensWhole() throws {
    try sandbox.write(Self.file, TextFile.read(fixture("learnt-1/learnt-words.json")))
    #expect(stored.words.counts == ["Zanzibar": 2, "dear": 2, "quokka": 4])
    #expect(stored.pairs.counts == ["dear Zanzibar": 2])
    #expect(stored.conversions.counts == ["はし 箸": 3])
  }

  @Test func twoEditorsBothAddToIt() throws {
    let stores = [0, 1].map { _ in LearntWordStore(in: UserFolders(environment: sandbox.environment)) }
    for (store, word) in zip(stores, ["quokka", "wombat"]) {
      var learnt = LearntWords()
      learnt.words.add([word: 1])
      store.add(learnt)
    }
    for store in stores { try store.save() }
    #expect(stored.words.counts == ["quokka": 1, "wombat": 1])
  }

  @Test func aForgottenWordLosesItsCountAndItsPairsAndNothingElse() throws {
    try sandbox.write(Self.file, TextFile.read(fixture("learnt-1/learnt-words.json")))
    let store = LearntWordStore(in: UserFolders(environment: sandbox.environment))
    try store.forget("zanzibar")
    #expect(stored.words.counts == ["dear": 2, "quokka": 4])
    #expect(stored.pairs.counts == [:])
    #expect(stored.conversions.counts == ["はし 箸": 3])
    try store.forget("箸")
    #expect(stored.conversions.counts == [:])
  }

  @Test func anotherEditorNeitherOffersAForgottenWordNorBringsItBack() throws {
    let stores = [0, 1].map { _ in LearntWordStore(in: UserFolders(environment: sandbox.environment)) }
    var learnt = LearntWords()
    learnt.words.add(["quokka": 1, "wombat": 1])
    stores[1].add(learnt)
    try stores[1].save()
    #expect(stores[1].parts.contains { $0.holds("quokka") })
    try stores[0].forget("quokka")
    #expect(!stores[1].parts.contains { $0.holds("quokka") })
    stores[0].add(learnt)
    for store in stores { try store.save() }
    #expect(stored.words.counts == ["wombat": 2])
  }
}
