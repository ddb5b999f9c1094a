import Foundation
import SpeakboardCore

extension Cue {
  func samples(at rate: SampleRate, volume: Int) -> [Int16] {
    notes.flatMap { $0.samples(at: rate, volume: volume) }
  }

  private var notes: [Note] {
    switch self {
    case .edge:
      return [Note(hertz: 330, milliseconds: 50)]
    case .refusal:
      return [Note(hertz: 220, milliseconds: 50), Note(hertz: 165, milliseconds: 70)]
    case .capital:
      return [Note(hertz: 1760, milliseconds: 25)]
    case .shown:
      return [Note(hertz: 523, milliseconds: 35), Note(hertz: 784, milliseconds: 45)]
    case .hidden:
      return [Note(hertz: 784, milliseconds: 35), Note(hertz: 523, milliseconds: 45)]
    case .entry:
      return [Note(hertz: 1320, milliseconds: 12)]
    case .deletion:
      return [Note(hertz: 440, milliseconds: 15)]
    case .misspelling:
      let wobble = [Note(hertz: 494, milliseconds: 30), Note(hertz: 466, milliseconds: 30)]
      return wobble + wobble
    case .margin:
      return [Note(hertz: 2093, milliseconds: 30), Note(hertz: 1568, milliseconds: 60)]
    case .working:
      return [Note(hertz: 392, milliseconds: 40), Note(hertz: 440, milliseconds: 40)]
    case .indentation(let columns):
      let semitones = Double(min(columns, 48))
      return [Note(hertz: 220 * pow(2, semitones / 12), milliseconds: 60)]
    }
  }
}

/// A sine wave that fades in and out, so that it does not click.
private struct Note {
  private static let fadeSeconds = 0.0018
  /// Out of 32,767, for each percent of volume.
  private static let amplitude = 120.0

  var hertz: Double
  var milliseconds: Int

  func samples(at rate: SampleRate, volume: Int) -> [Int16] {
    let length = rate.frames(milliseconds: milliseconds)
    let fadeFrames = (Self.fadeSeconds * Double(rate.hertz)).rounded()
    return (0..<length).map { frame in
      let framesFromEdge = min(frame, length - frame)
      let fade = min(1, Double(framesFromEdge) / fadeFrames)
      let wave = sin(2 * .pi * hertz * Double(frame) / Double(rate.hertz))
      return Int16(wave * fade * Self.amplitude * Double(volume))
    }
  }
}
