import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import SpeakboardCLI
@testable import SpeakboardTesting

let projectRoot = URL(filePath: #filePath + "/../../../..").standardized.path

func fixture(_ name: String) -> String { "\(projectRoot)/Tests/Fixtures/\(name)" }
func example(_ name: String) -> String { "\(projectRoot)/docs/examples/\(name)" }

extension Trait where Self == ConditionTrait {
  /// Skips a test whose programs or files are missing. Under `make test` it runs, and fails, instead.
  static func needs(_ names: String...) -> Self {
    let isRequired = ProcessInfo.processInfo.environment["SPEAKBOARD_RUN_ALL_TESTS"] != nil
    let isThere = names.allSatisfy { name in
      name.contains(".so") ? dlopen(name, RTLD_LAZY) != nil : access(name, F_OK) == 0 || Sandbox.has(program: name)
    }
    return .enabled(if: isRequired || isThere, "It needs \(names.joined(separator: ", ")), which make test installs.")
  }

  static var needsAudio: Self { needs(Unpacked.program("pulseaudio"), Unpacked.program("pipewire"), "parec") }
  static var needsBraille: Self { needs("lou_translate") }
  static var needsDisplay: Self { needs(VirtualDisplay.program, "libbrlapi.so.0.8", "lou_translate") }
  static var needsSwiftReader: Self { needs(Sandbox.speakboard.parentFolder + "/../lib/speakboard/speakboard-swift") }
  static var needsTerminal: Self { needs("libvterm.so.0") }
  static var needsKanji: Self { needs("/var/lib/mecab/dic/ipadic-utf8", "libmecab.so.2") }
  static var needsLayouts: Self { needs("/usr/share/X11/xkb", "/usr/share/X11/locale", "libxkbcommon.so.0") }
  static var needsSpelling: Self { needs("/usr/share/hunspell/en_US.dic", "libhunspell-1.7.so.0") }
}

func environment(_ locale: String = "en_US", settings: [String: String] = [:]) -> Environment {
  var vocabulary = Vocabulary(locale: UserLocale(locale), kanaReader: MeCab())
  for (name, value) in ["spelling-cue": "off"].merging(settings, uniquingKeysWith: { $1 }) {
    #expect(vocabulary.settings.assign(value, to: name) == nil)
  }
  return Environment(vocabulary, services: Context.services(for: vocabulary.locale))
}

extension Reader {
  var document: Document { session.presentation.page.focusedText.document }

  /// The text, with ^ at the caret.
  var marked: String {
    document.buffer.string(in: 0..<document.caret) + "^"
      + document.buffer.string(in: document.caret..<document.buffer.count)
  }

  /// An editor on `text`, with the caret at its ^.
  init(
    _ text: String, named name: String = "notes.txt", isForReading: Bool = false, locale: String = "en_US",
    settings: [String: String] = [:]
  ) {
    let caret = Array(text.utf8).firstIndex(of: UInt8(ascii: "^")) ?? 0
    let plain = String(decoding: text.utf8.filter { $0 != UInt8(ascii: "^") }, as: UTF8.self)
    var document = Document(TextBuffer(bytes: ArraySlice(plain.utf8)))
    document.move(to: caret)
    var opening = DocumentOpening(document, name: name)
    opening.isForReading = isForReading
    self.init(opening, in: SpeakboardTests.environment(locale, settings: settings))
  }

  /// Presses keys whose names have spaces between them, and returns what the last one says.
  @discardableResult
  mutating func keys(_ names: String) throws -> [String] {
    try names.split(separator: " ").map { try press(String($0)) }.last ?? []
  }

  /// Runs a command that asks for a line, and returns what the answer brings.
  @discardableResult
  mutating func answer(_ key: String, with text: String) throws -> [String] {
    try press(key)
    type(text)
    return activate()
  }
}

extension Sandbox {
  /// What the program says for these keys, after its opening hint. Typing is not echoed.
  func heard(_ arguments: String..., keys: String) throws -> [String] {
    let lines = try run([Self.speakboard] + arguments + ["--no-speech", "--set", "echo=none"], input: keys).lines
    return Array(lines.drop { !$0.hasSuffix("for help.") }.dropFirst())
  }
}

/// Any line of a language's table, by its key.
struct TableKey: PhraseKey {
  let phraseKey: String
}
