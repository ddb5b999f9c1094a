import Foundation
import SpeakboardText

/// Words being put together, in print and in speech at once.
package struct Wording: Equatable, Sendable {
  package var text: String = ""
  package var runs: [SpeechRun] = []
  /// Kanji were met with no way to read them.
  var lacksReadings: Bool = false

  package var isEmpty: Bool { text.isEmpty }

  init() {}

  init(_ text: String, reading: String? = nil, voice: String, isIsolated: Bool = false) {
    self.text = Self.withoutControls(text)
    let spoken = Self.composed(Self.withoutControls(reading ?? text))
    if !spoken.isEmpty { runs = [SpeechRun(text: spoken, voice: voice, isIsolated: isIsolated)] }
  }

  init(_ entry: Entry, in language: Language) {
    self.init(entry.text, reading: entry.reading, voice: language.voice)
  }

  init(joining parts: [Wording], with separator: String) {
    for part in parts where !part.isEmpty {
      if !isEmpty { append(mark: separator) }
      append(part)
    }
  }

  mutating func append(_ other: Wording) {
    text += other.text
    lacksReadings = lacksReadings || other.lacksReadings
    for run in other.runs {
      guard let last = runs.indices.last, runs[last].canContinue(with: run) else {
        runs.append(run)
        continue
      }
      if !run.anchors.isEmpty {
        let shift = runs[last].text.unicodeScalars.count
        runs[last].anchors += run.anchors.map { SpeechRun.Anchor(scalar: $0.scalar + shift, source: $0.source) }
      }
      runs[last].text += run.text
    }
  }

  /// Adds a space or a pause, which needs no voice of its own.
  mutating func append(mark: String) {
    text += mark
    append(unprinted: mark)
  }

  /// Adds a mark that only guides the engine.
  mutating func append(unprinted mark: String) {
    if !runs.isEmpty { runs[runs.count - 1].text += mark }
  }

  /// Places the words `offset` bytes into the text that is read.
  /// Words with no anchors of their own, such as a row of cells, get one at their start for the caret to follow.
  mutating func anchor(at offset: Int) {
    if !runs.isEmpty, runs.allSatisfy(\.anchors.isEmpty) { runs[0].anchors = [SpeechRun.Anchor(scalar: 0, source: 0)] }
    for index in runs.indices {
      runs[index].anchors = runs[index].anchors.map { SpeechRun.Anchor(scalar: $0.scalar, source: $0.source + offset) }
    }
  }

  mutating func speakInLowerCase() {
    for index in runs.indices { runs[index].text = runs[index].text.lowercased() }
  }

  /// Doubles the space between two numbers, since some voices would read "6 123" as 6123.
  mutating func keepNumberApart(from next: Wording) {
    guard let digits = next.runs.first?.text.prefix(while: \.isDecimalDigit), digits.count == 3 else { return }
    guard let end = runs.last?.text.suffix(2), end.first?.isDecimalDigit == true, end.last == " " else { return }
    runs[runs.count - 1].text += " "
  }

  /// Joins each separate accent to its letter, since the engine would otherwise mispronounce the letter.
  private static func composed(_ text: String) -> String {
    text.unicodeScalars.count == text.count ? text : text.precomposedStringWithCanonicalMapping
  }

  /// Replaces controls with spaces, since a terminal would obey escape codes in a user's dictionary or language file.
  private static func withoutControls(_ text: String) -> String {
    guard text.unicodeScalars.contains(where: \.isUnprintable) else { return text }
    return String(String.UnicodeScalarView(text.unicodeScalars.map { $0.isUnprintable ? " " : $0 }))
  }
}

extension SpeechRun {
  fileprivate func canContinue(with next: SpeechRun) -> Bool {
    voice == next.voice && isCapital == next.isCapital && !isIsolated && !next.isIsolated
  }
}
