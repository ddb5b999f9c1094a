import Foundation
import SpeakboardCore

/// Reads `.editorconfig` files through their makers' own program, so that a damaged one cannot crash the editor.
package struct EditorConfig: LayoutRuleSource {
  private static let sizes = 1...32
  private static let widths = 20...1000

  private let variables: [String: String]

  package init(variables: [String: String]) {
    self.variables = variables
  }

  package func rules(for path: String, progress: JobProgress) throws(IOError) -> LayoutRules {
    let folders = sequence(first: path.parentFolder) { $0 == $0.parentFolder ? nil : $0.parentFolder }
    let files = folders.compactMap { DiskStamp(of: ".editorconfig".path(from: $0)) }
    guard !files.isEmpty else { return LayoutRules() }
    // Reading a pipe or a device of that name would never end.
    guard files.allSatisfy({ $0.kind == S_IFREG }) else { throw IOError(.phrase(.notAFile)) }
    guard let run = try? FinishedProcess(["editorconfig", path], variables: variables, progress: progress) else {
      throw IOError(.phrase(.needsPackage, ["package": SystemPackages.current.content(for: "editorconfig")]))
    }
    guard run.status == 0 else { throw IOError(.name(String(keeping: run.errors).trimmed)) }
    let values = Table.phrases(in: String(keeping: run.output).lowercased().replacing("=", with: " = "))
    func number(_ key: String, in range: ClosedRange<Int>) -> Int? {
      values[key].flatMap { Int($0.text) }.flatMap { range.contains($0) ? $0 : nil }
    }
    var rules = LayoutRules()
    rules.usesTabs = ["tab": true, "space": false][values["indent_style"]?.text]
    rules.indentSize = number("indent_size", in: Self.sizes)
    rules.lineWidth = number("max_line_length", in: Self.widths)
    return rules
  }
}
