import Foundation
import SpeakboardCore
import SpeakboardRandom
import SpeakboardTesting
import Testing

@MainActor struct LiveViewTests {
  let pad = NumberPad(separator: ".")

  func reader(in locale: UserLocale = .english) throws -> Reader {
    try Reader(pad, locale: locale) { [pad] in pad.field.text }
  }

  @Test func thePadIsReadInTheOrderOfItsFramesWithoutItsBlank() throws {
    var reader = try Reader(NumberPad())
    #expect(reader.speakScreen() == ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Delete"])
    #expect(reader.findings == [])
  }

  @Test func aTapSaysWhatTheAppReallyTyped() throws {
    pad.keys[1].action = { [field = pad.field] in field.text += "9" }
    var reader = try reader()
    #expect(try reader.tap("1") + reader.tap("2") == ["1", "9"])
    #expect(reader.text == "19")
    #expect(try reader.tap("Delete") == ["9"])
    #expect(pad.field.text == "1")
  }

  @Test func aVetoedKeyTypesAndSaysNothing() throws {
    pad.field.shouldChange = { !$0.hasPrefix("0") }
    var reader = try reader()
    #expect(try reader.tap("0") == [])
    #expect(try reader.tap("5") + reader.tap("0") == ["5", "0"])
    #expect(reader.text == "50")
  }

  @Test func whateverIsTappedTheTextIsTheAppsOwn() throws {
    pad.field.shouldChange = { $0.count <= 4 && $0.count { $0 == "." } <= 1 }
    var reader = try reader()
    var random = SeededRandom(seed: 7)
    for _ in 0..<100 {
      let before = pad.field.text
      let said = try reader.tap(#require(pad.keys.randomElement(using: &random)?.elementLabel))
      #expect(reader.text == pad.field.text)
      #expect(said.isEmpty == (before == pad.field.text))
    }
  }

  @Test func theFocusStaysWhileTheViewChanges() throws {
    let key = pad.keys[4]
    key.hint = "Types five"
    key.action = { [unowned key] in key.traits.insert(.selected) }
    var reader = try reader()
    #expect(try reader.focus("5") == ["5", "Types five"])
    #expect(reader.activate() == ["selected, 5"])
    pad.keys[5].label = "Six"
    #expect(reader.next() == ["Six"])
    #expect(reader.activate() == ["6"])
  }

  @Test func theFocusStaysOnItsKeyWhenAnEarlierOneGoes() throws {
    var reader = try reader()
    try reader.focus("5")
    for key in pad.keys.prefix(3) { key.isHidden = true }
    #expect(reader.activate() == ["5"])
  }

  @Test func aKeyThatIsGoneDimmedOrUnreachableIsNotActivated() throws {
    var reader = try reader()
    try reader.focus("1")
    pad.keys[0].isHidden = true
    pad.keys[1].isReachable = false
    pad.keys[2].traits.insert(.notEnabled)
    #expect(reader.activate() == ["not available here"])
    #expect(throws: InputError.self) { try reader.tap("1") }
    #expect(throws: InputError.self) { try reader.tap("2") }
    #expect(try reader.tap("3") == ["dimmed"])
    #expect(pad.field.text == "")
  }

  @Test func nothingIsClaimedOfKeysOrTextThatCannotBeReached() throws {
    var reader = try Reader(pad)
    #expect(reader.type("1") == ["not available here"])
    #expect(try reader.tap("1") == [])
    #expect(pad.field.text == "1")
    #expect(reader.text.hasPrefix("(The text is unknown."))
  }

  @Test func theAuditFindsFaultsInTheViewAsItIsNow() throws {
    let reader = try reader()
    #expect(reader.findings == [])
    pad.keys[0].title = nil
    pad.keys[1].isReachable = false
    pad.keys[11].label = nil
    #expect(Set(reader.findings.map(\.rule)) == ["missing-label", "unreachable-key", "glyph-label"])
    #expect(try Audit().findings(in: Keyboard(pad)) == reader.findings)
  }

  @Test func aPointIsHardCodedOnlyWhereTheLocaleHasAComma() throws {
    #expect(try reader(in: UserLocale(Locale(identifier: "de_DE"))).findings.map(\.rule) == ["hard-coded-separator"])
  }

  @Test func aViewWithNothingInItOrWithNoEndIsRefused() {
    let view = TestView()
    #expect(throws: InputError.self) { try Reader(view) }
    view.subviews = [view]
    #expect(throws: InputError.self) { try Reader(view) }
    view.subviews = []
  }
}
