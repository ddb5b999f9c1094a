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
  private var files = SpeechRecord()

  /// Readable when `takeNotices` has news.
  var noticesWaiting: Descriptor? { speaker?.noticesWaiting }
  /// Whether speech takes time, as it does not in print or in a file.
  var isAudible: Bool { speaker != nil && voice.settings.speech == .on && !hasLostAudio }

  init(_ context: Context) throws {
    self.context = context
    voice = Voice(context.vocabulary)
    let arguments = context.arguments
    let settings = voice.settings
    let needsSynthesizer = arguments.has(.wav) || settings.speech == .on || !settings.voice.isEmpty
    let synthesizer = needsSynthesizer ? context.takeSynthesizer() : nil
    if let synthesizer {
      let isKnown = chooseVoice(named: settings.voice, asking: synthesizer)
      let isGiven = arguments[.voice]?.trimmed == settings.voice
      if isGiven, !(voice.isServed ? Engines.mayHaveVoice(named: settings.voice) : isKnown) {
        throw InputError("unknown voice \"\(settings.voice)\". speakboard voices lists them.")
      }
    }
    voice.isAllNatural = context.behaviour.naturalVoiceUse == .everything
    if context.behaviour.naturalVoiceUse != .nothing { chooseNaturalVoice() }
    try refuseWhatNeedsOwnSound()
    files = try SpeechRecord(
      transcriptPath: context.outputPath(.transcript), wavePath: context.outputPath(.wav), synthesizer: synthesizer)
    if let synthesizer, !files.takesSound, settings.speech == .on, context.behaviour.playsSpeech {
      speaker = Speaker(synthesizer: synthesizer, bufferMilliseconds: settings.audioBuffer, voice: voice)
    }
  }

  /// Follows a change of settings.
  func adopt(_ vocabulary: Vocabulary) {
    let old = voice.settings
    let new = vocabulary.settings
    voice.follow(vocabulary)
    if new.readingVoice != old.readingVoice { chooseNaturalVoice() }
    if new.voice != old.voice { chooseVoice(named: new.voice, asking: context.makeSynthesizer()) }
    let isUnmuted = old.speech == .off && new.speech == .on
    if isUnmuted, speaker == nil, !files.takesSound {
      speaker = Speaker(synthesizer: context.makeSynthesizer(), bufferMilliseconds: new.audioBuffer, voice: voice)
    }
  }

  func retryVoice() { voice.attempt += 1 }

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
    let recordable = utterances.recordable.filter { !$0.isOffRecord }
    let lines = recordable.map(\.text)
    tellOuterSpeakboard(lines)
    for problem in files.add(recordable, in: voice) where !problems.contains(problem) { problems.append(problem) }
    if let reason = files.takeTrouble() { reportNoNaturalVoice(because: reason) }
    return lines
  }

  /// Tells an outer Speakboard what has been announced, since it would otherwise read out all that is printed.
  func tellOuterSpeakboard(_ lines: [String] = []) {
    if isAudible || context.behaviour.isInteractive { context.outerSpeakboard?.tell(lines, isAloud: isAudible) }
  }

  func takeNotices() -> [Speaker.Notice] {
    let notices = speaker?.takeNotices() ?? []
    for notice in notices {
      switch notice {
      case .finished:
        isSpeaking = false
      case .noAudio:
        hasLostAudio = true
        outputName = nil
      case .connected(let name):
        hasLostAudio = false
        outputName = name
      case .skippedText:
        problems.append(.phrase(.engineFailed))
      case .noEngine:
        problems.append(.phrase(.noEngine))
      case .noNaturalVoice(let reason):
        reportNoNaturalVoice(because: reason)
      case .runningLow, .reachedWord, .tookOver:
        break
      }
    }
    return notices
  }

  /// Waits until all has been said, one of `interruptions` can be read, or an outer Speakboard starts to speak.
  func drain(unless interruptions: [Descriptor] = []) {
    while isSpeaking, let noticesWaiting {
      let outerSpeakboard = context.outerSpeakboard?.socket
      Descriptor.wait(for: interruptions + [noticesWaiting] + [outerSpeakboard].compactMap(\.self), seconds: nil)
      let isHushed = outerSpeakboard?.isReadable() == true && context.outerSpeakboard?.takeHush() == true
      if isHushed || interruptions.contains(where: { $0.isReadable() }) { stop() }
      for notice in takeNotices() {
        if case .tookOver(let words) = notice { Console.warn(context.narrator.text(words)) }
        guard notice == .noAudio, !context.behaviour.reportsLostAudio else { continue }
        Console.warn(context.narrator.text(.phrase(.noAudio)))
      }
    }
  }

  /// Says the rest, prints any problem, and lets go of the sound system. Returns false if there was a problem.
  @discardableResult
  func finish(unless interruptions: [Descriptor] = []) -> Bool {
    drain(unless: interruptions)
    context.outerSpeakboard?.leave()
    speaker.take()?.close()
    files.endSound()
    for problem in problems { Console.warn(context.narrator.text(problem)) }
    let wasFaultless = problems.isEmpty
    problems = []
    return wasFaultless
  }

  /// A speech server gives us neither its sound nor its phonemes, and another voice's must not pass for them.
  private func refuseWhatNeedsOwnSound() throws(InputError) {
    guard voice.isServed, !voice.isAllNatural || voice.natural == nil else { return }
    guard let option = [Option.wav, .phonemes].first(where: context.arguments.has) else { return }
    throw InputError(
      "\(option.flag) cannot be used with the voice \(voice.settings.voice), which only speaks aloud. "
        + "Name another, such as --voice en.")
  }

  private func chooseNaturalVoice() {
    do {
      voice.natural = try context.naturalVoices.voice(named: voice.settings.readingVoice)
    } catch {
      reportNoNaturalVoice(because: error.content)
    }
  }

  /// The standard voice takes over and no words are lost, so a missing natural voice fails no command.
  private func reportNoNaturalVoice(because reason: Content) {
    voice.natural = nil
    let notice = Content.phrase(.readingVoiceFailed, ["reason": reason])
    if context.behaviour.isInteractive {
      problems.append(notice)
    } else {
      Console.warn(context.narrator.text(notice))
    }
  }

  /// Returns false if the name is unknown, which leaves the language's own voice.
  @discardableResult
  private func chooseVoice(named name: String, asking synthesizer: any Synthesizer) -> Bool {
    voice.choice = Voice.Choice()
    if voice.isServed, files.takesSound { problems.append(.phrase(.chosenVoiceFailed)) }
    // The speaker looks a server's voice up by itself, so that no key waits for the server.
    if name.isEmpty || voice.isServed { return true }
    guard let voices = try? VoiceList(asking: synthesizer), let choice = voices.choice(named: name) else {
      problems.append(.phrase(.unknownVoice, ["name": .name(name)]))
      return false
    }
    voice.choice = choice
    return true
  }
}
