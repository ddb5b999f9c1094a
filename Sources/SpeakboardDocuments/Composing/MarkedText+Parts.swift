import Foundation
import SpeakboardCore

/// The small parts that every format has.
extension MarkedText {
  /// The bullets of a list of tasks, and whether each says that its task is done.
  static let boxes: [String: Bool] = ["☐": false, "☒": true, "☑": true]

  mutating func write(_ text: String, as kind: TextMark.Kind) {
    begin(kind)
    write(text)
    end()
  }

  mutating func writeNotice(_ phrase: Phrase) {
    separate(by: .space)
    write(language.text(phrase), as: .notice(phrase))
    separate(by: .space)
  }

  /// Starts a paragraph with a notice of what it is, such as a text box.
  mutating func beginParagraph(named phrase: Phrase) {
    separate(by: .paragraph)
    writeNotice(phrase)
    keepLine()
  }

  /// `descriptions` are those that the picture may have, best first. With none, `notice` is written.
  mutating func writePicture(_ descriptions: [String?], otherwise notice: Phrase = .undescribedPicture) {
    guard let description = descriptions.compactMap({ $0?.trimmed }).first(where: { !$0.isEmpty }) else {
      return writeNotice(notice)
    }
    separate(by: .space)
    write(description, as: .picture)
    separate(by: .space)
  }

  /// A comma or a full stop that ends a formula belongs to the sentence.
  mutating func write(_ formula: Formula, authorsWords: String? = nil) {
    let ending = ",.;".first { formula.parts.last == .symbol($0) }
    let own = Formula.joining(formula.parts.dropLast(ending == nil ? 0 : 1))
    write(own == .empty ? authorsWords ?? "" : own.text, as: .formula(own, authorsWords: authorsWords))
    if let ending { write(String(ending)) }
  }

  /// For a tracked change that only splits or joins paragraphs.
  mutating func writeParagraphChange(_ role: TextMark.Role) { write(" ¶ ", as: .role(role)) }

  mutating func writeComment(_ paragraphs: [String], by author: String?) {
    let name = author?.trimmed ?? ""
    write((name.isEmpty ? "" : name + ": ") + paragraphs.joined(separator: " "), as: .role(.comment))
  }

  /// Starts an item of a list, with its number or else a bullet. `endLine` ends it.
  mutating func beginItem(label: String?, depth: Int) {
    separate(by: .line)
    let indentation = String(repeating: "  ", count: max(depth, 0))
    if label == nil || depth > 0 { writeSigns(indentation + (label == nil ? "-" : "")) }
    if let isDone = label.flatMap({ Self.boxes[$0] }) {
      writeNotice(isDone ? .taskDone : .taskNotDone)
    } else if let label {
      write(label)
    }
    keepLine()
  }

  /// Writes text that is raised or lowered, so that it never joins the number before it.
  mutating func write(_ text: String, isRaised: Bool) {
    let plain = text.trimmed
    let small = SmallType.form(of: plain, isRaised: isRaised)
    // The endings of 1st, 1er and Mme belong to their word, and signs such as ® need no telling.
    let isEnding = isRaised && plain.allSatisfy(\.isLetter) && (plain.count > 1 || plain == "e")
    if isEnding || (small == nil && !plain.contains(where: \.isWordPart)) { return write(text) }
    if text.first?.isBlank == true { separate(by: .space) }
    if let small { write(small) } else { write(plain, as: .role(isRaised ? .raised : .lowered)) }
    if text.last?.isBlank == true { separate(by: .space) }
  }
}
