import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// What a key has done to the line that the cursor is in.
struct LineAnswer {
  let key: Keystroke
  let old: CursorLine
  let new: CursorLine

  private var isRewritten: Bool { old.id == new.id && old.text != new.text }

  /// Announces the text that the key deleted, if it did no more than delete.
  var removal: Event? {
    guard old.id == new.id, !key.isVertical, let removed = removedText, !removed.isEmpty else { return nil }
    return TextEditor.deletion(of: removed)
  }

  /// What completion or a paste has put in.
  var addition: Event? {
    guard isRewritten, !key.isVertical else { return nil }
    guard new.before.hasPrefix(old.before), new.before != old.before else { return nil }
    let added = String(new.before.dropFirst(old.before.count))
    return .say(.excerpt(added.allSatisfy(\.isBlank) ? added : added.trimmed), isEdit: true)
  }

  /// Announces the line as it is now or, for a command recalled from history, only what follows the prompt.
  /// Where Tab goes from one completion to the next, it announces the word.
  func replacement(after prompt: String) -> [Event]? {
    guard isRewritten else { return nil }
    let words = new.before.split(separator: " ")
    if key.code == .named(.tab), let word = words.last, words.dropLast() == old.before.split(separator: " ").dropLast()
    {
      return [.say(.text(String(word)))]
    }
    let isHistory = key.isVertical && new.before.hasPrefix(prompt)
    let line = isHistory ? (new.before + new.after).dropFirst(prompt.count) : new.text[...]
    return [.say(.text(Borders.removed(from: String(line))))]
  }

  /// Announces a key typed into readline's history search, and the match if that has changed.
  /// The query stands before a quotation mark and a colon, and the match after them.
  var search: [Event]? {
    guard isRewritten, !key.isVertical else { return nil }
    guard let was = old.text.firstRange(of: "':"), let now = new.text.firstRange(of: "':") else {
      return nil
    }
    let typed = key.typed.map { String($0) } ?? ""
    guard new.text[..<now.lowerBound] == old.text[..<was.lowerBound] + typed else { return nil }
    let match = new.text[now.upperBound...].trimmed
    let echo = typed.map { Event.say(.character($0), isEdit: true) }
    return match == old.text[was.upperBound...].trimmed ? echo : echo + [.say(.text(match))]
  }

  /// The character, word or line that the cursor has reached.
  var arrival: Event? {
    if old.id != new.id || old.text != new.text { return .say(.text(Borders.removed(from: new.text))) }
    guard old.before != new.before else { return nil }
    if takesSuggestion { return .say(.excerpt(String(new.before.dropFirst(old.before.count))), isEdit: true) }
    guard let character = new.after.first else { return .say(.end) }
    let isStep = abs(new.before.count - old.before.count) == 1 && key.modifiers.isEmpty
    guard !isStep, !key.goesToEdge else { return .say(.character(character)) }
    let buffer = TextBuffer(new.before + new.after)
    let word = buffer.wordUnit(at: new.before.utf8.count)
    return .say(word.isEmpty ? .character(character) : .text(buffer.string(in: word)))
  }

  /// Whether the key has accepted a completion that the shell was already showing, so that only the cursor moved.
  private var takesSuggestion: Bool {
    let crossed = new.before.count - old.before.count
    if key == Keystroke(.named(.tab)) { return crossed > 0 }
    return key == Keystroke(.named(.right)) && crossed > 1 && new.after.isEmpty
  }

  private var removedText: String? {
    guard old.before.hasPrefix(new.before) else { return nil }
    let crossed = String(old.before.dropFirst(new.before.count))
    // Backspace has deleted what the cursor crossed, whatever the screen shows there.
    // A field fills the place with a blank of its own, and vi leaves the character there for a while.
    if key.code == .named(.backspace), !crossed.isEmpty { return crossed }
    let rest = crossed + old.after
    guard old.text != new.text else { return nil }
    if rest.hasSuffix(new.after) { return String(rest.dropLast(new.after.count)) }
    return rest.hasPrefix(new.after) ? String(rest.dropFirst(new.after.count)) : nil
  }
}

extension Keystroke {
  /// The key goes to another line, or through a shell's history.
  var isVertical: Bool {
    switch code {
    case .named(.up), .named(.down), .named(.pageup), .named(.pagedown): true
    case .character("p"), .character("n"): modifiers == .control
    default: false
    }
  }

  /// The key goes from one item to another.
  var isMove: Bool {
    let moves: [Named] = [.left, .right, .home, .end, .tab]
    return isVertical || moves.contains { code == .named($0) } || typed == "j" || typed == "k"
  }

  var isEnter: Bool { code == .named(.enter) }

  fileprivate var goesToEdge: Bool {
    switch code {
    case .named(.home), .named(.end): true
    case .character("a"), .character("e"): modifiers == .control
    default: false
    }
  }
}
