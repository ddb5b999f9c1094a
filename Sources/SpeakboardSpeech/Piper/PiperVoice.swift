import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem

/// A Piper voice on disk: a model, and the JSON file beside it that describes it.
package struct PiperVoice: Equatable, Sendable {
  struct Configuration: Decodable, Equatable {
    struct Audio: Decodable, Equatable {
      var sampleRate: Int
    }

    struct Phonemizer: Decodable, Equatable {
      var voice: String
    }

    struct Inference: Decodable, Equatable {
      var noiseScale: Float
      var lengthScale: Float
      var noiseW: Float
    }

    var audio: Audio
    var espeak: Phonemizer
    var inference: Inference
    var phonemeType: String?
    var phonemeIdMap: [String: [Int64]]
    var numSpeakers: Int
    /// Runs of vowels that the model takes as one phoneme.
    var vowelClusters: [[String]]?

    /// Whether the model takes what we give it: espeak-ng's phonemes one by one, with marks around and between them.
    private var takesOurPhonemes: Bool {
      let isFromEspeak = phonemeType == nil || phonemeType?.lowercased().hasSuffix("espeak") == true
      let hasMarks = ["^", "_", "$"].allSatisfy { phonemeIdMap[$0]?.isEmpty == false }
      return isFromEspeak && hasMarks && (vowelClusters ?? []).isEmpty
    }

    /// Nil unless the JSON describes a voice that we can use.
    fileprivate static func usable(in json: Data) -> Configuration? {
      let decoder = JSONDecoder()
      decoder.keyDecodingStrategy = .convertFromSnakeCase
      guard let read = try? decoder.decode(Configuration.self, from: json) else { return nil }
      return read.takesOurPhonemes && (8000...96_000).contains(read.audio.sampleRate) ? read : nil
    }
  }

  static let modelSuffix: String = ".onnx"

  /// What to install, if a library that every natural voice needs is missing.
  package static var missingLibrary: Content? {
    if OnnxRuntime() == nil { return OnnxRuntime.advice }
    return Sonic.isInstalled ? nil : IOError.missingPackage("libsonic0").content
  }

  package let modelPath: String
  let configuration: Configuration

  package var name: String { String(modelPath.fileName.dropLast(Self.modelSuffix.count)) }
  /// The espeak-ng language whose phonemes it was trained on.
  package var language: String { configuration.espeak.voice }

  package init(modelPath: String) throws(IOError) {
    self.modelPath = modelPath
    let path = modelPath + ".json"
    guard let text = try? TextFile.read(path), let configuration = Configuration.usable(in: Data(text.utf8)) else {
      throw IOError(.phrase(.badVoiceFile, ["name": .name(path.fileName)]))
    }
    self.configuration = configuration
  }

  /// Throws the reason, if a voice with this JSON file could not be used here.
  package static func check(configuration json: [UInt8], ofVoice name: String) throws(IOError) {
    guard let language = Configuration.usable(in: Data(json))?.espeak.voice else {
      throw IOError(.phrase(.unusableVoice, ["name": .name(name)]))
    }
    // For a language that it lacks, espeak-ng would give English phonemes. An engine that is broken tells nothing.
    guard let known = try? EspeakSynthesizer().voices().filter({ $0.kind == "language" }) else { return }
    guard known.contains(where: { EngineLanguages.areAlike($0.name, language) }) else {
      throw IOError(.phrase(.voiceLacksLanguage, ["name": .name(name), "language": .name(language)]))
    }
  }

  /// Takes the name of an installed voice, a model's path, or a folder that holds one model. Nil if it is none of them.
  package static func modelPath(named name: String, in folders: UserFolders) -> String? {
    let installed = modelPaths(installedIn: folders).first {
      $0.fileName.lowercased() == name.lowercased() + modelSuffix
    }
    if let installed { return installed }
    let path = folders.expanded(name)
    if path.hasSuffix(modelSuffix), path.fileExists { return path }
    let models = modelPaths(in: path)
    return models.count == 1 ? models[0] : nil
  }

  /// The installed voices that can be used.
  package static func installed(in folders: UserFolders) -> [PiperVoice] {
    modelPaths(installedIn: folders).compactMap { try? PiperVoice(modelPath: $0) }
  }

  /// Each model is in the voices folder itself, or in a folder there.
  private static func modelPaths(installedIn folders: UserFolders) -> [String] {
    let names = folders.voices.folderContents ?? []
    let inner = names.filter { !$0.hasPrefix(".") }.map { "\(folders.voices)/\($0)" }
    return ([folders.voices] + inner).flatMap(modelPaths(in:))
  }

  private static func modelPaths(in folder: String) -> [String] {
    let names = folder.folderContents ?? []
    return names.filter { $0.hasSuffix(modelSuffix) }.map { "\(folder)/\($0)" }
  }
}
