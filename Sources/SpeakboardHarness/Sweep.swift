import Foundation
import SpeakboardCore
import SpeakboardSpeech
import SpeakboardSystem

/// Puts characters through the real engine, to find any that are silent, crash it, or go by a number.
package struct Sweep {
  package struct Tally {
    package var silent: [String] = []
    package var crashed: [String] = []
    /// Spoken by code point although they have a name.
    package var hexadecimal: [String] = []
  }

  package static let locales: [String] = ["en_US", "pt_BR", "ja_JP", "de_DE", "fr_FR", "es_ES"]
  package static let ascii: [String] = (0x20...0x7E).map { String(Unicode.Scalar(UInt8($0))) }
  package static let unicodeFolder: String = "/usr/share/unicode"

  private let engine = Engine(executable: Sandbox.speakboard)
  private let vocabulary: Vocabulary
  private let narrator: Narrator
  private let voice: Voice

  /// The label of every key of every built-in keyboard.
  package var keys: [String] {
    Set(Keyboard.builtInNames.flatMap { Keyboard(builtIn: $0, locale: vocabulary.locale)?.keys ?? [] }.map(\.label))
      .sorted()
  }

  package init(locale: String) {
    vocabulary = Vocabulary(locale: UserLocale(locale), kanaReader: MeCab())
    (narrator, voice) = (Narrator(vocabulary), Voice(vocabulary))
  }

  /// Every entry of Unicode's emoji test list.
  package static func emoji() throws -> [String] {
    try fields(in: "emoji/emoji-test.txt").map { field in
      String(
        String.UnicodeScalarView(
          field.split(separator: " ").compactMap { UInt32($0, radix: 16).flatMap(Unicode.Scalar.init) }))
    }
  }

  /// Up to `count` assigned characters, evenly spaced, from every Unicode block.
  package static func blockSamples(each count: Int) throws -> [String] {
    try fields(in: "Blocks.txt").flatMap { field in
      let ends = field.trimmed.split(separator: "..").compactMap { UInt32($0, radix: 16) }
      let assigned = (ends[0]...min(ends[1], ends[0] + 4095)).compactMap(Unicode.Scalar.init).filter {
        $0.properties.generalCategory != .unassigned
      }
      return stride(from: 0, to: assigned.count, by: (assigned.count + count) / count).map { String(assigned[$0]) }
    }
  }

  /// A character is named as it would be under the caret, and anything longer as a key's label.
  package func speak(_ labels: [String]) -> Tally {
    var tally = Tally()
    for label in labels {
      let utterance = narrator.utterance(label.only.map(Content.character) ?? .label(label))
      note(try? engine.samples(of: utterance, in: voice), for: label, in: &tally)
      let numbered = label.unicodeScalars.filter { utterance.text.contains(String(format: "%04X", $0.value)) }
      if numbered.contains(where: Self.hasName) { tally.hexadecimal.append(label) }
    }
    return tally
  }

  /// Each goes to the engine as it is.
  package func speakBare(_ labels: [String]) -> Tally {
    var tally = Tally()
    for label in labels where !label.contains(where: \.isUnprintable) {
      note(try? engine.answer(EngineRequest(label, language: vocabulary.locale.voice)).samples, for: label, in: &tally)
    }
    return tally
  }

  /// The groups of ASCII symbols and digits that have the same phonemes.
  package func alikeSymbols(isBare: Bool = false) throws -> [[String]] {
    let groups = try Dictionary(grouping: Self.ascii.filter { $0.first?.isLetter == false }) { symbol in
      isBare
        ? try engine.answer(EngineRequest(symbol, language: vocabulary.locale.voice, job: .phonemes)).text
        : try engine.phonemes(of: narrator.utterance(.label(symbol)), in: voice)
    }
    return groups.values.filter { $0.count > 1 }
  }

  /// An ideograph's Unicode name is only its number.
  private static func hasName(_ scalar: Unicode.Scalar) -> Bool {
    !scalar.properties.isIdeographic
      && scalar.properties.name?.hasSuffix(String(scalar.value, radix: 16).uppercased()) == false
  }

  private static func fields(in file: String) throws -> [Substring] {
    try TextFile.read("\(unicodeFolder)/\(file)").lines.filter { $0.first?.isHexDigit == true }.map {
      $0.prefix { $0 != ";" }
    }
  }

  private func note(_ samples: [Int16]?, for label: String, in tally: inout Tally) {
    guard let samples else { return tally.crashed.append(label) }
    if !samples.contains(where: { $0.magnitude > AudioServer.loudness }) { tally.silent.append(label) }
  }
}
