import SpeakboardCore
import Testing

@testable import PortableSupport

struct ObjectiveCTests {
  @Test(arguments: [
    ("self.eraseButton.accessibilityLabel = title;", ["warning unread-keys"]),
    ("self.eraseButton.tintColor = nil;", ["error missing-label"]),
  ])
  func objectiveCIsOnlySearched(line: String, verdicts: [String]) throws {
    let keys = "<button id='1' title='1'/><button id='2' title='2'/>" + PlainProject.eraseKey
    let app = try PlainProject([
      "Pad.xib": PlainProject.xib(keys, owner: PlainProject.owner), "PadController+Keys.m": line,
    ])
    #expect(try app.verdicts("Pad.xib") == verdicts)
  }

  @Test func aPictureThatCodeLabelsIsNotBlamed() throws {
    let picture = "<imageView id='b'><accessibility isElement='YES'/></imageView>"
    let app = try PlainProject([
      "Cover.xib": PlainProject.xib(picture, owner: PlainProject.owner),
      "PadController.m": "self.eraseButton.accessibilityLabel = title;",
    ])
    #expect(try app.verdicts("Cover.xib") == [])
  }

  @Test func segmentsThatCodeTitlesAreNotBlamed() throws {
    let control = "<segmentedControl id='b'><segments><segment/></segments></segmentedControl>"
    let app = try PlainProject([
      "Fees.xib": PlainProject.xib(control, owner: PlainProject.owner),
      "PadController.m": "[self.eraseButton setTitle:title forSegmentAtIndex:0];",
    ])
    #expect(try app.verdicts("Fees.xib") == [])
  }

  @Test func aButtonsOwnClassMayGiveItTheKeyTrait() throws {
    let app = try PlainProject([
      "Pad.xib": PlainProject.xib("<button id='a' title='1' customClass='Cap'/>"),
      "Cap.m": "self.accessibilityTraits |= UIAccessibilityTraitKeyboardKey;",
    ])
    #expect(try app.keyboard("Pad.xib").keys.map(\.accessibilityTraits) == [[.button, .keyboardKey]])
  }
}
