import Foundation
import SpeakboardCore

/// The programs that reach the desktop's clipboard, and reading it through them.
package final class DesktopClipboard: Clipboard {
  package struct Tool: Sendable {
    /// The environment variable that is set where the tool can work.
    let variable: String
    package let copying: [String]
    let pasting: [String]
    package let package: String
  }

  private static let allTools = [
    Tool(
      variable: "WAYLAND_DISPLAY", copying: ["wl-copy", "--type", "text/plain;charset=utf-8"],
      pasting: ["wl-paste", "--no-newline", "--type", "text"], package: "wl-clipboard"),
    Tool(
      variable: "DISPLAY", copying: ["xclip", "-selection", "clipboard"],
      pasting: ["xclip", "-selection", "clipboard", "-out"], package: "xclip"),
  ]
  /// Seconds that the program which holds the clipboard gets to hand its text over.
  private static let patience = 2.0

  package let variables: [String: String]
  /// Our latest copy has not reached the desktop, so the text there is older.
  package let isStale: Locked<Bool> = Locked(false)

  /// The tools that can work on this desktop, best first.
  package var tools: [Tool] { Self.allTools.filter { variables[$0.variable]?.isEmpty == false } }

  package init(variables: [String: String]) {
    self.variables = variables
  }

  package func text() throws(IOError) -> String? {
    guard !isStale.withLock({ $0 }) else { return nil }
    for tool in tools {
      let timer = JobProgress()
      DispatchQueue.global().asyncAfter(deadline: .now() + Self.patience) { timer.stop() }
      guard let result = try? FinishedProcess(tool.pasting, variables: variables, progress: timer) else { continue }
      guard !timer.isStopped, !result.isCut else { throw IOError(.phrase(.clipboardSilent)) }
      if result.status == 0, !result.output.isEmpty { return String(keeping: result.output) }
    }
    return nil
  }
}
