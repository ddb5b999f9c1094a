import SpeakboardCore
import SpeakboardSystem

typealias UserDriver = Driver<UserOutputs, UserFiles>

/// The real outputs of a session: speech, the terminal, braille, the clipboard and the program that `run` has started.
struct UserOutputs: Outputs {
  let announcer: Announcer
  let jobs: JobThreads = JobThreads()
  let program: TerminalProgram?
  var terminal: Terminal
  var braille: BrailleDisplay = BrailleDisplay()
  var clipboard: SystemClipboard
  /// What waits for `flush`. Of a burst of keys, all are printed and only the last is spoken.
  private var unspoken: [Utterance] = []
  private var unprinted: [Utterance] = []
  private var screenWidth: Int
  private var wasSpeechOn: Bool

  var hasUnspoken: Bool { !unspoken.isEmpty }
  /// Whether anything would show the word that is being spoken.
  var followsWords: Bool { terminal.showsPage || braille.isConnected }

  var conditions: Conditions {
    var conditions = Conditions()
    conditions.screenWidth = screenWidth
    conditions.isLive = terminal.isLive
    conditions.readsInPieces = terminal.isLive && !announcer.isAudible
    conditions.screenRows = terminal.screenRows
    conditions.isSpeaking = announcer.isSpeaking || (hasUnspoken && announcer.isAudible)
    return conditions
  }

  init(terminal: Terminal, announcer: Announcer, program: TerminalProgram?, context: Context) {
    self.terminal = terminal
    self.announcer = announcer
    self.program = program
    clipboard = SystemClipboard(context.clipboard)
    screenWidth = terminal.size.width
    wasSpeechOn = context.vocabulary.settings.speech == .on
  }

  mutating func say(_ utterances: [Utterance]) {
    unspoken += utterances
    unprinted += utterances
    if terminal.isLive { braille.say(utterances) }
  }

  /// Even finished speech is stopped, since the sound server may still hold the silence that was written after it.
  mutating func stopSpeech() -> Int? {
    unspoken = []
    let wasSpeaking = announcer.isSpeaking
    let heard = announcer.stop()
    return wasSpeaking ? heard : nil
  }

  func observe(_ events: [InputEvent]) {}

  mutating func copy(_ text: String) {
    terminal.copy(text)
    if terminal.isLive { clipboard.copy(text) }
  }

  func type(_ key: Keystroke) { program?.type(key) }

  func adopt(_ vocabulary: Vocabulary) { announcer.adopt(vocabulary) }

  func retryVoice() { announcer.retryVoice() }

  /// With piped keys a job runs in place, since nobody is waiting, and the output has to be the same each time.
  func run(_ job: Job, isAwaited: Bool) {
    if terminal.isLive { jobs.start(job, isAwaited: isAwaited) } else { job.run() }
  }

  /// What a screen reader tells by itself depends on the key, so each key of a burst is shown before the next.
  mutating func willHandle(_ key: Keystroke, over presentation: Presentation) {
    if terminal.hasUnansweredKey { flush(showing: presentation) }
    terminal.note(key)
  }

  mutating func noteResize() {
    screenWidth = terminal.size.width
    terminal.noteResize()
    program?.resize(to: terminal.size)
  }

  /// Shows a notice that cannot be spoken, such as that there is no sound.
  mutating func print(_ notice: Utterance) {
    guard terminal.isLive else { return Console.warn(notice.text) }
    unprinted.append(notice)
    braille.say([notice])
  }

  /// Speech goes first, since a slow terminal must not delay it.
  mutating func flush(showing presentation: Presentation) {
    speak(under: presentation)
    let said = exchange(&unprinted, with: [])
    announcer.record(said)
    terminal.show(said, of: presentation)
    if terminal.isLive { braille.show(presentation, isSpeaking: announcer.isSpeaking) }
  }

  mutating func speak(under presentation: Presentation) {
    if announcer.isAudible, unspoken.contains(where: { !$0.runs.isEmpty }) { program?.hushInnerSpeakboards() }
    // The announcement that speech is now off is still spoken.
    let isSpeechOn = presentation.environment.settings.speech == .on
    announcer.speak(exchange(&unspoken, with: []), evenIfMuted: exchange(&wasSpeechOn, with: isSpeechOn))
  }
}
