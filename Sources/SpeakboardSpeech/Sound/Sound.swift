import Foundation
import SpeakboardCore

/// The format of all our sound, which is the engine's: one channel of 16-bit samples. It also makes the cues.
package enum Sound {
  package static let sampleRate: Int = 22_050

  package static func frames(milliseconds: Int) -> Int { sampleRate * milliseconds / 1000 }

  package static func samples(of cue: Cue, volume: Int) -> [Int16] {
    let notes: [(hertz: Double, milliseconds: Int)] =
      switch cue {
      case .edge: [(330, 50)]
      case .refusal: [(220, 50), (165, 70)]
      case .capital: [(1760, 25)]
      case .shown: [(523, 35), (784, 45)]
      case .hidden: [(784, 35), (523, 45)]
      case .entry: [(1320, 12)]
      case .deletion: [(440, 15)]
      case .misspelling: [(494, 30), (466, 30), (494, 30), (466, 30)]
      case .working: [(392, 40), (440, 40)]
      // A semitone for each column.
      case .indentation(let columns): [(220 * pow(2, Double(min(columns, 48)) / 12), 60)]
      }
    return notes.flatMap { note in
      let length = frames(milliseconds: note.milliseconds)
      return (0..<length).map { index in
        let fade = min(1, Double(min(index, length - index)) / 40)
        return Int16(sin(2 * .pi * note.hertz * Double(index) / Double(sampleRate)) * fade * 120 * Double(volume))
      }
    }
  }
}
