import SpeakboardCore
import Testing

@testable import SpeakboardCLI

struct KeyDecoderTests {
  static let sequences = [
    ("\u{1B}[A", "up"), ("\u{1B}OB", "down"), ("\u{1B}[1;5C", "ctrl+right"), ("\u{1B}[1;6D", "ctrl+shift+left"),
    ("\u{1B}[H", "home"),
    ("\u{1B}[1~", "home"), ("\u{1B}[4~", "end"), ("\u{1B}[3~", "delete"), ("\u{1B}[6;2~", "shift+pagedown"),
    ("\u{1B}OP", "f1"),
    ("\u{1B}[[A", "f1"), ("\u{1B}[18~", "f7"), ("\u{1B}[Z", "shift+tab"), ("\u{1B}b", "alt+b"),
    ("\u{1B}H", "alt+shift+h"),
    ("\u{0}", "ctrl+space"), ("\u{7F}", "backspace"), ("\r\n", "enter"), ("\u{13}", "ctrl+s"), ("🍋", "🍋"),
    ("\u{1B}[115;5u", "ctrl+s"),
  ]

  func decode(_ text: String, inPiecesOf size: Int) -> [Keystroke] {
    var decoder = KeyDecoder()
    let bytes = Array(text.utf8)
    return stride(from: 0, to: bytes.count, by: size).flatMap {
      decoder.decode(Array(bytes[$0...].prefix(size)), at: 0)
    }
  }

  @Test(arguments: sequences) func aKeyIsTheSameHoweverItIsSplit(bytes: String, name: String) {
    for size in 1...8 { #expect(decode(bytes, inPiecesOf: size) == [Keystroke(named: name)]) }
  }

  @Test func aPasteIsOneKeyWhateverItHolds() {
    for size in [1, 4, 99] {
      #expect(
        decode("\u{1B}[200~é\u{11}\u{1B}[A\u{1B}[201~x", inPiecesOf: size) == [
          Keystroke(paste: "é\u{11}\u{1B}[A"), Keystroke(character: "x"),
        ])
    }
  }

  @Test func aLoneEscapeWaitsAndAReleaseIsReported() {
    var decoder = KeyDecoder()
    #expect(decoder.decode([0x1B], at: 0) == [] && decoder.flush() == [Keystroke(named: "escape")])
    #expect(decode("\u{1B}[102;1:3u", inPiecesOf: 3) == [Keystroke(.release("f"))])
  }
}
