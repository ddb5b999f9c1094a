/// Offers each key to what is being composed: dead keys, a braille word, a completion or Japanese.
///
/// A key that the composition has no use for ends it first, so nothing that was typed is lost.
struct ComposingLayer: Layer {
  /// Seconds after a letter's echo before words are offered.
  private static let offerPause = 0.6

  private var hasTypedLetter = false
  private var hasChosenWord = false

  func pause(on stage: Stage) -> Double? {
    let isWanted = hasTypedLetter && stage.environment.settings.prediction == .on && !stage.environment.isScanning
    return isWanted && stage.composition == nil ? Self.offerPause : nil
  }

  mutating func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    switch message {
    case .stroke(let stroke): return take(stroke, on: &stage)
    case .input(.command(let command, _))
    where [.complete, .inputMethod].contains(command) && stage.surface.reviewsProgram && stage.dialog == nil:
      return [.run(.review), .run(command)]
    case .input(.command(.complete, _)): return complete(on: &stage)
    case .input(.command(.inputMethod, _)): return switchInputMethod(on: &stage)
    case .input(.command(let command, _)) where command.composesJapanese: return [.refuse(.nothingComposed)]
    case .pauseEnded where pause(on: stage) != nil: return offerWords(on: &stage)
    case .focusField, .show, .open:
      guard stage.composition != nil else { return nil }
      return finish(on: &stage) + [.send(message)]
    default: return nil
    }
  }

  private mutating func take(_ stroke: Stroke, on stage: inout Stage) -> [Event] {
    if let input = stroke.input, stroke.command?.leavesComposition == true { return [.send(.input(input))] }
    hasTypedLetter = stroke.text?.only?.isLetter == true
    if let composition = stage.composition {
      if let events = offer(stroke, to: composition, on: &stage) { return events }
      if case .release = stroke { return [] }
      if stroke.command != .quit, let refusal = Self.refusal(toFinish: composition, on: stage) {
        return Self.keepComposing(composition, after: refusal)
      }
      return finish(on: &stage) + [.send(.stroke(stroke))]
    }
    if let begun = Self.composition(begunBy: stroke, on: stage), let events = offer(stroke, to: begun, on: &stage) {
      return events
    }
    return pass(stroke, on: stage).allEvents
  }

  private static func composition(begunBy stroke: Stroke, on stage: Stage) -> (any Composition)? {
    switch stroke {
    case .deadKey: return DeadKeys()
    case .braille, .brailleKey, .cell: return BrailleInput()
    case .input(.text(let text, let source)):
      guard source != .pasted, let character = text.only else { return nil }
      let isKana = source == .onScreen && stage.tools.panel.typesKana && KanaScript(of: character) != nil
      let isRomaji = stage.environment.settings.inputMethod == .japanese && Romaji.begins(with: character)
      return (isKana || isRomaji) && stage.takesWords ? JapaneseInput() : nil
    default: return nil
    }
  }

  /// What a field would not take stays, to be changed.
  private static func refusal(toFinish composition: any Composition, on stage: Stage) -> Refusal? {
    var finished = composition
    return stage.refusal(of: finished.finish(at: stage.typingSite).inputs.first)
  }

  /// Cells are changed with Backspace, as any text is.
  private static func keepComposing(_ composition: any Composition, after refusal: Refusal) -> [Event] {
    [.refuse(refusal)].disclosing(.text) + (composition is BrailleInput ? [] : [.say(.changeHint)])
  }

  private mutating func offer(_ stroke: Stroke, to composition: any Composition, on stage: inout Stage) -> [Event]? {
    var changed = composition
    guard let reaction = changed.take(stroke, at: stage.typingSite) else { return nil }
    if let refusal = stage.refusal(of: reaction.inputs.first) { return Self.keepComposing(composition, after: refusal) }
    if case .rewrite(let rewrite) = reaction.inputs.first { hasChosenWord = rewrite.new.last == " " }
    stage.composition = changed.isOver ? nil : changed
    return reaction.allEvents
  }

  private func finish(on stage: inout Stage) -> [Event] {
    guard var composition = stage.composition.take() else { return [] }
    return composition.finish(at: stage.typingSite).allEvents
  }

  private mutating func pass(_ stroke: Stroke, on stage: Stage) -> Reaction {
    let followsChosenWord = exchange(&hasChosenWord, with: false)
    if case .word(let word) = stroke {
      hasChosenWord = true
      return Reaction(inputs: [.rewrite(stage.typingSite.completion(word, isSpaced: true))])
    }
    guard let input = stroke.input else { return Reaction() }
    if stage.tools.panel.savesPresses, stage.dialog?.dialog.takesText != false,
      let spaced = AutoSpacing(site: stage.typingSite).onKeyboard(input)
    {
      return spaced
    }
    if followsChosenWord, let spaced = AutoSpacing(site: stage.typingSite).afterChosenWord(input) { return spaced }
    return Reaction(inputs: [input])
  }

  private mutating func complete(on stage: inout Stage) -> [Event] {
    guard stage.takesWords else { return [.refuse(stage.surface.style.isForReading ? .readOnly : .notHere)] }
    guard let completion = Completion(at: stage.typingSite) else { return [.refuse(.noSuggestions)] }
    stage.composition = completion
    return [.send(.stroke(.input(.command(.complete))))]
  }

  private mutating func offerWords(on stage: inout Stage) -> [Event] {
    guard exchange(&hasTypedLetter, with: false), stage.composition == nil, stage.takesWords else { return [] }
    let site = stage.typingSite
    // Inside a word, or where a program has not shown the letter, there is nothing to complete.
    guard !site.word.typed.isEmpty, !site.isInsideWord, let completion = Completion(at: site) else { return [] }
    stage.composition = completion
    return completion.offer.disclosing(.key)
  }

  /// It is not stored, since it is changed many times a day.
  private func switchInputMethod(on stage: inout Stage) -> [Event] {
    guard Secrecy.showsKeys(on: stage) else { return [.refuse(.notHere)] }
    let wasJapanese = stage.environment.settings.inputMethod == .japanese
    stage.environment.settings.inputMethod = wasJapanese ? .none : .japanese
    stage.hasSwitchedInputMethod = true
    return [.say(wasJapanese ? .latinInput : .japaneseInput, cue: wasJapanese ? .hidden : .shown)]
  }
}

extension Command {
  /// It only changes or repeats speech.
  fileprivate var leavesComposition: Bool {
    [.faster, .slower, .louder, .quieter, .punctuation, .echo, .speech, .repeatLast, .earlier, .later].contains(self)
  }
}
