import Foundation
import SpeakboardCore

/// espeak-ng describes every MBROLA voice, but can use only those whose recordings are installed.
enum MbrolaVoices {
  /// Their names start with it.
  static let prefix: String = "mb-"

  static var hasProgram: Bool {
    guard let searchPath = ProcessInfo.processInfo.environment["PATH"] else { return false }
    return searchPath.split(separator: ":").contains { access("\($0)/mbrola", X_OK) == 0 }
  }

  /// The recordings of `mb-de4-en` are `de4`. These are the places where the engine looks.
  static func hasRecordings(_ voice: String) -> Bool {
    let name = voice.dropFirst(prefix.count).prefix { $0 != "-" }
    let shared = "/usr/share/mbrola"
    let places = ["\(Espeak.dataFolder)/mbrola/\(name)", "\(shared)/\(name)", "\(shared)/voices/\(name)"]
    return places.contains(where: \.fileExists)
  }
}
