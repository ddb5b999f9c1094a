/// Six-key braille: dots make a cell, and cells make a word, which is translated whole.
struct BrailleInput: Sendable {
  private static let dotKeys = Array("fdsjkl")
  /// Earlier words are translated along with this one, since a capitals or italic passage spans words.
  private static let contextWords = 40

  var surroundings: Surroundings = Surroundings()
  private var dots: UInt32 = 0
  private var held: Set<Character> = []
  private var word = ""
  private var earlierWords: [(cells: String, text: String)] = []

  /// Why cells could not become text, which is better heard before any are typed.
  static func refusal(in environment: Environment) -> Refusal? {
    do {
      _ = try environment.services.braille?.text(for: "", table: environment.settings.brailleTable)
      return nil
    } catch {
      return error
    }
  }

  mutating func type(_ text: String, in environment: Environment) -> Reaction? {
    if text == " " { return press(.insert(" "), in: environment) }
    guard let key = text.lowercased().only, let index = Self.dotKeys.firstIndex(of: key) else {
      return Reaction(events: [.refuse(.notADot)])
    }
    held.insert(key)
    return press(.brailleDot(index + 1), in: environment)
  }

  /// Nil for a key that is not braille's to handle.
  mutating func press(_ action: KeyAction, in environment: Environment) -> Reaction? {
    if Self.isCellKey(action), let refusal = Self.refusal(in: environment) {
      return Reaction(events: [.refuse(refusal)])
    }
    switch action {
    case .brailleDot(let dot) where (1...6).contains(dot):
      dots |= 1 << (dot - 1)
      return Reaction(events: [.sound(.entry, meaning: .number(dot))])
    case .insert(" "):
      if dots != 0 { return endCell() }
      if word.isEmpty { return Reaction(inputs: [.text(" ", .onScreen)]) }
      // Letters that are added inside a word must not split it.
      return endWord(followedBy: surroundings.isInsideWord ? "" : " ", in: environment)
    case .deleteBackward where dots != 0 || !word.isEmpty:
      let removed = dots != 0 ? Self.cell(dots) : word.removeLast()
      dots = 0
      return Reaction(events: [.say(.phrase(.deleted, ["text": Self.content(of: removed)]), cue: .deletion)])
    case .deleteBackward:
      // The word becomes cells again, since a cell added to it means something else by itself.
      guard let last = earlierWords.popLast() else { return nil }
      word = last.cells
      return Reaction(events: [.say(.character(" "), cue: .deletion)], inputs: [.retract(last.text + " ")])
    default: return nil
    }
  }

  /// Where the terminal reports releases, a chord ends when its last key comes up.
  mutating func release(_ key: Character) -> Reaction {
    guard held.remove(key) != nil, held.isEmpty, dots != 0 else { return Reaction() }
    return endCell()
  }

  mutating func endWord(followedBy suffix: String, in environment: Environment) -> Reaction {
    if dots != 0 { _ = endCell() }
    defer { if suffix.isEmpty { earlierWords = [] } }
    guard !word.isEmpty else { return Reaction() }
    do {
      let text = try translation(between: suffix.isEmpty ? surroundings : surroundings.withoutAfter, in: environment)
      defer { word = "" }
      guard !text.isEmpty else { return Reaction(events: [.refuse(.noText)]) }
      earlierWords = earlierWords.suffix(Self.contextWords) + [(word, text)]
      return Reaction(inputs: [.text(text + suffix, .onScreen)])
    } catch {
      return Reaction(events: [.refuse(error)])
    }
  }

  /// What ending the word now would write. Nil if that is nothing.
  func draft(in environment: Environment) -> String? {
    guard dots != 0 || !word.isEmpty else { return nil }
    var ended = self
    guard case .text(let text, _) = ended.endWord(followedBy: "", in: environment).inputs.first else { return nil }
    return text
  }

  private func translation(between letters: Surroundings, in environment: Environment) throws(Refusal) -> String {
    guard let translator = environment.services.braille else { throw Refusal(.phrase(.notHere)) }
    let table = environment.settings.brailleTable
    if !letters.isEmpty, let text = try translator.text(for: word, between: letters, table: table) { return text }
    let context = earlierWords.map { $0.cells + "\u{2800}" }.joined()
    let before = try translator.text(for: context, table: table)
    let whole = try translator.text(for: context + word, table: table)
    var text = String(whole.dropFirst(before.count))
    if !whole.hasPrefix(before) { text = try translator.text(for: word, table: table) }
    // liblouis does not carry a capitals passage past its first letter.
    let passage = context.split(separator: "⠠⠄", omittingEmptySubsequences: false).last ?? ""
    return (passage + word).contains("⠠⠠⠠") ? text.uppercased() : text
  }

  private mutating func endCell() -> Reaction {
    let cell = Self.cell(dots)
    let isNumber = word.contains("⠼")
    word.append(cell)
    dots = 0
    held = []
    return Reaction(events: [.say(Self.content(of: cell, isNumber: isNumber))])
  }

  private static func isCellKey(_ action: KeyAction) -> Bool {
    if case .brailleDot = action { true } else { action == .insert(" ") }
  }

  private static func cell(_ dots: UInt32) -> Character { Character(Unicode.Scalar(0x2800 + dots) ?? " ") }

  /// The cell's letter, digit or sign, or else its dots. What it finally means depends on the whole word.
  private static func content(of cell: Character, isNumber: Bool = false) -> Content {
    if cell == "⠠" { return .phrase(.capitalSign) }
    if cell == "⠼" { return .phrase(.numberSign) }
    let meanings = zip("⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", isNumber ? "1234567890" : "abcdefghijklmnopqrstuvwxyz")
    if let meaning = meanings.first(where: { $0.0 == cell }) { return .character(meaning.1) }
    let bits = (cell.unicodeScalars.first?.value ?? 0) - 0x2800
    let dots = (1...6).filter { bits & (1 << ($0 - 1)) != 0 }
    return .phrase(.dots, ["count": .number(dots.count), "dots": .name(dots.map(String.init).joined(separator: " "))])
  }
}
