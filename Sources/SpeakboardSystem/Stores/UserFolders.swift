import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Where a user's settings and state live, by the XDG rules, and the small things kept there.
package struct UserFolders: Sendable {
  package let home: String
  package let config: String
  package let state: String
  /// Where natural voices are installed.
  package let voices: String
  /// Where other programs put the files that they hand to an editor.
  var temporary: [String]
  /// The user's own folder in memory, if the login has one.
  private let runtime: String?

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
    runtime = environment["XDG_RUNTIME_DIR"].flatMap { $0.hasPrefix("/") ? $0 : nil }
    let chosen = [environment["TMPDIR"], runtime].compactMap(\.self).filter { $0.hasPrefix("/") }
    temporary = ["/tmp", "/var/tmp", "/dev/shm"] + chosen
  }

  /// The folder in memory that stands in for `state` where nothing may reach a disk. Nil if it has not been made.
  var memory: String? { Self.isOwnFolder(memoryPath, isClosed: true) ? memoryPath : nil }

  /// Falls back on /dev/shm, since under su or sudo XDG_RUNTIME_DIR may be unset, or name another user's folder.
  private var memoryPath: String {
    guard let runtime, Self.isOwnFolder(runtime, isClosed: false) else { return "/dev/shm/speakboard-\(geteuid())" }
    return runtime + "/speakboard"
  }

  /// Where the text of a document may be kept.
  func folder(for privacy: Privacy) throws(IOError) -> String {
    guard !privacy.leavesTraces else { return state }
    try SafeWrite.makeFolder(memoryPath)
    guard let memory else { throw IOError.noPermission }
    return memory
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
      // The practice text is not a table, so the user's copy replaces the shipped text.
      if name == "practice.txt" { return own ?? shipped }
      return [shipped, own].compactMap { $0 }.joined(separator: "\n")
    }
  }

  /// True the first time that it is asked about `hint`, which an empty file then remembers.
  package func isFirstTime(for hint: String) -> Bool {
    let path = "\(state)/told-\(hint)"
    guard !path.fileExists else { return false }
    try? SafeWrite.makeFolder(state)
    _ = try? Descriptor(path: path, flags: O_WRONLY | O_CREAT)
    return true
  }

  package func addPersonalWord(_ word: String) throws(IOError) {
    let path = config + "/words.txt"
    try FolderLock.holding(config) { () throws(IOError) in
      let words = path.fileExists ? try TextFile.read(path).lines.filter { !$0.isEmpty } : []
      try SafeWrite.store((words + [word]).map { $0 + "\n" }.joined(), at: path)
    }
  }

  package func storeRecentCharacters(_ characters: [String]) throws(IOError) {
    try SafeWrite.store(characters.map { $0 + "\n" }.joined(), at: state + "/recent-characters")
  }

  /// With `isClosed`, the folder must also be closed to other users, and not a link that they could have put there.
  private static func isOwnFolder(_ path: String, isClosed: Bool) -> Bool {
    var status = stat()
    let found = isClosed ? lstat(path.systemPath, &status) : stat(path.systemPath, &status)
    guard found == 0, status.st_mode & S_IFMT == S_IFDIR, status.st_uid == geteuid() else { return false }
    return !isClosed || status.st_mode & 0o077 == 0
  }

  /// The XDG rules say to ignore a path that is not absolute.
  private static func ownFolder(in chosen: String?, orElseIn standard: String) -> String {
    guard let chosen, chosen.hasPrefix("/") else { return standard + "/speakboard" }
    return chosen + "/speakboard"
  }

  private func lines(at path: String) -> [String] {
    guard let text = try? TextFile.read(path) else { return [] }
    return text.lines.map(\.trimmed).filter { !$0.isEmpty }
  }
}
