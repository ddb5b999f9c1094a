import SpeakboardCore
import SpeakboardTesting
import Testing

@Test func everyKeyIsNamed() throws {
  let delete = Key("⌫", label: "Delete", action: .deleteBackward)
  var reader = Reader(Keyboard(name: "Pad", rows: [["1", "2"], [nil, delete]]))
  #expect(reader.speakScreen() == ["1", "2", "Delete"])
  try reader.focus("2")
  reader.activate()
  #expect(reader.text == "2")
  #expect(reader.findings == [])
}

@Test func aBareGlyphIsFound() {
  let reader = Reader(Keyboard(name: "Pad", rows: [[Key("⌫", action: .deleteBackward)]]))
  #expect(reader.findings.map(\.rule) == ["glyph-label"])
}
