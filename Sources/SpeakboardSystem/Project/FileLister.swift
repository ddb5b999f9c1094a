import Foundation
import SpeakboardCore

/// Asks git, or else ripgrep, for the files under a folder that are not ignored.
///
/// They only list. Speakboard reads the files itself, so both give the same places, and no filter of a project runs.
struct FileLister {
  struct Listing {
    /// Relative to the folder. Git names a submodule or an inner repository, and not its files.
    var paths: [String]
    var unreadFolders: Int
    var isCut: Bool
  }

  private static let gitOptions = ["-c", "core.fsmonitor=false", "--work-tree=."]
  private static let gitCommand = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]
  private static let ripgrepOptions = [
    "--no-config", "--files", "--null", "--hidden", "--no-require-git", "--no-ignore-dot", "--no-ignore-parent",
    "--glob=!.git",
  ]

  private let variables: [String: String]
  private let progress: JobProgress

  init(variables: [String: String], progress: JobProgress) {
    // When git starts an editor, it leaves variables that point at its own repository and index.
    let unbound = variables.filter { !$0.key.hasPrefix("GIT_") || $0.key.hasPrefix("GIT_CONFIG") }
    // With no protocol allowed, a partial clone fetches nothing. Warnings are counted by their English words.
    self.variables = unbound.merging(["GIT_ALLOW_PROTOCOL": "", "LC_ALL": "C"]) { $1 }
    self.progress = progress
  }

  func files(under folder: String) throws(IOError) -> Listing {
    guard access(folder.systemPath, R_OK | X_OK) == 0 else { throw IOError(errno: errno) }
    if let git = InstalledProgram("git", variables: variables) { return try files(under: folder, git: git) }
    guard let ripgrep = InstalledProgram("rg", variables: variables) else { throw .missingPackage("git") }
    let run = try ripgrep.run(Self.ripgrepOptions, in: folder, variables: variables, progress: progress)
    let listing = Self.listing(from: run, warning: "(os error ")
    // The status is 1 when there are no files, and 2 after any warning.
    guard run.status < 2 || listing.unreadFolders > 0 || !listing.paths.isEmpty else { throw ripgrep.failure(of: run) }
    return listing
  }

  private func files(under folder: String, git: InstalledProgram) throws(IOError) -> Listing {
    func list(_ options: [String]) throws(IOError) -> FinishedProcess {
      try git.run(Self.gitOptions + options + Self.gitCommand, in: folder, variables: variables, progress: progress)
    }
    let warning = "could not open directory"
    if ProjectRoot.isWorkTree(folder), case let run = try list([]), run.status == 0 {
      return Self.listing(from: run, warning: warning)
    }
    // An empty repository stands in for one that is missing, damaged or another user's. Every file is then untracked.
    let empty = try MemoryFolder(among: UserFolders(environment: variables))
    defer { empty.remove() }
    try empty.makeFolder("objects")
    try empty.makeFolder("refs")
    try empty.store(Array("ref: refs/heads/main\n".utf8), as: "HEAD")
    let run = try list(["--git-dir=" + empty.path])
    guard run.status == 0 else { throw git.failure(of: run) }
    return Self.listing(from: run, warning: warning)
  }

  private static func listing(from run: FinishedProcess, warning: String) -> Listing {
    // What follows the last zero is nothing, or a name that was cut.
    let names = run.output.split(separator: 0, omittingEmptySubsequences: false).dropLast()
    return Listing(
      paths: names.map { String(keeping: $0.last == UInt8(ascii: "/") ? $0.dropLast() : $0) },
      unreadFolders: String(keeping: run.errors).occurrences(of: warning), isCut: run.isCut)
  }
}
