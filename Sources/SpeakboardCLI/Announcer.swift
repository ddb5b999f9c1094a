import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// Takes utterances to the loudspeaker or a WAV file, and to the transcript.
final class Announcer {
  /// Things that the user should be told, which the caller takes and announces.
  var problems: [Content] = []
  private(set) var isSpeaking: Bool = false
  /// The name of the sound system, once it has answered. Nil while there is none.
  private(set) var outputName: String?
  private(set) var hasLostAudio: Bool = false
  private let context: Context
  private(set) var voice: Voice
  private var speaker: Speaker?
  private var transcript: (file: Descriptor, path: String)?
  private var wave: (file: WaveFile, engine: Engine, path: String)?

  /// Readable when `takeNotices` has news.
  var bell: Descriptor? { speaker?.bell }
  /// Whether speech takes time, as it does not in print or in a file.
  var isAudible: Bool { speaker != nil && voice.settings.speech == .on && !hasLostAudio }

  init(_ context: Context) throws {
    (self.context, voice) = (context, Voice(context.vocabulary))
    let arguments = context.arguments
    let needsEngine = arguments.has(.wav) || voice.settings.speech == .on || !voice.settings.voice.isEmpty
    let engine = needsEngine ? context.takeEngine() : nil
    if let engine, !choose(voice.settings.voice, asking: engine), arguments.has(.voice) {
      throw InputError("unknown voice \"\(voice.settings.voice)\". speakboard voices lists them.")
    }
    if let path = try Self.outputPath(.transcript, in: arguments) {
      transcript = try InputError.inFile(path) {
        (try Descriptor(path: path, flags: O_WRONLY | O_CREAT | O_TRUNC | O_APPEND), path)
      }
    }
    if let engine, let path = try Self.outputPath(.wav, in: arguments) {
      wave = try InputError.inFile(path) { (try WaveFile(path: path), engine, path) }
    } else if let engine, voice.settings.speech == .on, arguments.command != .check {
      speaker = Speaker(engine: engine, bufferMilliseconds: voice.settings.audioBuffer)
    }
  }

  /// Refuses to write over a file that the command was given to read.
  static func outputPath(_ option: Option, in arguments: Arguments) throws(InputError) -> String? {
    guard let path = arguments[option] else { return nil }
    let inputs = [.ask, .say].contains(arguments.command) ? [] : arguments.operands + arguments.values(of: .keyboard)
    guard !inputs.contains(where: { SafeWrite.isSameFile($0, path) }) else {
      throw InputError("\(option.flag) would overwrite \(path). Give it another name.")
    }
    return path
  }

  /// Follows a change of settings.
  func adopt(_ vocabulary: Vocabulary) {
    let old = voice
    voice = Voice(vocabulary, choice: old.choice)
    if voice.settings.voice != old.settings.voice { _ = choose(voice.settings.voice, asking: Engine()) }
    if speaker == nil, wave == nil, voice.settings.speech == .on, old.settings.speech == .off {
      speaker = Speaker(engine: Engine(), bufferMilliseconds: voice.settings.audioBuffer)
    }
  }

  func speak(_ utterances: [Utterance], evenIfMuted: Bool = false) {
    guard let speaker, !utterances.isEmpty, evenIfMuted || voice.settings.speech == .on else { return }
    speaker.say(utterances, in: voice)
    isSpeaking = true
  }

  /// Returns the document offset of the word that was being heard, if it was reading on.
  @discardableResult
  func stop() -> Int? {
    isSpeaking = false
    return speaker?.stop()
  }

  /// Writes the transcript and the WAV file. Returns the lines to print.
  @discardableResult
  func record(_ utterances: [Utterance]) -> [String] {
    let open = utterances.filter { !$0.isPrivate }
    do {
      try transcript?.file.write(open.map { $0.text + "\n" }.joined())
    } catch {
      problems.append(.phrase(.cannotStore, ["name": .name(transcript.take()?.path ?? ""), "reason": error.content]))
    }
    for utterance in open {
      guard let engine = wave?.engine else { break }
      do {
        try wave?.file.append(engine.samples(of: utterance, in: voice))
      } catch let error as Refusal {
        problems.append(.phrase(.cannotStore, ["name": .name(wave.take()?.path ?? ""), "reason": error.content]))
      } catch {
        if !problems.contains(.phrase(.engineFailed)) { problems.append(.phrase(.engineFailed)) }
      }
    }
    return open.map(\.text)
  }

  func takeNotices() -> [Speaker.Notice] {
    let notices = speaker?.takeNotices() ?? []
    for notice in notices {
      switch notice {
      case .finished: isSpeaking = false
      case .noAudio: (hasLostAudio, outputName) = (true, nil)
      case .connected(let name): (hasLostAudio, outputName) = (false, name)
      case .skippedText: problems.append(.phrase(.engineFailed))
      case .noEngine: problems.append(.phrase(.noEngine))
      case .runningLow: break
      }
    }
    return notices
  }

  /// Waits until all has been said, or until `interruption` can be read.
  func drain(unless interruption: Descriptor? = nil) {
    while isSpeaking, let bell {
      let ready = Descriptor.wait(for: [bell] + (interruption.map { [$0] } ?? []), seconds: nil)
      if ready.dropFirst().contains(true) { stop() }
      if takeNotices().contains(.noAudio), context.arguments.command != .doctor {
        Program.warn(context.narrator.text(.phrase(.noAudio)))
      }
    }
  }

  /// Says the rest, prints any problem, and lets go of the sound system. Returns false if there was a problem.
  @discardableResult
  func finish(unless interruption: Descriptor? = nil) -> Bool {
    drain(unless: interruption)
    speaker.take()?.close()
    wave = nil
    for problem in problems { Program.warn(context.narrator.text(problem)) }
    return exchange(&problems, with: []).isEmpty
  }

  private func choose(_ name: String, asking engine: Engine) -> Bool {
    let choice = name.isEmpty ? Voice.Choice() : (try? VoiceList(asking: engine))?.choice(named: name)
    voice.choice = choice ?? Voice.Choice()
    if choice == nil { problems.append(.phrase(.unknownVoice, ["name": .name(name)])) }
    return choice != nil
  }
}
