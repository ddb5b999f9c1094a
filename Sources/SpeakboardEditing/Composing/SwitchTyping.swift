import SpeakboardNarration
import SpeakboardText

/// Writes the keys of a keyboard that saves presses. Each key is an undo step of its own.
///
/// A full stop brings a space and a capital, which later keys may show to be wrong, as in example.org. They are then
/// taken back, which leaves exactly the keys that the user chose.
package struct SwitchTyping: Sendable {
  /// How many keys Undo or Erase can go back, and still find the run that they were in.
  private static let mostRuns = 64

  /// The run as it was after each of the last keys.
  private var runs: [KeyRun] = []

  /// Where the user has erased a space, so that none is added there again, as in 3.x.
  private var erasedSpace: Int?

  package init() {}

  /// Returns nil for an input that is to go on unchanged.
  package mutating func handle(_ input: Input, at target: TypingTarget) -> CompositionResult? {
    if case .text(let key, .onScreen) = input {
      return target.isProse ? type(key, at: target) : Self.writing(Rewrite(old: "", new: key))
    }
    guard target.isProse else { return nil }
    if input == .command(.backspace), AutoSpacing(target: target).followsSpace { erasedSpace = target.text.caret - 1 }
    if let ending = AutoSpacing(target: target).endingText(with: input) { return ending }
    guard input.endsWord else { return nil }
    let old = run(at: target)
    guard old.written != old.keyed, !old.endsInAddedSpace else { return nil }
    guard target.addresses.isWhole(old.keyed, before: nil) else { return nil }
    return CompositionResult(inputs: [.rewrite(Rewrite(old: old.written, new: old.keyed)), input])
  }

  package mutating func choose(_ word: String, at target: TypingTarget) -> CompositionResult {
    var plain = target.completion(word, isSpaced: true)
    if target.isProse, let spaced = afterNumber(plain.new, at: target) { plain = spaced }
    let old = run(at: target)
    guard target.isProse, old.written.hasSuffix(plain.old) else { return Self.writing(plain) }
    var new = old
    if old.isJoined {
      // The guess was wrong, so the word starts a sentence after all.
      let hadCapital = old.spaced.suffix(plain.old.count).first?.isUppercase == true
      new.isJoined = false
      new.keyed.removeLast(plain.old.count)
      new.add(word, as: Rewrite(old: plain.old, new: hadCapital ? plain.new.withCapital : plain.new))
      return write(new, over: old, usually: plain)
    }
    if plain.old.isEmpty, !Self.continues(old, with: word) { new = KeyRun(start: target.text.caret) }
    let replaced = new
    new.keyed.removeLast(min(plain.old.count, new.keyed.count))
    new.add(target.word.startsSentence ? word.withSmallInitial : word, as: plain)
    return write(new, over: replaced, usually: plain)
  }

  private mutating func type(_ key: String, at target: TypingTarget) -> CompositionResult {
    var old = run(at: target)
    let spacing = AutoSpacing(target: target)
    if key == " ", spacing.followsSpace {
      remember(KeyRun(keyed: " ", spaced: " ", start: target.text.caret - 1))
      return .saying(.character(" "))
    }
    var plain = afterNumber(key, at: target) ?? spacing.onKeyboard(key, followsAddedSpace: old.endsInAddedSpace)
    if !Self.continues(old, with: key) || !old.written.hasSuffix(plain.old) {
      old = KeyRun(keyed: "", spaced: plain.old, start: target.text.selection.range.lowerBound - plain.old.utf8.count)
    }
    var new = old
    if key.allSatisfy(\.isWordPart) {
      new.add(target.word.startsSentence && target.word.typed.isEmpty ? key.withSmallInitial : key, as: plain)
      new.isJoined = target.addresses.isLikely(new.keyed)
      return write(new, over: old, usually: plain)
    }
    let goesOnWithWord = key.allSatisfy { $0.isApostrophe || Marks.hyphens.contains($0) }
    let endsAddress = plain.old.isEmpty && !goesOnWithWord && target.addresses.isWhole(old.keyed, before: key.only)
    if old.isJoined || endsAddress { new.join() }
    new.add(key, as: plain)
    if Addresses.isBegun(by: new.keyed) {
      new.join()
      plain = Rewrite(old: "", new: key)
    }
    new.spaced = Initials(conventions: target.text.buffer.conventions).closedUp(new)
    let result = write(new, over: old, usually: plain)
    if key == " " { remember(KeyRun(keyed: " ", spaced: " ", start: new.start + new.written.utf8.count - 1)) }
    return result
  }

  private func afterNumber(_ letters: String, at target: TypingTarget) -> Rewrite? {
    target.text.caret == erasedSpace ? nil : AutoSpacing(target: target).afterNumber(letters)
  }

  /// An added space can turn out to be wrong only after a full stop, or after the colon that two slashes follow.
  private static func continues(_ run: KeyRun, with key: String) -> Bool {
    if run.keyed.hasSuffix(":/") || run.keyed.last == ":" { return key == "/" }
    return !run.endsInAddedSpace || run.keyed.last == "." || key == "." || key == ":"
  }

  private static func writing(_ rewrite: Rewrite) -> CompositionResult {
    CompositionResult(inputs: [.rewrite(rewrite)])
  }

  /// Where more has changed than the key itself accounts for, the whole run is written again, and so is said.
  private mutating func write(_ new: KeyRun, over old: KeyRun, usually plain: Rewrite) -> CompositionResult {
    remember(new)
    let isPlain = old.written.dropLast(plain.old.count) + plain.new == new.written
    return Self.writing(isPlain ? plain : Rewrite(old: old.written, new: new.written))
  }

  private func run(at target: TypingTarget) -> KeyRun {
    runs.last { $0.endsAtCaret(of: target.text) } ?? KeyRun(start: target.text.selection.range.lowerBound)
  }

  private mutating func remember(_ run: KeyRun) { runs = runs.suffix(Self.mostRuns - 1) + [run] }
}

extension Input {
  /// Whether the word before the caret is complete when this input comes.
  fileprivate var endsWord: Bool {
    AutoSpacing.returns.contains(self) || AutoSpacing.leavings.contains(self) || self == .command(.quit)
  }
}
