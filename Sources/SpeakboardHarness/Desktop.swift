import Foundation
import SpeakboardSystem

/// A private X server, with a real terminal's window on it, and keys pressed as a keyboard would press them.
package final class Desktop {
  package enum Terminal: CaseIterable, Sendable {
    case xterm
    /// It is built on VTE, as GNOME's and Xfce's terminals are.
    case mate
  }

  private let sandbox: Sandbox
  private let server: ChildProcess
  private var window: ChildProcess?

  package init(in sandbox: Sandbox) throws {
    self.sandbox = sandbox
    let (ours, theirs) = Descriptor.socketPair()
    server = try sandbox.start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"], output: theirs)
    guard ours.isReadable(within: 30) else { throw HarnessError("Xvfb did not start") }
    let displayNumber = ours.read().prefix { $0 != UInt8(ascii: "\n") }
    sandbox.environment["DISPLAY"] = ":" + String(decoding: displayNumber, as: UTF8.self)
    sandbox.environment["LD_LIBRARY_PATH"] = Unpacked.libraries
    // A harmless key is pressed now, since the server takes the keyboard's layout afresh at the first key.
    try press("shift")
  }

  /// The X server is asked to end, and not killed, so that it removes its socket.
  deinit {
    server.send(SIGTERM)
    server.wait()
  }

  /// Runs a command in the terminal as its makers set it up, and gives its window the keys.
  package func open(_ terminal: Terminal, running command: [String]) throws {
    switch terminal {
    case .xterm:
      sandbox.environment["XFILESEARCHPATH"] = Unpacked.root + "/etc/X11/app-defaults/%N"
      window = try sandbox.start([Unpacked.program("xterm"), "-T", "under test", "-e"] + command)
    case .mate:
      let schemas = Unpacked.root + "/usr/share/glib-2.0/schemas"
      try sandbox.run(["glib-compile-schemas", "--targetdir=.", schemas])
      sandbox.environment["GSETTINGS_SCHEMA_DIR"] = sandbox.folder
      sandbox.environment["GSETTINGS_BACKEND"] = "memory"
      sandbox.environment["NO_AT_BRIDGE"] = "1"
      let options = ["--disable-factory", "--title", "under test", "-x"]
      window = try sandbox.start([Unpacked.program("mate-terminal")] + options + command)
    }
    try run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "under test", "windowfocus", "--sync"])
  }

  /// Takes xdotool's names, such as `alt+f`. A number is a key's place, whatever the layout puts there.
  package func press(_ keys: String...) throws { try press(keys) }

  func press(_ keys: [String]) throws { try run(["xdotool", "key"] + keys) }

  /// Holds the modifiers until after the key, as a person does. `press` lets them go at once, and first.
  package func pressSlowly(_ key: String) throws {
    let parts = key.split(separator: "+").map(String.init)
    let down = parts.flatMap { ["keydown", $0, "sleep", "0.08"] }
    try run(["xdotool"] + down + parts.reversed().flatMap { ["keyup", $0] })
  }

  package func useLayout(_ name: String) throws { try run(["setxkbmap", name]) }

  package func clipboard() throws -> String { try sandbox.run(["xclip", "-o", "-selection", "clipboard"]).output }

  private func run(_ arguments: [String]) throws {
    let result = try sandbox.run(arguments)
    guard result.status == 0 else { throw HarnessError("\(arguments) failed: \(result.errors)") }
  }
}
