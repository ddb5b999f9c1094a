import SpeakboardCore

/// A program in one of the folders of PATH.
struct InstalledProgram {
  private static let usualFolders = "/usr/local/bin:/usr/bin:/bin"

  let path: String

  /// A relative folder is passed over, since it would lead to a program of the project's own.
  init?(_ name: String, variables: [String: String]) {
    let paths = ChildProcess.paths(of: name, along: variables["PATH", default: Self.usualFolders])
    guard let found = paths.first(where: \.isAbsolutePath) else { return nil }
    path = found
  }

  func run(_ arguments: [String], in folder: String, variables: [String: String], progress: JobProgress)
    throws(IOError) -> FinishedProcess
  {
    guard !progress.isStopped else { throw .stopped }
    let run: FinishedProcess
    do {
      run = try FinishedProcess([path] + arguments, variables: variables, folder: folder, progress: progress)
    } catch {
      guard case .refused(let failure) = error else { throw .noProgram(path.fileName) }
      throw failure
    }
    guard !progress.isStopped else { throw .stopped }
    return run
  }

  /// The failure of `run`, in the program's own last words.
  func failure(of run: FinishedProcess) -> IOError {
    let words = PrintedText.clean(run.errors[...]).lines.last { !$0.isEmpty } ?? String(run.status)
    let reason = run.isCut ? PrintedText.cutShort : .label(words)
    return IOError(.phrase(.cannotRunProgram, ["name": .name(path.fileName), "reason": reason]))
  }
}
