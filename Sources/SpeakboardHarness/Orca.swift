import Foundation
import SpeakboardSystem

/// A real Orca on a private desktop, in front of MATE Terminal, heard through speech-dispatcher's log.
package final class Orca {
  /// Seconds with nothing new, after which Orca is taken to have said all.
  private static let quiet = 0.4

  package let audio: AudioServer
  private let sandbox: Sandbox
  private let desktop: Desktop
  private let dispatcher: DispatcherServer
  private let programs: ChildProcess
  private var window: ChildProcess?
  private var takenCount = 0

  package init(in sandbox: Sandbox) throws {
    self.sandbox = sandbox
    audio = try AudioServer(.pulseAudio, in: sandbox)
    dispatcher = try DispatcherServer(in: sandbox)
    desktop = try Desktop(in: sandbox)
    sandbox.environment["LANGUAGE"] = "en_US"
    sandbox.environment["GSETTINGS_BACKEND"] = "memory"
    sandbox.environment["GIO_USE_VFS"] = "local"
    let bus = "unix:path=" + sandbox.path("bus")
    sandbox.environment["DBUS_SESSION_BUS_ADDRESS"] = bus
    let script = """
      dbus-daemon --session --nofork --address='\(bus)' &
      until [ -S bus ]; do sleep 0.05; done
      openbox &
      PATH=/usr/bin:/bin orca
      """
    // Orca will not start if it can see another, such as the developer's own. All that it starts ends with it.
    let alone = ["unshare", "--user", "--map-current-user", "--pid", "--fork", "--kill-child", "--mount-proc"]
    programs = try sandbox.start(alone + ["sh", "-c", script])
    try hear("Screen reader on", seconds: 90)
  }

  deinit { audio.stop() }

  /// Runs a command in a new window, and returns what Orca says up to `words`.
  @discardableResult
  package func open(_ command: String, hearing words: String) throws -> [String] {
    // On a busy machine Orca can miss a new window. The command has not run by then, so another is opened.
    let signal = try (try? openWindow(for: command)) ?? openWindow(for: command)
    try sandbox.write(signal, "")
    return try hear(words)
  }

  /// Returns the name of the file that the window waits for before it runs `command`.
  private func openWindow(for command: String) throws -> String {
    let signal = UUID().uuidString
    let waiting = "until [ -e \(signal) ]; do sleep 0.05; done; \(command); sleep 600"
    window = try sandbox.start(["mate-terminal", "--disable-factory", "-x", "sh", "-c", waiting])
    try hear("frame")
    return signal
  }

  /// Presses a key by xdotool's name, and returns what Orca says up to `words`, or for a moment if there are none.
  @discardableResult
  package func press(_ key: String, slowly: Bool = false, hearing words: String = "") throws -> [String] {
    // The cursor comes back from a message within this time. Orca would take that for the move, if both came together.
    if key.contains(/Up|Down|Left|Right|Home|End/) { Thread.sleep(forTimeInterval: 0.8) }
    if slowly { try desktop.pressSlowly(key) } else { try desktop.press(key) }
    return try hear(words)
  }

  /// Presses keys, and returns all that Orca says until it has paused for `quiet` seconds, or the time is up.
  /// Until it has said `words`, no pause counts, since a busy machine can hold Orca up.
  func listen(after keys: String..., for words: String = "", quiet: Double = 1, atMost seconds: Double = 4) throws
    -> [String]
  {
    try desktop.press(keys)
    let end = uptime() + seconds
    return try hear(for: words) { said, changeTime in
      let isHeard = words.isEmpty || said.joined(separator: " ").contains(words)
      return uptime() > end || (isHeard && uptime() > changeTime + quiet)
    }
  }

  /// What has been said since the last call, once that holds `words` and Orca has paused.
  @discardableResult
  private func hear(_ words: String, seconds: Double = 30) throws -> [String] {
    try hear(for: words, seconds: seconds) { said, changeTime in
      (words.isEmpty || said.joined(separator: " ").contains(words)) && uptime() > changeTime + Self.quiet
    }
  }

  /// `isEnough` is given what has been said so far, and when that last grew.
  private func hear(for words: String, seconds: Double = 30, until isEnough: ([String], Double) -> Bool) throws
    -> [String]
  {
    var said: [String] = []
    var changeTime = uptime()
    do {
      try wait(for: words, seconds: seconds) {
        Thread.sleep(forTimeInterval: 0.05)
        let latest = Array(try messages().dropFirst(takenCount))
        if latest != said { (said, changeTime) = (latest, uptime()) }
        return isEnough(said, changeTime)
      }
    } catch {
      throw HarnessError("Orca said \(said), and not \(words)")
    }
    takenCount += said.count
    return said
  }

  /// All that the server was sent, whether or not it was cancelled later. Each line of a message is logged on arrival.
  private func messages() throws -> [String] {
    var messages: [String] = []
    var unfinished: [String]?
    for entry in try dispatcher.log.components(separatedBy: "DATA:|").dropFirst() {
      let line = entry.components(separatedBy: "\r\n")[0]
      if let lines = unfinished {
        unfinished = line == "." ? nil : lines + [line]
        guard line == "." else { continue }
        let words = lines.joined(separator: " ").replacing(/<[^>]*>/, with: "").split(whereSeparator: \.isWhitespace)
        if !words.isEmpty { messages.append(words.joined(separator: " ")) }
      } else if line.lowercased() == "speak" {
        unfinished = []
      } else if line.hasPrefix("CHAR ") {
        messages.append(String(line.dropFirst("CHAR ".count)))
      }
    }
    return messages
  }
}
