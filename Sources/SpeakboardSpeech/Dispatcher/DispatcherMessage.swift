import Foundation
import SpeakboardCore

/// What speech-dispatcher is given to say.
enum DispatcherMessage: Equatable {
  /// The engine says its name, and never takes it for a word.
  case letter(Unicode.Scalar)
  case text(SpeechMarkup)

  private static let flite = "flite"

  init(_ passage: Passage, module: String) {
    if let letter = passage.letter {
      self = .letter(letter)
    } else {
      // Flite reports no marks, and the server takes time to read them.
      let marks = module == Self.flite ? [] : passage.anchors.dropFirst().map(\.scalar)
      self = .text(SpeechMarkup(Self.respelled(passage, for: module), marks: Set(marks)))
    }
  }

  /// Respells what a module's engine is known to misread. One scalar becomes one scalar, so that word positions hold.
  private static func respelled(_ passage: Passage, for module: String) -> String {
    if module.hasPrefix("espeak"), passage.request.language.hasPrefix("ja") { return Kana.speakable(passage.text) }
    guard module == flite else { return passage.text }
    return String(String.UnicodeScalarView(passage.text.unicodeScalars.map(withoutAccent)))
  }

  /// Flite drops a letter that has an accent.
  private static func withoutAccent(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
    if scalar.isASCII { return scalar }
    return String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first ?? scalar
  }
}

/// Rate, pitch and volume on speech-dispatcher's scale, which runs from -100 to 100 and has no unit.
struct DispatcherProsody: Equatable {
  private static let limit = 100
  private static let slowestRate = 80
  private static let fastestRate = 900

  let rate: Int
  let pitch: Int
  let volume: Int

  var commands: [String] {
    [("RATE", rate), ("PITCH", pitch), ("VOLUME", volume)].map { DispatcherConnection.set($0, to: $1) }
  }

  init(_ request: SpeechRequest) {
    // Our whole range is spread over the scale by ratios, so that every step of the setting is a step in speed.
    let end = request.rate < Voice.normalRate ? Self.slowestRate : Self.fastestRate
    let share = Self.logRatio(request.rate) / abs(Self.logRatio(end))
    rate = Self.clamped(Int((share * Double(Self.limit)).rounded()))
    pitch = Self.clamped(2 * request.pitch - Self.limit)
    volume = Self.clamped(request.volume - Self.limit)
  }

  private static func logRatio(_ rate: Int) -> Double { log(Double(rate) / Double(Voice.normalRate)) }

  private static func clamped(_ value: Int) -> Int { min(max(value, -limit), limit) }
}
