import Foundation
import SpeakboardCore
import SpeakboardSpeech
import SpeakboardSystem

/// Work on many files at once, for `audit` and `check`.
enum Batch {
  typealias Item = (name: String, isFromFolder: Bool)

  /// Replaces each folder by the files in it with these extensions, in order. Hidden folders are left out.
  static func items(_ operands: [String], extensions: [String]) -> [Item] {
    var visited: Set<[UInt64]> = []
    func expand(_ path: String, isFromFolder: Bool) -> [Item] {
      var status = stat()
      let exists = stat(path.systemPath, &status) == 0
      if exists, !visited.insert([UInt64(status.st_dev), UInt64(status.st_ino)]).inserted,
        status.st_mode & S_IFMT == S_IFDIR
      {
        return []
      }
      guard status.st_mode & S_IFMT == S_IFDIR, let names = path.folderContents
      else {
        let isWanted =
          extensions.contains { path.lowercased().hasSuffix("." + $0) } || status.st_mode & S_IFMT == S_IFDIR
        return !isFromFolder || isWanted ? [(path, isFromFolder)] : []
      }
      return names.filter { !$0.hasPrefix(".") }.flatMap {
        expand(path + (path.hasSuffix("/") ? "" : "/") + $0, isFromFolder: true)
      }
    }
    return operands.flatMap {
      Keyboard.builtInNames.contains($0) && extensions.count > 1 ? [($0, false)] : expand($0, isFromFolder: false)
    }
  }

  /// Uses every core, and keeps the order.
  static func map<Output: Sendable>(_ items: [Item], _ work: @Sendable (Item) -> Output) -> [Output] {
    let outputs = Locked([Output?](repeating: nil, count: items.count))
    DispatchQueue.concurrentPerform(iterations: items.count) { index in
      let output = work(items[index])
      outputs.withLock { $0[index] = output }
    }
    return outputs.withLock { $0.compactMap { $0 } }
  }
}

/// Asks the engine for each label's phonemes, once.
struct Pronouncer: Sendable {
  /// Used only while `known` is locked.
  private let engine = Lazy { Engine() }
  private let known = Locked<[String: String?]>([:])

  func phonemes(in locale: UserLocale) -> @Sendable (Utterance) -> String? {
    let voice = Voice(Vocabulary(locale: locale))
    return { utterance in
      known.withLock { known in
        let key = locale.identifier + " " + utterance.text
        if let phonemes = known[key] { return phonemes }
        let phonemes = try? engine.value.phonemes(of: utterance, in: voice)
        known[key] = phonemes
        return phonemes
      }
    }
  }
}
