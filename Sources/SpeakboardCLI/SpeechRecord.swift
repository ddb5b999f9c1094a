import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// The transcript and the WAV file, where the user has asked for them. One that fails is dropped.
struct SpeechRecord {
  private struct Transcript {
    var file: Descriptor
    var path: String
  }

  private struct Recording {
    var file: WaveFile
    var path: String
    var synthesizer: any Synthesizer
  }

  private var transcript: Transcript?
  private var recording: Recording?

  /// Speech goes to a file, and so not to the loudspeaker.
  var takesSound: Bool { recording != nil }

  init() {}

  init(_ arguments: Arguments, synthesizer: (any Synthesizer)?) throws {
    if let path = try Self.outputPath(.transcript, in: arguments) {
      let file = try InputError.inFile(path) {
        try Descriptor(path: path, flags: O_WRONLY | O_CREAT | O_TRUNC | O_APPEND)
      }
      transcript = Transcript(file: file, path: path)
    }
    guard let synthesizer, let path = try Self.outputPath(.wav, in: arguments) else { return }
    let file = try InputError.inFile(path) { try WaveFile(path: path, sampleRate: synthesizer.sampleRate) }
    recording = Recording(file: file, path: path, synthesizer: synthesizer)
  }

  /// Refuses to write over a file that the command was given to read.
  static func outputPath(_ option: Option, in arguments: Arguments) throws(InputError) -> String? {
    guard let path = arguments[option] else { return nil }
    // The operands of these are text, not files.
    if arguments.command == .ask || arguments.command == .say { return path }
    let inputs = arguments.operands + arguments.values(of: .keyboard)
    guard !inputs.contains(where: { SafeWrite.isSameFile($0, path) }) else {
      throw InputError("\(option.flag) would overwrite \(path). Give it another name.")
    }
    return path
  }

  /// Returns what went wrong.
  mutating func add(_ utterances: [Utterance], in voice: Voice) -> [Content] {
    var problems = [addToTranscript(utterances)]
    for utterance in utterances { problems.append(addToRecording(utterance, in: voice)) }
    return problems.compactMap(\.self)
  }

  /// Why the natural voice cannot be used.
  func takeTrouble() -> Content? { recording?.synthesizer.takeTrouble() }

  mutating func endSound() { recording = nil }

  private mutating func addToTranscript(_ utterances: [Utterance]) -> Content? {
    guard let transcript else { return nil }
    do {
      try transcript.file.write(utterances.map { $0.text + "\n" }.joined())
      return nil
    } catch {
      self.transcript = nil
      return Self.cannotStore(transcript.path, because: error)
    }
  }

  private mutating func addToRecording(_ utterance: Utterance, in voice: Voice) -> Content? {
    guard let recording else { return nil }
    guard let samples = try? recording.synthesizer.samples(of: utterance, in: voice) else {
      return .phrase(.engineFailed)
    }
    do {
      try self.recording?.file.append(samples)
      return nil
    } catch {
      self.recording = nil
      return Self.cannotStore(recording.path, because: error)
    }
  }

  private static func cannotStore(_ path: String, because refusal: Refusal) -> Content {
    .phrase(.cannotStore, ["name": .name(path), "reason": refusal.content])
  }
}
