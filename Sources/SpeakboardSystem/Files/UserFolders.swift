import Foundation
import SpeakboardCore

/// Where a user's settings and state live, by the XDG rules, and the small things kept there.
package struct UserFolders: Sendable {
  package let home: String
  package let config: String
  package let state: String
  /// Where natural voices are installed.
  package let voices: String

  package var settingsPath: String { config + "/settings.conf" }
  package var personalWords: Set<String> { Set(lines(at: config + "/words.txt")) }
  package var recentCharacters: [String] { lines(at: state + "/recent-characters") }

  package init(environment: [String: String]) {
    if let named = environment["HOME"], !named.isEmpty {
      home = named
    } else {
      home = NSHomeDirectory()
    }
    config = Self.ownFolder(in: environment["XDG_CONFIG_HOME"], orElseIn: home + "/.config")
    state = Self.ownFolder(in: environment["XDG_STATE_HOME"], orElseIn: home + "/.local/state")
    voices = Self.ownFolder(in: environment["XDG_DATA_HOME"], orElseIn: home + "/.local/share") + "/voices"
  }

  /// With the home folder in place of a leading tilde.
  package func expanded(_ path: String) -> String {
    path == "~" || path.hasPrefix("~/") ? home + path.dropFirst() : path
  }

  /// The user's own tables for a language, with a shipped language's lines under them.
  package func language(_ code: String) -> Language? {
    let folder = "\(config)/languages/\(code)"
    guard access(folder.systemPath, R_OK) == 0 else { return nil }
    return Language(code: code) { name in
      let own = try? TextFile.read(folder + "/" + name)
      let shipped = VoicesFolder.text(at: "\(code)/\(name)")
      // The practice text is no table, so one replaces the other.
      if name == "practice.txt" { return own ?? shipped }
      return [shipped, own].compactMap { $0 }.joined(separator: "\n")
    }
  }

  package func addPersonalWord(_ word: String) throws(Refusal) {
    let path = config + "/words.txt"
    let words = path.fileExists ? try TextFile.read(path).lines.filter { !$0.isEmpty } : []
    try SafeWrite.store((words + [word]).map { $0 + "\n" }.joined(), at: path)
  }

  package func storeRecentCharacters(_ characters: [String]) throws(Refusal) {
    try SafeWrite.store(characters.map { $0 + "\n" }.joined(), at: state + "/recent-characters")
  }

  /// Where the caret was left. Git writes its message files afresh each time, so those start at the top.
  package func caret(in identity: String) -> Int? {
    guard !identity.contains("/.git/"), let stored = lines(at: caretPath(identity)).first else { return nil }
    return Int(stored)
  }

  package func storeCaret(_ offset: Int, in identity: String) throws(Refusal) {
    try SafeWrite.makeFolder(state + "/carets")
    try Descriptor(path: caretPath(identity), flags: O_WRONLY | O_CREAT | O_TRUNC).write("\(offset)\n")
  }

  /// Writes recovered text to a file of its own, and returns its path.
  package func keep(_ text: TextBuffer, named name: String) throws(Refusal) -> String {
    let path = "\(state)/recovered/\(Checksum(text).text.prefix(4))-\(name.suffix(60))"
    try SafeWrite.makeFolder(state + "/recovered")
    try SafeWrite.write(text.slices(in: text.whole), to: path)
    return path
  }

  /// The XDG rules say to ignore a path that is not absolute.
  private static func ownFolder(in chosen: String?, orElseIn standard: String) -> String {
    guard let chosen, chosen.hasPrefix("/") else { return standard + "/speakboard" }
    return chosen + "/speakboard"
  }

  private func caretPath(_ identity: String) -> String { "\(state)/carets/\(Checksum(identity).text)" }

  private func lines(at path: String) -> [String] {
    guard let text = try? TextFile.read(path) else { return [] }
    return text.lines.map(\.trimmed).filter { !$0.isEmpty }
  }
}
