import Foundation
import SpeakboardCore

/// The shell, and Universal Ctags.
package struct SystemShell: Shell {
  private let variables: [String: String]

  package init(variables: [String: String]) {
    self.variables = variables
  }

  package func run(_ commandLine: String, input: String?, progress: JobProgress) throws(IOError) -> CommandResult {
    let bytes = input.map { $0.originalBytes[...] }
    let run: FinishedProcess
    do {
      run = try FinishedProcess(
        ["/bin/sh", "-c", "--", commandLine], variables: variables, input: bytes, mergesErrors: input == nil,
        progress: progress)
    } catch {
      guard case .refused(let failure) = error else { throw IOError(.phrase(.cannotRun)) }
      throw failure
    }
    var shortfall = run.isCut ? PrintedText.cutShort : nil
    if progress.isStopped { shortfall = .phrase(.cancelled) }
    // What a filter prints goes into the user's text, so it is taken exactly.
    let output = input == nil ? PrintedText.clean(run.output[...]) : String(keeping: run.output)
    if input != nil, shortfall == nil, output.hasStrayBytes { shortfall = .phrase(.outputNotText) }
    return CommandResult(
      status: run.status, output: output, errors: PrintedText.clean(run.errors[...]), shortfall: shortfall)
  }

  package func tags(in text: TextBuffer, named name: String, progress: JobProgress) -> [Tag] {
    let source = Ctags.Source(name: name, bytes: ArraySlice(text.string(in: text.whole).utf8))
    guard let list = try? Ctags(variables: variables).tags(in: [source], progress: progress).first else { return [] }
    return list.all.filter(Self.isLandmark).map { Tag(name: $0.name, line: $0.line, lastLine: $0.lastLine) }
  }

  private static func isLandmark(_ tag: TagList.Entry) -> Bool {
    let hasBody = (tag.lastLine ?? tag.line) > tag.line
    return tag.isAmong(Keywords.definingTags) || (hasBody && tag.isAmong(Keywords.definingTagsWithBody))
  }
}
