import SpeakboardCore
import SpeakboardHarness

/// A user who makes no mistakes, and writes one paragraph in an empty document, with nothing learnt.
struct Writer {
  private(set) var presses: Int = 0
  private(set) var wordsTaken: Int = 0
  private var session: Session
  private let wanted: [Character]
  /// The keyboard may take the start of a word for a file's ending, and put that right at the next letter.
  private var keyedCount = 0

  private var written: [Character] { Array(session.presentation.focusedText.document.text) }
  /// How many characters are right so far. An automatic space that a mark will take back does not count.
  private var progress: Int { max(zip(written, wanted).prefix { $0 == $1 }.count, keyedCount) }

  init(of paragraph: String, locale: UserLocale, settings: Settings) {
    wanted = Array(paragraph)
    let environment = Environment(Vocabulary(locale: locale, settings: settings))
    session = Session(editing: DocumentOpening(Document(), name: "notes.txt"), environment: environment)
    session.start()
  }

  /// Writes with two switches. A predicted word is taken as soon as it is offered, unless it would save no letter.
  mutating func scan() throws {
    while progress < wanted.count {
      let keys = session.presentation.keyRows.joined().compactMap(\.self)
      let word = keys.first { key in key.isPrediction && isHelpful { $0.press(key) } }
      let place = progress
      let next = try word ?? key(for: wanted[place], among: keys)
      try choose(next)
      if next.action == .insert(String(wanted[place])), !next.isPrediction { keyedCount = place + 1 }
    }
    try check()
  }

  /// On a physical keyboard, waiting after each letter for the words that are offered.
  mutating func type() throws {
    while progress < wanted.count {
      session.speechDidFinish(at: 0)
      let isOffered = !session.advance(to: 1).utterances.isEmpty
      let digits = isOffered ? "12345".map(Keystroke.init(character:)) : []
      let digit = digits.first { digit in isHelpful { $0.handle(digit) } }
      if digit != nil { wordsTaken += 1 }
      try press(digit ?? Keystroke(character: wanted[progress]))
    }
    try check()
  }

  private func isHelpful(_ act: (inout Session) -> Response) -> Bool {
    var trial = self
    _ = act(&trial.session)
    let reached = trial.progress
    guard reached > progress + 1 else { return false }
    if reached == trial.written.count { return true }
    let hasSpareSpace = trial.written.count == reached + 1 && trial.written.last == " "
    return hasSpareSpace && (reached == wanted.count || ".,".contains(wanted[reached]))
  }

  /// The key that writes `character`, or else the Shift or layer key that leads to it.
  private func key(for character: Character, among keys: [Key]) throws -> Key {
    let text = String(character)
    if let own = keys.first(where: { $0.action == .insert(text) && !$0.isPrediction }) { return own }
    let otherCase = KeyAction.insert(character.isUppercase ? text.lowercased() : text.uppercased())
    let needsShift = keys.contains { $0.action == otherCase }
    let leading = keys.first { key in
      guard case .layer = key.action else { return needsShift && key.action == .shift }
      return !needsShift
    }
    guard let leading else { throw HarnessError("no key writes \(text)") }
    return leading
  }

  private mutating func choose(_ key: Key) throws {
    let rows = session.presentation.keyRows
    let row = rows.firstIndex { $0.contains(key) }
    while session.presentation.keyboard?.focus?.row != row { try press(Keystroke(character: " ")) }
    try press(Keystroke(.named(.enter)))
    if let row, rows[row].count == 1 { return }
    while session.focusedKey != key { try press(Keystroke(character: " ")) }
    try press(Keystroke(.named(.enter)))
  }

  private mutating func press(_ key: Keystroke) throws {
    presses += 1
    guard presses < 50 * wanted.count else { throw HarnessError("stuck after \"\(String(written))\"") }
    session.handle(key)
  }

  private func check() throws {
    guard String(written).trimmed == String(wanted) else { throw HarnessError("it wrote \"\(String(written))\"") }
  }
}
