import Foundation
import SpeakboardCore

/// Finds the screen reader that reads our terminal, by looking at `/proc` and `/sys`. It asks no program anything.
///
/// One that runs but cannot read this terminal does not count, since leaving the talking to it would leave silence.
package struct ScreenReaderFinder {
  /// The starts of `TERM` in terminals that show Orca no text.
  private static let closedToOrca = ["linux", "xterm-kitty", "alacritty", "foot", "rxvt", "st-", "wezterm", "dumb"]
  /// What Speakup's software synthesizer needs to make any sound.
  private static let speakupVoices: Set<String> = ["espeakup", "speechd-up"]

  private let variables: [String: String]
  /// The folder that holds `proc` and `sys`.
  private let root: String

  package init(variables: [String: String], root: String = "") {
    self.variables = variables
    self.root = root
  }

  package func find() -> ScreenReader? {
    let ids = (root + "/proc").folderContents?.filter { $0.first?.isNumber == true } ?? []
    let processes = ids.map { (id: $0, name: text(of: "proc/\($0)/comm").trimmed) }
    let fenrirs = processes.filter { $0.name == "fenrir" || $0.name == "fenrir-daemon" }.map(\.id)
    if fenrirs.contains(where: { isOnConsole || isOurAncestor($0) }) { return .fenrir }
    if isOnConsole {
      let synthesizer = text(of: "sys/accessibility/speakup/synth").trimmed
      let hasVoice = synthesizer != "soft" || processes.contains { Self.speakupVoices.contains($0.name) }
      if !["", "none"].contains(synthesizer), hasVoice { return .speakup }
    }
    return isOpenToOrca && processes.contains { $0.name == "orca" && isOnOurDesktop($0.id) } ? .orca : nil
  }

  private var desktop: String? { Self.desktop(in: variables) }

  /// tmux and screen hide the console's own `TERM`.
  private var isOnConsole: Bool {
    let type = variables["TERM"] ?? ""
    guard variables["SSH_CONNECTION"] == nil else { return false }
    return type == "linux" || (desktop == nil && (type.hasPrefix("screen") || type.hasPrefix("tmux")))
  }

  private var isOpenToOrca: Bool {
    let type = variables["TERM"] ?? ""
    // A terminal inherits the variables of the one that started it, so each is believed only with its own `TERM`.
    let isXterm = variables["XTERM_VERSION"] != nil && (type == "xterm" || variables["VTE_VERSION"] == nil)
    return !isXterm && !Self.closedToOrca.contains(where: type.hasPrefix)
  }

  private func isOnOurDesktop(_ process: String) -> Bool {
    var status = stat()
    guard stat("\(root)/proc/\(process)", &status) == 0, status.st_uid == getuid() else { return false }
    let pairs = text(of: "proc/\(process)/environ").split(separator: "\0").map {
      $0.split(separator: "=", maxSplits: 1)
    }
    let theirs = Dictionary(pairs.filter { $0.count == 2 }.map { (String($0[0]), String($0[1])) }) { first, _ in first }
    // Orca may have overwritten its variables in setting its name.
    guard theirs["HOME"] != nil else { return desktop != nil && variables["SSH_CONNECTION"] == nil }
    return Self.desktop(in: theirs) == desktop
  }

  /// Fenrir can also be a terminal itself, inside any other.
  private func isOurAncestor(_ process: String) -> Bool {
    sequence(first: String(getppid())) { ProcessFamily.fields(of: $0).dropFirst().first }.contains(process)
  }

  /// Without the screen's number, which some programs add to X11's name.
  private static func desktop(in variables: [String: String]) -> String? {
    (variables["WAYLAND_DISPLAY"] ?? variables["DISPLAY"]).map { $0.hasSuffix(".0") ? String($0.dropLast(2)) : $0 }
  }

  private func text(of path: String) -> String {
    String(keeping: (try? Descriptor(path: root + "/" + path, flags: O_RDONLY).read(atMost: 65_536)) ?? [])
  }
}
