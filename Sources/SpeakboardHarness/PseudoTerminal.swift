import Foundation
import SpeakboardCore
import SpeakboardSystem

/// A program running on a real pseudo-terminal.
package final class PseudoTerminal {
  package let child: ChildProcess
  private var master: Descriptor?
  private var received: [UInt8] = []
  private var consumed = 0

  /// All that the program has written so far.
  package var output: String { String(decoding: received, as: UTF8.self) }

  package var bytes: [UInt8] { received }

  package var isRaw: Bool {
    var modes = termios()
    tcgetattr(master?.number ?? -1, &modes)
    return modes.c_lflag & tcflag_t(ICANON | ECHO) == 0
  }

  /// The processes that the program has started.
  package var children: [pid_t] {
    let tasks = (try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []
    return tasks.compactMap { pid_t($0) }.filter { Self.status(of: $0)["PPid"] == String(child.id) }
  }

  package init(_ arguments: [String], in sandbox: Sandbox) throws {
    let terminal = try Descriptor.pseudoTerminal()
    master = terminal.master
    terminal.master.setWindow(Size(width: 80, height: 24))
    child = try sandbox.start(arguments, terminal: terminal.path)
  }

  package convenience init(speakboard arguments: String..., in sandbox: Sandbox) throws {
    try self.init([Sandbox.speakboard] + arguments, in: sandbox)
  }

  /// The lines of a process's or a thread's status file. Empty once it is gone.
  package static func status(of id: pid_t) -> [String: String] {
    guard let bytes = try? Descriptor(path: "/proc/\(id)/status", flags: O_RDONLY).contents() else { return [:] }
    var status: [String: String] = [:]
    for line in bytes.split(separator: UInt8(ascii: "\n")) {
      let words = String(decoding: line, as: UTF8.self).split { ":\t ".contains($0) }
      guard words.count > 1 else { continue }
      let name = String(words[0])
      if status[name] == nil { status[name] = String(words[1]) }
    }
    return status
  }

  package func send(_ keys: String) throws { try master?.write(keys) }

  package func send(bytes: [UInt8]) throws { try master?.write(bytes[...]) }

  /// Waits for `text` to come after what the last call found.
  package func expect(_ text: String) throws {
    let deadline = uptime() + 30
    while true {
      if let found = received[consumed...].firstRange(of: text.utf8) {
        consumed = found.upperBound
        return
      }
      guard uptime() < deadline, read(within: 30) else {
        throw HarnessError("expected \(text.debugDescription) in \(output.suffix(600).debugDescription)")
      }
    }
  }

  package func send(_ keys: String, expecting text: String) throws {
    try send(keys)
    try expect(text)
  }

  /// Takes what has been written, so that the next `expect` looks only at what follows.
  package func skip() {
    while read(within: 0) {}
    consumed = received.count
  }

  /// As `expect`, for output that is too large to keep.
  package func skip(to text: String) throws {
    while !received.contains(text.utf8[text.startIndex]) || received.firstRange(of: text.utf8) == nil {
      received = received.suffix(text.utf8.count)
      guard read(within: 30) else { throw HarnessError("expected \(text.debugDescription)") }
    }
    consumed = received.count
  }

  package func resize(columns: Int, rows: Int) { master?.setWindow(Size(width: columns, height: rows)) }

  /// As when the terminal's window is closed.
  package func hangUp() { master = nil }

  /// Waits for the program to end, and returns its status.
  @discardableResult
  package func finish() throws -> Int32 {
    try wait(for: "the program to end") {
      skip()
      return child.wait(isBlocking: false) != nil
    }
    skip()
    return child.wait() ?? -1
  }

  /// Returns false if nothing came.
  private func read(within seconds: Double) -> Bool {
    guard let master, master.isReadable(within: seconds) else { return false }
    let bytes = master.read()
    received += bytes
    return !bytes.isEmpty
  }
}
