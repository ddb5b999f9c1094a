import SpeakboardNarration
import SpeakboardText

/// Forgets one learnt word, and tells the user whether it will still be offered.
package struct Forgetting {
  private let word: String
  private let outcome: Phrase

  /// The word was learnt, and nothing else offers it.
  var endsOffers: Bool { outcome == .wordForgotten }

  package var events: [Event] {
    let arguments = ["word": Content.choice(word)]
    guard outcome != .wordNotLearnt else { return [.refuse(outcome, arguments)] }
    return [.say(outcome, arguments, cue: .deletion), .request(.store(.forgettingWord(word)))]
  }

  /// With `isAtCaret`, the word is known to stand in an open text, so there is no need to search.
  private static func outcome(for word: String, at target: TypingTarget, isAtCaret: Bool) -> Phrase {
    let learnt = target.environment.services.learntWords?() ?? []
    guard learnt.contains(where: { $0.holds(word) }) else { return .wordNotLearnt }
    if [word, word.lowercased()].contains(where: { target.table.spelling(of: $0) != nil }) { return .wordStillListed }
    return isAtCaret || isInOpenText(word, at: target) ? .wordStillInText : .wordForgotten
  }

  private static func isInOpenText(_ word: String, at target: TypingTarget) -> Bool {
    Set([word, word.lowercased()]).contains { spelling in
      var whole = target.word
      whole.typed = spelling
      let found = WordEvidence(about: whole, in: [target.text] + target.others).words
      return found.keys.contains { $0.lowercased() == word.lowercased() }
    }
  }

  init(offered word: String, at target: TypingTarget) {
    self.word = word
    outcome = Self.outcome(for: word, at: target, isAtCaret: false)
  }

  /// For the word at the caret. After a space that is the word before, since a chosen word comes with its space.
  package init?(at target: TypingTarget) {
    let buffer = target.text.buffer
    let caret = target.text.caret
    var range = buffer.word(at: caret)
    if range.isEmpty, buffer.character(before: caret) == " " { range = buffer.word(at: caret - 1) }
    guard !range.isEmpty else { return nil }
    word = buffer.string(in: range)
    outcome = Self.outcome(for: word, at: target, isAtCaret: true)
  }
}
