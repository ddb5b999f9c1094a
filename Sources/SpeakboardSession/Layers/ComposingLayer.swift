import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Offers each key to what is being composed: dead keys, a braille word, a completion or Japanese.
///
/// A key that the composition has no use for ends it first, so nothing that was typed is lost.
struct ComposingLayer: Layer {
  /// Seconds after a letter's echo before words are offered.
  private static let offerPause = 0.6

  private var hasTypedLetter = false
  private var hasChosenWord = false
  private var switchTyping = SwitchTyping()

  func pause(on state: SessionState) -> Double? {
    let isWanted = hasTypedLetter && state.environment.settings.prediction == .on && !state.environment.isScanning
    return isWanted && state.composition == nil ? Self.offerPause : nil
  }

  mutating func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    switch message {
    case .resolvedKey(let resolvedKey): return handle(resolvedKey, on: &state)
    case .input(.command(let command, _))
    where [.complete, .inputMethod].contains(command) && state.surface.showsReview && state.dialog == nil:
      return [.run(.review), .run(command)]
    case .input(.command(.complete, _)): return complete(on: &state)
    case .input(.command(.inputMethod, _)): return switchInputMethod(on: &state)
    case .input(.command(let command, _)) where command.composesJapanese: return [.refuse(.nothingComposed)]
    default: return nil
    }
  }

  private mutating func handle(_ resolvedKey: ResolvedKey, on state: inout SessionState) -> [Event] {
    if let input = resolvedKey.input, resolvedKey.command?.leavesComposition == true { return [.send(.input(input))] }
    hasTypedLetter = resolvedKey.text?.only?.isLetter == true
    if let composition = state.composition {
      if let events = offer(resolvedKey, to: composition, on: &state) { return events }
      if case .release = resolvedKey { return [] }
      if resolvedKey.command != .quit, let refusal = Self.refusal(toFinish: composition, on: state) {
        return Self.keepComposing(composition, after: refusal)
      }
      return state.finishComposing() + [.send(.resolvedKey(resolvedKey))]
    }
    if let begun = Self.composition(begunBy: resolvedKey, on: state),
      let events = offer(resolvedKey, to: begun, on: &state)
    {
      return events
    }
    return pass(resolvedKey, on: state).allEvents
  }

  private static func composition(begunBy resolvedKey: ResolvedKey, on state: SessionState) -> (any Composition)? {
    switch resolvedKey {
    case .deadKey: return DeadKeys()
    case .braille, .brailleKey, .cell: return BrailleInput()
    case .input(.text(let text, let source)):
      guard source != .pasted, let character = text.only else { return nil }
      let isKana = source == .onScreen && state.tools.panel.typesKana && KanaScript(of: character) != nil
      let isRomaji = state.environment.settings.inputMethod == .japanese && Romaji.begins(with: character)
      return (isKana || isRomaji) && state.takesWords ? JapaneseInput() : nil
    default: return nil
    }
  }

  /// Why the field would refuse the composed text, which then stays in the composition to be changed.
  private static func refusal(toFinish composition: any Composition, on state: SessionState) -> Refusal? {
    var finished = composition
    return state.refusal(of: finished.finish(at: state.typingTarget).inputs.first)
  }

  /// Says the refusal, and how to change the composed text. Braille needs no such hint, since Backspace changes cells.
  private static func keepComposing(_ composition: any Composition, after refusal: Refusal) -> [Event] {
    [.refuse(refusal)].disclosing(.text) + (composition.isBraille ? [] : [.say(.changeHint)])
  }

  private mutating func offer(_ resolvedKey: ResolvedKey, to composition: any Composition, on state: inout SessionState)
    -> [Event]?
  {
    var changed = composition
    guard let result = changed.handle(resolvedKey, at: state.typingTarget) else { return nil }
    if let refusal = state.refusal(of: result.inputs.first) { return Self.keepComposing(composition, after: refusal) }
    if case .rewrite(let rewrite) = result.inputs.first { hasChosenWord = rewrite.new.last == " " }
    state.composition = changed.isOver ? nil : changed
    return result.allEvents
  }

  private mutating func pass(_ resolvedKey: ResolvedKey, on state: SessionState) -> CompositionResult {
    let followsChosenWord = exchange(&hasChosenWord, with: false)
    if case .word(let word) = resolvedKey {
      hasChosenWord = true
      return switchTyping.choose(word, at: state.typingTarget)
    }
    guard let input = resolvedKey.input else { return CompositionResult() }
    if state.tools.panel.isForSwitches, state.dialog?.dialog.takesText != false,
      let spaced = switchTyping.handle(input, at: state.typingTarget)
    {
      return spaced
    }
    if followsChosenWord, let spaced = AutoSpacing(target: state.typingTarget).afterChosenWord(input) { return spaced }
    return CompositionResult(inputs: [input])
  }

  private mutating func complete(on state: inout SessionState) -> [Event] {
    guard state.takesWords else { return [.refuse(state.surface.style.isForReading ? .readOnly : .notHere)] }
    guard let completion = Completion(at: state.typingTarget) else { return [.refuse(.noSuggestions)] }
    state.composition = completion
    return [.send(.resolvedKey(.input(.command(.complete))))]
  }

  /// Offers completions of the word being typed.
  mutating func endPause(on state: inout SessionState) -> [Event] {
    guard exchange(&hasTypedLetter, with: false), state.composition == nil, state.takesWords else { return [] }
    let target = state.typingTarget
    // Inside a word, or where a program has not shown the letter, there is nothing to complete.
    guard !target.word.typed.isEmpty, !target.isInsideWord, let completion = Completion(at: target) else { return [] }
    state.composition = completion
    return completion.offer.disclosing(.key)
  }

  /// The input method is not stored, since it is changed many times a day.
  private func switchInputMethod(on state: inout SessionState) -> [Event] {
    guard Secrecy.allowsWords(on: state) else { return [.refuse(.notHere)] }
    let wasJapanese = state.environment.settings.inputMethod == .japanese
    state.environment.settings.inputMethod = wasJapanese ? .none : .japanese
    state.hasSwitchedInputMethod = true
    return [.say(wasJapanese ? .latinInput : .japaneseInput, cue: wasJapanese ? .hidden : .shown)]
  }
}

extension Command {
  /// The command only changes or repeats speech, so a composition stays as it is.
  fileprivate var leavesComposition: Bool {
    [.faster, .slower, .louder, .quieter, .punctuation, .echo, .speech, .repeatLast, .earlier, .later].contains(self)
  }
}
