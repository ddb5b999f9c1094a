/// Learns the words that the user types. It reads them from the text a little later, when slips have been mended.
struct LearningLayer: Layer {
  /// In bytes. So much waits at most.
  private static let longestRun = 400

  /// Where the text that has been typed, and not yet learnt, starts. It ends at the caret.
  private var start: Int?

  mutating func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    switch message {
    case .learn(let learnt): return stage.isLearning ? [.request(.store(.learnt(learnt)))] : []
    case .input(.command(.forgetWords, _)):
      start = nil
      let forgetting: [Event] = [.say(.wordsForgotten), .request(.store(.forgetting))]
      return [.open(Question(.phrase(.forgetQuestion), yes: forgetting, no: [.say(.cancelled)]))]
    case .input(.text(let typed, let source)) where source != .pasted:
      beginRun(with: typed, on: stage)
      return nil
    case .input(.rewrite(let rewrite)):
      beginRun(with: rewrite.new, on: stage)
      return nil
    case .input(.retract): return nil
    case .input(.command(.backspace, _)), .input(.command(.deleteWord, _)), .input(.command(.undo, _)): return nil
    case .input(.command(let command, _)) where command.group == .reading && command != .readOn: return nil
    case .input, .focusField, .open, .document, .documents:
      guard start != nil else { return nil }
      return learn(upTo: Self.leavesWord(message) ? stage.surface.text.caret : Self.wordStart(on: stage), on: stage)
        + [.send(message)]
    default: return nil
    }
  }

  mutating func conclude(after events: [Event], on stage: inout Stage) -> [Event] {
    guard let begun = start else { return [] }
    let caret = stage.surface.text.caret
    if caret < begun { start = Self.wordStart(on: stage) }
    guard caret - begun > Self.longestRun else { return [] }
    let end = Self.wordStart(on: stage)
    defer { start = end }
    return learn(upTo: end, on: stage)
  }

  /// What stands before the caret may have been pasted, so it counts only if a letter is added to it.
  private mutating func beginRun(with typed: String, on stage: Stage) {
    guard start == nil, stage.isLearning else { return }
    start = typed.first?.isWordPart == true ? Self.wordStart(on: stage) : stage.surface.text.selection.range.lowerBound
  }

  private mutating func learn(upTo end: Int, on stage: Stage) -> [Event] {
    guard let begun = start.take(), begun < end, end - begun < 2 * Self.longestRun else { return [] }
    let buffer = stage.surface.text.buffer
    // The rest of a word that was typed into is part of it.
    let isInWord = buffer.character(before: end)?.isBlank == false
    let wordEnd = buffer.skip(from: end, upTo: end + WordAtCaret.longestWord) { isInWord && !$0.isBlank }
    return [.send(.learn(LearntWords(from: buffer.string(in: begun..<wordEnd))))]
  }

  private static func wordStart(on stage: Stage) -> Int {
    let text = stage.surface.text
    return WordAtCaret.startOfUnbroken(before: text.selection.range.lowerBound, in: text.buffer)
  }

  /// Whether the last word can be taken as finished.
  private static func leavesWord(_ message: Message) -> Bool {
    if case .input(.action(let action)) = message { return action != .cancel }
    return [.enter, .tab, .save, .saveAs, .quit, .close].contains(message.command)
  }
}
