import SpeakboardCore
import SpeakboardSystem

/// The natural voices that a user has installed, by the names that settings and options give them.
package struct NaturalVoices: Sendable {
  /// What to do about ONNX Runtime, if it is not installed.
  package static var missingRuntime: Content? { PiperSynthesizer.hasRuntime ? nil : OnnxRuntime.advice }

  private let folders: UserFolders

  package var items: [VoiceList.Item] { PiperVoice.installed(in: folders).map(VoiceList.Item.init) }
  package var names: [String] { items.map(\.name) }

  package init(in folders: UserFolders) {
    self.folders = folders
  }

  /// Whether a name has the form of a natural voice's, as `en_US-ljspeech-medium` has.
  /// The standard engine would take the start of such a name for a language, and pass over the rest.
  package static func hasFormOfName(_ name: String) -> Bool {
    name.prefixMatch(of: /(?i)[a-z]{2,3}_[a-z]{2}-\w/) != nil
  }

  /// How to read with an installed voice.
  package static func advice(toUse name: String) -> Content {
    .phrase(.voiceSetting, ["setting": .name("reading-voice = \(name)")])
  }

  package static func advice(toInstall name: String) -> Content {
    .phrase(.doctorVoiceFix, ["command": .name("speakboard voices --install \(name)")])
  }

  /// The next step for someone who reads with no natural voice.
  package func advice(forLanguage code: String) -> Content {
    if let missing = Self.missingRuntime { return missing }
    if let name = names.first { return Self.advice(toUse: name) }
    // The advice may name just a language, since asking to install its code lists its voices.
    return Self.advice(toInstall: code == "en" ? "en_US-ljspeech-medium" : code)
  }

  /// Names have so much in common that only a very near one is suggested.
  package func nearestName(to name: String) -> String? {
    names.first { editDistance(Array($0.lowercased()), Array(name.lowercased())) <= 2 }
  }

  package func modelPath(named name: String) -> String? { PiperVoice.modelPath(named: name, in: folders) }

  /// Nil for an empty name.
  package func voice(named name: String) throws(IOError) -> PiperVoice? {
    if name.isEmpty { return nil }
    guard let path = modelPath(named: name) else { throw IOError(.phrase(.noSuchReadingVoice, ["name": .name(name)])) }
    return try PiperVoice(modelPath: path)
  }
}
