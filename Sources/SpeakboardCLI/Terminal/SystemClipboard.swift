import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Hands copied text to the desktop's clipboard program, without waiting for it.
struct SystemClipboard {
  /// Seconds that a clipboard tool gets to exit. A working one exits at once, and leaves a process to serve the text.
  private static let patience = 2.0
  private static let checkInterval = 0.02

  private let desktop: DesktopClipboard
  private var text = ""
  private var untried: ArraySlice<DesktopClipboard.Tool> = []
  private var running: (process: ChildProcess, giveUpAt: Double)?
  private var missingPackage: String?
  private var warning: Content?
  private var hasWarned = false

  /// When `takeWarning` should be called again.
  var deadline: Double? { running == nil ? nil : uptime() + Self.checkInterval }

  init(_ desktop: DesktopClipboard) {
    self.desktop = desktop
  }

  mutating func copy(_ text: String) {
    self.text = text
    desktop.isStale.withLock { $0 = true }
    untried = desktop.tools[...]
    tryNextTool()
  }

  /// What to tell the user, the first time that the clipboard is not known to have been reached.
  mutating func takeWarning() -> Content? {
    if let (process, giveUpAt) = running {
      let status = process.wait(isBlocking: false)
      if status == 0 {
        desktop.isStale.withLock { $0 = false }
        running = nil
      } else if status != nil || uptime() > giveUpAt {
        tryNextTool()
      }
    }
    return warning.take()
  }

  /// Waits for the clipboard tool, so that text copied just before quitting still arrives.
  mutating func finish() {
    while running != nil {
      Thread.sleep(forTimeInterval: Self.checkInterval)
      _ = takeWarning()
    }
  }

  private mutating func tryNextTool() {
    running = nil
    while let tool = untried.popFirst() {
      guard let input = try? Descriptor.memoryFile(holding: ArraySlice(text.utf8)) else { continue }
      if let process = ChildProcess(tool.copying, environment: desktop.variables, folder: "/", input: input) {
        running = (process, uptime() + Self.patience)
        return
      }
      if missingPackage == nil { missingPackage = tool.package }
    }
    warnOnce()
  }

  private mutating func warnOnce() {
    guard !hasWarned else { return }
    hasWarned = true
    if let missingPackage {
      warning = .phrase(.clipboardNeedsPackage, ["package": .name(missingPackage)])
    } else {
      warning = .phrase(.clipboardNotReached)
    }
  }
}
