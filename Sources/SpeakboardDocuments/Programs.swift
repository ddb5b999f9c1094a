import SpeakboardCore
import SpeakboardSystem

/// Runs the programs that convert a file. They get its bytes, and never its name or a shell.
struct Programs: Sendable {
  let variables: [String: String]
  let progress: JobProgress

  /// `package` is what to install if the program is missing. Output past the size limit is cut at a line end.
  func output(of arguments: [String], from package: String, given input: [UInt8]) throws(IOError) -> (
    bytes: [UInt8], isCut: Bool
  ) {
    let run: FinishedProcess
    do {
      run = try FinishedProcess(arguments, variables: variables, input: input[...], progress: progress)
    } catch {
      guard case .refused(let failure) = error else { throw .needs(package: package) }
      throw failure
    }
    guard !progress.isStopped else { throw .stopped }
    if run.isCut {
      let allowed = run.output.prefix(PrintedText.byteLimit)
      return (Array(allowed[...(allowed.lastIndex(of: .lineFeed) ?? allowed.count - 1)]), true)
    }
    guard run.status != 0 else { return (run.output, false) }
    let cause = PrintedText.clean(run.errors.prefix(2000)).lines.first { !$0.isEmpty } ?? ""
    throw .failure(of: arguments[0].fileName, saying: cause)
  }

  /// Where a program is, by the PATH of `variables`.
  func path(of name: String, from package: String) throws(IOError) -> String {
    let paths = ChildProcess.paths(of: name, along: variables["PATH", default: ""])
    guard let path = paths.first else { throw .needs(package: package) }
    return path
  }

  /// In its sandbox, pandoc fetches nothing that a document points to.
  func pandoc(_ options: [String], from format: PackedFormat, given input: [UInt8]) throws(IOError) -> (
    bytes: [UInt8], isCut: Bool
  ) {
    let common = ["pandoc", "+RTS", "-M4g", "-RTS", "--sandbox", "--quiet", "--wrap=none", "--from=\(format.rawValue)"]
    return try output(of: common + options, from: "pandoc", given: input)
  }
}

extension IOError {
  static func needs(package: String) -> IOError {
    IOError(.phrase(.needsPackage, ["package": SystemPackages.current.content(for: package)]))
  }

  static func failure(of program: String, saying cause: String) -> IOError {
    IOError(.phrase(.conversionFailed, ["program": .name(program), "text": .text(cause)]))
  }
}
