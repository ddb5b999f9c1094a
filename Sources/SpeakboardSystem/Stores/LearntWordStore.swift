import Foundation
import SpeakboardCore

/// Keeps what is learnt of the user's writing.
///
/// Words are written as soon as they are learnt, on another thread so that no key waits. An editor that kept them until
/// its end would bring back a word that another editor had forgotten meanwhile.
package final class LearntWordStore: Sendable {
  private struct Stored: Codable {
    var format = LearntWordStore.format
    var words: [String: Int]
    var pairs: [String: Int]
    var conversions: [String: Int]
  }

  private struct Memory {
    /// Nil until the first prediction. The stamp is nil where there is no file.
    var copyOfFile: (learnt: LearntWords, stamp: DiskStamp?)?
    /// Learnt since the last try to write the file.
    var fresh = LearntWords()
    /// On its way to the file. It stays here if the file cannot be written.
    var outgoing = LearntWords()
    /// These are not learnt again in this run, since they may stand in a text that has yet to be saved.
    var forgotten: [String] = []
  }

  private static let format = 1

  private let file: StoredJSON
  private let memory = Locked(Memory())
  /// Every change to the file is made on this queue.
  private let writer = DispatchQueue(label: "learnt words")

  /// The words in the file, which is read again if another editor has changed it, and then those that it lacks.
  package var parts: [LearntWords] {
    memory.withLock { memory in
      let stamp = DiskStamp(of: file.path)
      var copy = memory.copyOfFile ?? (read() ?? LearntWords(), stamp)
      if copy.stamp != stamp { copy = (read() ?? LearntWords(), stamp) }
      memory.copyOfFile = copy
      return [copy.learnt, memory.outgoing, memory.fresh]
    }
  }

  package init(in folders: UserFolders) {
    file = StoredJSON(path: folders.state + "/learnt-words.json", format: Self.format)
  }

  package func add(_ learnt: LearntWords) {
    memory.withLock { memory in
      memory.fresh.add(learnt)
      for word in memory.forgotten { memory.fresh.remove(word) }
    }
    // What fails here is tried again by `save`, which tells of the failure.
    writer.async { try? self.writeWhatIsNew() }
  }

  /// Waits until all that was learnt is in the file.
  package func save() throws(IOError) { try inTurn(writeWhatIsNew) }

  package func forget(_ word: String) throws(IOError) {
    try inTurn { () throws(IOError) in
      memory.withLock { memory in
        memory.forgotten.append(word)
        memory.fresh.remove(word)
        memory.outgoing.remove(word)
      }
      try FolderLock.holding(file.path.parentFolder) { () throws(IOError) in
        guard var all = read(), all.holds(word) else { return }
        all.remove(word)
        try write(all)
        let stamp = DiskStamp(of: file.path)
        memory.withLock { $0.copyOfFile = (all, stamp) }
      }
    }
  }

  package func erase() throws(IOError) {
    try inTurn { () throws(IOError) in
      memory.withLock { $0 = Memory() }
      if unlink(file.path.systemPath) != 0, errno != ENOENT { throw IOError(errno: errno) }
    }
  }

  private func inTurn(_ change: () throws(IOError) -> Void) throws(IOError) {
    try writer.sync { Result(catching: change) }.get()
  }

  /// Adds to what the file holds now, since another editor may have written it meanwhile.
  private func writeWhatIsNew() throws(IOError) {
    let new = memory.withLock { memory in
      memory.outgoing.add(exchange(&memory.fresh, with: LearntWords()))
      return memory.outgoing
    }
    guard new != LearntWords() else { return }
    try FolderLock.holding(file.path.parentFolder) { () throws(IOError) in
      guard var all = file.isEmpty ? LearntWords() : read() else {
        throw IOError(.phrase(file.isNewer ? .newerFormat : .wordsDamaged))
      }
      all.add(new)
      // A failure is ignored, or else a read-only home folder would make every prompt end with a complaint.
      guard (try? write(all)) != nil else { return }
      let stamp = DiskStamp(of: file.path)
      memory.withLock { memory in
        memory.copyOfFile = (all, stamp)
        memory.outgoing = LearntWords()
      }
    }
  }

  private func write(_ all: LearntWords) throws(IOError) {
    try file.write(Stored(words: all.words.counts, pairs: all.pairs.counts, conversions: all.conversions.counts))
  }

  private func read() -> LearntWords? {
    guard let stored = file.read(Stored.self) else { return nil }
    var learnt = LearntWords()
    learnt.words = WordCounts(stored.words)
    learnt.pairs = WordCounts(stored.pairs)
    learnt.conversions = WordCounts(stored.conversions)
    return learnt
  }
}
