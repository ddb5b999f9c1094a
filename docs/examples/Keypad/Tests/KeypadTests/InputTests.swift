import SpeakboardCore
import SpeakboardTesting
import Testing

struct Dial: KeyInput {
  var digits = ""
  var hasText: Bool { !digits.isEmpty }

  mutating func insertText(_ text: String) -> InputResult {
    digits += text
    return .inserted(text)
  }

  mutating func deleteBackward() -> InputResult {
    guard let digit = digits.popLast() else { return .deleted("") }
    return .deleted(String(digit))
  }
}

@Test func yourOwnTypeTakesTheKeys() throws {
  let dial = Field(id: "dial", label: "Dial", target: Dial(), inputView: .keyboard(.phone()))
  var reader = Reader(Form(fields: [dial]))
  #expect(reader.activate() == ["Phone pad"])
  #expect(try reader.tap("5") == ["5"])
  #expect(reader.activate() == ["keyboard hidden"])
}

struct NoLeadingZero: FieldDelegate {
  func refusal(toChange text: String, in range: Range<String.Index>, to replacement: String) -> Refusal? {
    text.replacingCharacters(in: range, with: replacement).hasPrefix("0") ? Refusal("no leading zero") : nil
  }
}

@Test func aDelegateRefuses() {
  var reader = Reader(Form(fields: [Field(id: "count", label: "Count", delegate: NoLeadingZero())]))
  #expect(reader.type("010") == ["no leading zero", "1", "0"])
}

@Test func eventsCarryTheSize() {
  let pad = Keyboard(name: "Pad", rows: [["1", "2"]], size: Size(width: 20, height: 3))
  let field = Field(id: "count", label: "Count", inputView: .keyboard(pad))
  let reader = Reader(Form(fields: [field], accessoryBar: .none))
  #expect(reader.events == [.didBeginEditing(field: "count"), .keyboardDidShow(Size(width: 20, height: 3))])
}
