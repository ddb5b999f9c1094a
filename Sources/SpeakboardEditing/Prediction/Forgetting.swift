import SpeakboardNarration
import SpeakboardText

/// Forgets one learnt word, and tells the user whether it will still be offered.
package struct Forgetting {
  private let word: String
  private let target: TypingTarget
  /// The word is known to stand in an open text, so there is no need to search.
  private let isAtCaret: Bool

  /// The word was learnt, and nothing else offers it.
  var endsOffers: Bool { outcome == .wordForgotten }

  package var events: [Event] {
    let outcome = outcome
    let arguments = ["word": Content.choice(word)]
    guard outcome != .wordNotLearnt else { return [.refuse(outcome, arguments)] }
    return [.say(outcome, arguments, cue: .deletion), .request(.store(.forgettingWord(word)))]
  }

  private var outcome: Phrase {
    let learnt = target.environment.services.learntWords?() ?? []
    guard learnt.contains(where: { $0.holds(word) }) else { return .wordNotLearnt }
    if [word, word.lowercased()].contains(where: { target.table.spelling(of: $0) != nil }) { return .wordStillListed }
    return isAtCaret || isInOpenText ? .wordStillInText : .wordForgotten
  }

  private var isInOpenText: Bool {
    Set([word, word.lowercased()]).contains { spelling in
      var whole = target.word
      whole.typed = spelling
      let found = WordEvidence(about: whole, in: [target.text] + target.others).words
      return found.keys.contains { $0.lowercased() == word.lowercased() }
    }
  }

  init(offered word: String, at target: TypingTarget) {
    self.word = word
    self.target = target
    isAtCaret = false
  }

  /// For the word at the caret. After a space that is the word before, since a chosen word comes with its space.
  package init?(at target: TypingTarget) {
    let buffer = target.text.buffer
    let caret = target.text.caret
    var range = buffer.word(at: caret)
    if range.isEmpty, buffer.character(before: caret) == " " { range = buffer.word(at: caret - 1) }
    guard !range.isEmpty else { return nil }
    word = buffer.string(in: range)
    self.target = target
    isAtCaret = true
  }
}
