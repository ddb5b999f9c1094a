import Foundation
import SpeakboardSystem

/// A private speech-dispatcher with its espeak-ng and Flite modules. It plays to the sandbox's sound server.
package final class DispatcherServer {
  /// A message as the server handed it to a module.
  package struct Message {
    package var module: String
    /// Such as `rate`, `pitch`, `language` and `synthesis_voice`.
    package var settings: [String: String]
    package var isLetter: Bool
    /// The letter, or the SSML.
    package var document: String

    package var words: String { document.replacing(/<[^>]*>/, with: "") }
  }

  package static let modules: [String] = ["espeak-ng", "flite"]
  private static let installedSettings = "/etc/speech-dispatcher"

  package let process: ChildProcess
  private let sandbox: Sandbox

  /// All that the modules were told to say, but for empty messages. It needs `logsMessages`.
  package var messages: [Message] {
    get throws {
      let entries = try log.components(separatedBy: "Desired output module is ").dropFirst()
      return entries.compactMap(Self.message(inLogEntry:)).filter { !$0.words.allSatisfy(\.isWhitespace) }
    }
  }

  package var log: String { get throws { try sandbox.text("speechd/speech-dispatcher.log") } }

  /// `settings` are further lines for `speechd.conf`.
  package init(
    defaultModule: String = "espeak-ng", settings: [String] = [], logsMessages: Bool = true, in sandbox: Sandbox
  ) throws {
    self.sandbox = sandbox
    let modules = Self.modules.map {
      #"AddModule "\#($0)" "sd_\#($0)" "\#(Self.installedSettings)/modules/\#($0).conf""#
    }
    let lines = [#"AudioOutputMethod "pulse""#, "DefaultModule \(defaultModule)", "DefaultVolume 100"]
    try sandbox.write("speechd/speechd.conf", (lines + modules + settings).joined(separator: "\n") + "\n")
    let folder = sandbox.path("speechd")
    process = try sandbox.start([
      "speech-dispatcher", "-s", "-t", "0", "-l", logsMessages ? "5" : "3", "-L", folder, "-C", folder,
      "-S", sandbox.dispatcherSocket, "-P", folder + "/pid",
    ])
    // The server answers once its modules have loaded.
    try DispatcherGuest(socket: connect()).ask("GET RATE")
  }

  package func connect() throws -> Descriptor {
    let connection = Descriptor(owning: socket(AF_UNIX, Int32(SOCK_STREAM.rawValue), 0))
    var address = sockaddr_un()
    address.sun_family = sa_family_t(AF_UNIX)
    withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: sandbox.dispatcherSocket.utf8) }
    try wait(for: "speech-dispatcher") {
      let status = withUnsafeBytes(of: address) {
        Glibc.connect(connection.number, $0.bindMemory(to: sockaddr.self).baseAddress, socklen_t($0.count))
      }
      return status == 0
    }
    return connection
  }

  package func processID(ofModule name: String) throws -> pid_t {
    let children = try String(contentsOfFile: "/proc/\(process.id)/task/\(process.id)/children", encoding: .utf8)
    let ids = children.split(separator: " ").compactMap { pid_t($0) }
    guard let id = ids.first(where: { PseudoTerminal.status(of: $0)["Name"] == "sd_" + name }) else {
      throw HarnessError("the module \(name) is not running")
    }
    return id
  }

  /// Waits until a module has been told to say `words`, and returns the last such message.
  @discardableResult
  package func waitForMessage(_ words: String, isLetter: Bool = false) throws -> Message {
    let deadline = uptime() + 30
    while uptime() < deadline {
      if let found = try messages.last(where: { $0.isLetter == isLetter && $0.words.contains(words) }) { return found }
      Thread.sleep(forTimeInterval: 0.03)
    }
    throw HarnessError("expected \(words) in \(try messages.map(\.document))")
  }

  /// The module is sent SET, the settings, a dot, the kind of message, and then the message.
  private static func message(inLogEntry entry: String) -> Message? {
    let sent = entry.components(separatedBy: "Command sent to output module: |").dropFirst().prefix(5)
    guard sent.count == 5 else { return nil }
    let parts = sent.map { $0.components(separatedBy: "| (")[0] }
    let pairs = parts[1].split(separator: "\n").map { $0.split(separator: "=", maxSplits: 1).map(String.init) }
    return Message(
      module: String(entry.prefix { $0 != "\n" }),
      settings: Dictionary(pairs.map { ($0[0], $0[$0.count - 1]) }) { first, _ in first },
      isLetter: parts[3].hasPrefix("CHAR"), document: parts[4])
  }
}

/// Another client of the server, as bare as one can be.
package struct DispatcherGuest {
  package let socket: Descriptor

  package init(socket: Descriptor) {
    self.socket = socket
  }

  /// Returns the reply, with any events that came with it.
  @discardableResult
  package func ask(_ command: String) throws -> String {
    try socket.write(command + "\r\n")
    let reply = socket.isReadable(within: 30) ? String(decoding: socket.read(), as: UTF8.self) : ""
    // Reply codes in the two hundreds mean success.
    guard reply.hasPrefix("2") else { throw HarnessError("speech-dispatcher refused \(command)") }
    return reply
  }

  package func say(_ text: String) throws {
    try ask("SPEAK")
    try ask(text + "\r\n.")
  }
}
