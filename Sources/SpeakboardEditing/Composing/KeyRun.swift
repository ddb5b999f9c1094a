import SpeakboardNarration
import SpeakboardText

/// The keys that were chosen since the last word break, and the two ways to write them.
struct KeyRun: Sendable {
  /// Exactly what the user chose.
  var keyed: String = ""
  /// The same, with the spaces and capitals that the keyboard added.
  var spaced: String = ""
  /// The run stands in the text as it was keyed, on a guess that another letter may yet overturn.
  var isJoined: Bool = false
  /// The offset in the text at which the run starts.
  let start: Int

  var written: String { isJoined ? keyed : spaced }
  /// The run ends in a space that the keyboard added.
  var endsInAddedSpace: Bool { written.last == " " && keyed.last != " " }

  func endsAtCaret(of text: Document) -> Bool {
    let end = start + written.utf8.count
    return text.selection.range == end..<end && text.buffer.string(in: start..<end) == written
  }

  /// Takes back the keyboard's spaces and capitals for good.
  mutating func join() {
    spaced = keyed
    isJoined = false
  }

  /// `rewrite` is what `key` comes to with the keyboard's spaces and capitals.
  mutating func add(_ key: String, as rewrite: Rewrite) {
    keyed += key
    spaced = spaced.dropLast(rewrite.old.count) + rewrite.new
  }
}
