import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardNarration

struct PhraseKeyTests {
  static let families: [any PhraseFamily.Type] = [
    LetterCase.self, Conflict.Role.self,
    Phrase.self, Activity.self, Answer.self, Answer.Letter.self, Command.self, Command.Group.self, KeyLabel.self,
    ScanLabel.self, KeyboardLabel.self, StateLabel.self, WheelLabel.self, EverydayPhrase.self, Keystroke.Named.self,
    Keystroke.Modifier.self, SourceLabel.self, TextMark.Role.self, FormulaPhrase.self, FormulaName.self,
  ]

  func keys(of family: (some PhraseFamily).Type) -> [String] { family.allCases.map(\.phraseKey) }

  func keys(of setting: Setting) -> [String] {
    var keys = [setting.phraseKey]
    guard case .choice(let choices) = setting.kind else { return keys }
    for case .entry(let key, _) in choices.map(\.spoken) { keys.append(key.phraseKey) }
    return keys
  }

  /// The other languages are compared with English in `NamingTests`.
  @Test func theCodeAndTheEnglishTableHaveTheSameKeys() {
    let inCode = Set(Self.families.flatMap { keys(of: $0) } + Setting.all.flatMap { keys(of: $0) })
    let inTable = Set(Language.english.phrases.keys.filter { !$0.contains(/^(language|script)\.|\.one$/) })
    #expect(inCode.subtracting(inTable) == [])
    #expect(inTable.subtracting(inCode) == [])
  }

  @Test func nothingMissingFromATableIsSilence() {
    var locale = UserLocale("it")
    locale.language = Language(code: "it") { _ in "closed =\nsaved = Salvato {nmae}\n" }
    let narrator = Narrator(Vocabulary(locale: locale))
    #expect(narrator.text(.phrase(.closed)) == "closed")
    #expect(narrator.text(.phrase(.saved, ["name": .name("a")])) == "Salvato nmae")
    #expect(narrator.utterance(.term(TableKey(phraseKey: "unheard"))).runs.map(\.text) == ["unheard"])
  }

  @Test func everyCommandIsDescribedOnce() {
    #expect(Command.listed.map(\.rawValue).sorted() == Command.allCases.map(\.rawValue).sorted())
  }

  @Test func everyScanningKeyIsACommand() {
    #expect(ScanLabel.allCases.filter { Command(rawValue: $0.rawValue) == nil } == [])
  }
}
