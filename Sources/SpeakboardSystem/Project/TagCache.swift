import SpeakboardCore

/// Remembers what Ctags found in the files of the last project, in memory.
///
/// Tags are kept with a checksum of the text that they came from, and used only for that text. So none can be stale.
final class TagCache: Sendable {
  private struct Known {
    var checksum: Checksum
    var tags: TagList
  }

  private struct State {
    var root: String?
    var files: [String: Known] = [:]
  }

  /// One run of Ctags gets files until they make up this many, or this many bytes.
  private static let batchCount = 128
  private static let batchBytes = 2 << 20

  private let ctags: Ctags
  private let state = Locked(State())

  init(ctags: Ctags) {
    self.ctags = ctags
  }

  /// Forgets any other project. Returns whether this one is new.
  func turn(to root: String) -> Bool {
    state.withLock { state in
      guard state.root != root else { return false }
      state = State(root: root)
      return true
    }
  }

  func knownTags(in text: ProjectText) -> TagList? {
    guard let known = state.withLock({ $0.files[text.path] }) else { return nil }
    return known.checksum == text.checksum ? known.tags : nil
  }

  /// Runs Ctags, on every core, and returns one result for each text.
  func learn(_ texts: [ProjectText], progress: JobProgress) throws(IOError) -> [Result<TagList, IOError>] {
    let batches = Self.batches(of: texts)
    let doneCount = Locked(0)
    let results = try ProjectFiles.map(batches, progress: progress) { batch -> [Result<TagList, IOError>]? in
      let done = doneCount.withLock { exchange(&$0, with: $0 + 1) }
      guard progress.goesOn(at: done, of: batches.count) else { return nil }
      return learn(batch: batch, progress: progress)
    }
    return results.flatMap(\.self)
  }

  private func learn(batch: [ProjectText], progress: JobProgress) -> [Result<TagList, IOError>] {
    do {
      let sources = batch.map { Ctags.Source(name: $0.path.fileName, bytes: $0.bytes) }
      let lists = try ctags.tags(in: sources, progress: progress)
      for (text, tags) in zip(batch, lists) {
        let known = Known(checksum: text.checksum, tags: tags)
        state.withLock { $0.files[text.path] = known }
      }
      return lists.map(Result.success)
    } catch {
      return batch.map { _ in .failure(error) }
    }
  }

  private static func batches(of texts: [ProjectText]) -> [[ProjectText]] {
    var batches: [[ProjectText]] = []
    var size = 0
    for text in texts {
      if batches.last.map({ $0.count == batchCount || size >= batchBytes }) ?? true {
        batches.append([])
        size = 0
      }
      batches[batches.count - 1].append(text)
      size += text.bytes.count
    }
    return batches
  }
}

extension ProjectText {
  fileprivate var checksum: Checksum { Checksum(content.terminated) }
}
