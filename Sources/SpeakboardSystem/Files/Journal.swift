import Foundation
import SpeakboardCore

/// Keeps every unsaved edit on disk. Each editor of a file holds the lock on a journal of its own.
///
/// Beside the journal lies a copy of the text that it starts from, in case the file changes before it is recovered.
package final class Journal {
  /// What an earlier editor left.
  package enum Remains {
    case nothing
    /// The journal carries on from these edits.
    case edits(TextBuffer)
    case editsToOlderFile(TextBuffer)
    case unreadable(keptAt: String)
  }

  private static let slots = 32
  /// A larger text is copied in the background, so that the first key does not wait.
  private static let largestPromptCopy = 1 << 20

  package let hasOtherEditor: Bool
  /// Differs between the editors of one file.
  package let tag: String
  private let stem: String
  private let identity: String
  private let file: Descriptor
  private let copying = DispatchGroup()
  private var base: TextBuffer
  private var baseChecksum: Checksum
  private var length = 0
  /// Records that a full disk has not taken yet.
  private var unwritten: [UInt8] = []

  /// Takes a journal that has edits to recover, if there is one, and otherwise the first that is free.
  package init(for identity: String, text: TextBuffer, in folders: UserFolders) throws(Refusal) {
    let folder = folders.state + "/journals"
    try SafeWrite.makeFolder(folder)
    let name = Checksum(identity).text
    var (chosen, isShared): ((file: Descriptor, tag: String)?, Bool) = (nil, false)
    for slot in 1...Self.slots {
      let path = "\(folder)/\(name)-\(slot).journal"
      guard chosen == nil || access(path, F_OK) == 0 else { continue }
      let file = try Descriptor(path: path, flags: O_RDWR | O_CREAT)
      guard flock(file.number, LOCK_EX | LOCK_NB) == 0 else {
        isShared = true
        continue
      }
      // With no links left, its owner removed it just before we took the lock.
      guard file.status.st_nlink > 0 else { continue }
      if let earlier = chosen {
        guard earlier.file.status.st_size == 0, file.status.st_size > 0 else { continue }
        unlink("\(folder)/\(earlier.tag).journal")
      }
      chosen = (file, "\(name)-\(slot)")
    }
    guard let chosen else { throw Refusal(.phrase(.secondEditor)) }
    (file, tag, stem, hasOtherEditor) = (chosen.file, chosen.tag, "\(folder)/\(chosen.tag)", isShared)
    (self.identity, base, baseChecksum) = (identity, text, Checksum(text))
  }

  /// Call it once, before any edit.
  package func recover() throws(Refusal) -> Remains {
    let bytes = try file.contents()
    // A header that was cut short has no edit after it.
    guard bytes.count(where: { $0 == 0x0A }) >= 2 else { return .nothing }
    let stored = JournalFormat(bytes)
    let isSameFile = stored?.base == baseChecksum.text
    let start = isSameFile ? base : storedCopy().flatMap { Checksum($0).text == stored?.base ? $0 : nil }
    guard let stored, let text = start.flatMap(stored.replay) else {
      let kept = "\(stem)-\(Checksum(TextBuffer(bytes: bytes[...])).text).unreadable"
      try SafeWrite.write([bytes[...]], to: kept)
      rename(stem + ".base", kept + ".base")
      restart(from: base)
      return .unreadable(keptAt: kept)
    }
    guard !stored.changes.isEmpty, Checksum(text) != baseChecksum else {
      restart(from: base)
      return .nothing
    }
    guard isSameFile else { return .editsToOlderFile(text) }
    length = stored.length
    ftruncate(file.number, length)
    if access(stem + ".base", F_OK) != 0 { copyBase() }
    return .edits(text)
  }

  /// After a failure, the next call writes these changes too.
  package func append(_ changes: [Change]) throws(Refusal) {
    if length == 0, unwritten.isEmpty {
      ftruncate(file.number, 0)
      copyBase()
      unwritten = JournalFormat.header(base: baseChecksum, path: identity)
    }
    unwritten += changes.flatMap(JournalFormat.record)
    try file.write(unwritten[...], at: length)
    length += unwritten.count
    unwritten = []
  }

  /// Returns once the journal alone could rebuild the text.
  package func waitForCopy() { copying.wait() }

  /// Forgets the edits, because `text` is now on disk.
  package func restart(from text: TextBuffer) {
    waitForCopy()
    ftruncate(file.number, 0)
    unlink(stem + ".base")
    (base, baseChecksum, length, unwritten) = (text, Checksum(text), 0, [])
  }

  package func remove() {
    waitForCopy()
    for suffix in [".journal", ".base"] { unlink(stem + suffix) }
  }

  private func storedCopy() -> TextBuffer? {
    (try? Descriptor(path: stem + ".base", flags: O_RDONLY).contents()).map { TextBuffer(bytes: $0[...]) }
  }

  private func copyBase() {
    let copy = { @Sendable [base, path = stem + ".base"] in
      do {
        let file = try Descriptor(path: path, flags: O_WRONLY | O_CREAT | O_TRUNC)
        for slice in base.slices(in: base.whole) { try file.write(slice) }
      } catch {
        // On a full disk the room is better spent on the edits.
        unlink(path)
      }
    }
    base.count <= Self.largestPromptCopy ? copy() : DispatchQueue.global().async(group: copying, execute: copy)
  }
}
