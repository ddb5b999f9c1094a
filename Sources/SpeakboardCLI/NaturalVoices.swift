import SpeakboardCore
import SpeakboardSpeech
import SpeakboardSystem

/// Finds the Piper voice that a setting or an option names.
enum NaturalVoices {
  /// What to do about ONNX Runtime, if it is not installed.
  static var missingRuntime: Content? { PiperSynthesizer.hasRuntime ? nil : .phrase(.needsRuntime) }

  /// Nil for an empty name.
  static func voice(named name: String, in folders: UserFolders) throws(Refusal) -> PiperVoice? {
    if name.isEmpty { return nil }
    guard let path = PiperVoice.modelPath(named: name, in: folders) else {
      throw Refusal(.phrase(.noSuchReadingVoice, ["name": .name(name)]))
    }
    return try PiperVoice(modelPath: path)
  }
}
