import SpeakboardEditing
import SpeakboardNarration

/// Where the program around a session sends what comes of it: speech, print, the clipboard and other threads.
package protocol Outputs {
  var conditions: Conditions { get }

  /// Speaks and prints the utterances, after any that were given before.
  mutating func say(_ utterances: [Utterance])
  /// Cuts off speech. During reading on, returns the offset of the word that was being heard.
  mutating func stopSpeech() -> Int?
  mutating func observe(_ events: [InputEvent])
  mutating func copy(_ text: String)
  /// Sends a key to the program in the terminal.
  mutating func type(_ key: Keystroke)
  /// Follows a change of settings.
  mutating func adopt(_ vocabulary: Vocabulary)
  /// The user has chosen a voice, so one that has failed gets another try.
  mutating func retryVoice()
  /// Runs a job, here or on another thread. If the job outlasts this call, its end must lead to `Driver.advance`.
  mutating func run(_ job: Job, isAwaited: Bool)
}

extension Outputs {
  package func retryVoice() {}
}
