import SpeakboardSystem

/// How a subcommand uses speech and the user's set-up. Other code reads these, and never asks which subcommand runs.
struct Behaviour {
  /// What a natural voice says.
  enum NaturalVoiceUse {
    case nothing, readingOn, everything
  }

  /// When false, speech goes only to a WAV file.
  var playsSpeech: Bool = true
  /// The subcommand has a session, which tells of problems itself, and its user may be unable to see an error.
  var isInteractive: Bool = false
  /// The subcommand ignores the user's settings and locale, to give the same result for everyone.
  var isReproducible: Bool = false
  var naturalVoiceUse: NaturalVoiceUse = .nothing
  /// `--voice` names the voice that reads the text, which may be a natural one.
  var choosesReadingVoice: Bool = false
  /// The operands are text and not files, so an output file cannot overwrite them.
  var takesText: Bool = false
  /// The subcommand itself says when there is no sound.
  var reportsLostAudio: Bool = false
  var preloadsSpeller: Bool = false
  /// The subcommand keeps standard output for its answer.
  var isPrompt: Bool = false

  /// Where the session is shown.
  var screen: Descriptor { isPrompt ? .standardError : .standardOutput }
}
