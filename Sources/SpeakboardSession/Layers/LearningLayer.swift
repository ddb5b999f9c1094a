import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Learns words, once the text that they were typed into is saved or submitted, and erases them on request.
struct LearningLayer: Layer {
  static func learn(_ learnt: LearntWords, on state: SessionState) -> [Event] {
    state.isLearning ? [.request(.store(.learnt(learnt)))] : []
  }

  /// The user's choices of Japanese conversion stay with the text, and are learnt only when it is saved.
  static func note(conversions: [String: Int], on state: inout SessionState) {
    guard state.isLearning, state.dialog == nil else { return }
    state.surface.text.typed.conversions.merge(conversions, uniquingKeysWith: +)
  }

  func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    if message.command == .forgetWord, state.dialog == nil { return forgetWordAtCaret(on: state) }
    guard message.command == .forgetWords else { return nil }
    state.surface.text.typed = TypedText()
    let forgetting: [Event] = [.say(.wordsForgotten), .request(.store(.forgetting))]
    return [.open(Question(.phrase(.forgetQuestion), yes: forgetting, no: [.say(.cancelled)]))]
  }

  private func forgetWordAtCaret(on state: SessionState) -> [Event] {
    guard Secrecy.allowsWords(on: state) else { return [.refuse(.notHere)] }
    return Forgetting(at: state.typingTarget)?.events.disclosing(.key) ?? [.refuse(.noWord)]
  }
}
