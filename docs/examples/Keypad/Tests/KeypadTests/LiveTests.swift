import Foundation
import SpeakboardAssertions
import SpeakboardTesting
import Testing

@MainActor final class PadView: LiveElement {
  var elementLabel: String?
  var elementTraits: Traits = []
  var childElements: [any LiveElement] = []
  var action: () -> Void = {}

  func activateElement() { action() }
}

@MainActor @Test func theRealPadTypes() throws {
  var amount = ""
  let key = PadView()
  key.elementLabel = "2"
  key.elementTraits = .keyboardKey
  key.action = { amount += "2" }
  let pad = PadView()
  pad.childElements = [key]
  var reader = try Reader(pad, locale: UserLocale(Locale(identifier: "en_GB"))) { amount }
  #expect(try reader.tap("2") == ["2"])
  #expect(reader.text == "2")
  expectNoFindings(reader.findings)
}
