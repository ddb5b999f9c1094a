import CLinux
import Foundation
import SpeakboardSystem

/// A temporary folder, and an environment that keeps a program away from the user's files and sound.
package final class Sandbox {
  package struct Result {
    package var status: Int32
    package var output: String
    package var errors: String

    package var lines: [String] { output.split(separator: "\n").map(String.init) }
  }

  /// The program that was built with this one.
  package static let speakboard: String =
    URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path + "/speakboard"

  /// An option with which a live terminal shows every announcement, and nothing is played.
  package static let printsAll: String = "--wav=/dev/null"

  /// A temporary folder that is in memory is avoided, since Speakboard would treat every file in it as private.
  private static let parent = speakboard_is_in_memory(NSTemporaryDirectory()) ? "/var/tmp/" : NSTemporaryDirectory()

  package let folder: String = Sandbox.parent + "speakboard-" + UUID().uuidString.prefix(8)
  package var environment: [String: String]

  var pulseSocket: String { path("pulse/native") }
  var dispatcherSocket: String { path("speechd.socket") }

  package init() throws {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    environment = ProcessInfo.processInfo.environment.filter {
      ["PATH", "LD_LIBRARY_PATH", "TSAN_OPTIONS"].contains($0.key)
    }
    environment["HOME"] = folder
    environment["XDG_RUNTIME_DIR"] = folder
    environment["LANG"] = "C.UTF-8"
    environment["TERM"] = "xterm"
    environment["PULSE_SERVER"] = "unix:" + pulseSocket
    environment["DBUS_SESSION_BUS_ADDRESS"] = "unix:path=" + path("no-bus")
    environment["DBUS_SYSTEM_BUS_ADDRESS"] = "unix:path=" + path("no-bus")
    environment["SPEECHD_ADDRESS"] = "unix_socket:" + dispatcherSocket
    // libspeechd runs this command when no server answers.
    environment["SPEECHD_CMD"] = "false"
    environment["PULSE_CLIENTCONFIG"] = try write("client.conf", "autospawn = no\n")
    environment["ALSA_CONFIG_PATH"] = try write("alsa.conf", "")
  }

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  package static func has(program name: String) -> Bool { ChildProcess.canFind(name) }

  package func path(_ name: String) -> String { folder + "/" + name }

  /// Returns the file's path.
  @discardableResult
  package func write(_ name: String, _ text: String) throws -> String { try write(name, bytes: Array(text.utf8)) }

  @discardableResult
  package func write(_ name: String, bytes: [UInt8]) throws -> String {
    let url = URL(filePath: path(name))
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: url)
    return path(name)
  }

  package func bytes(_ name: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(filePath: path(name)))) }
  package func text(_ name: String) throws -> String { String(decoding: try bytes(name), as: UTF8.self) }

  /// Starts a program in the folder.
  package func start(
    _ arguments: [String], input: Descriptor? = nil, output: Descriptor? = nil, errors: Descriptor? = nil,
    terminal: String? = nil
  ) throws -> ChildProcess {
    guard
      let child = ChildProcess(
        arguments, environment: environment, folder: folder, input: input, output: output, errors: errors,
        terminal: terminal)
    else { throw HarnessError("cannot start \(arguments[0])") }
    return child
  }

  /// Runs a program to its end.
  @discardableResult
  package func run(_ arguments: [String], input: String = "", seconds: Double = 120) throws -> Result {
    let flags = O_WRONLY | O_CREAT | O_TRUNC
    let child = try start(
      arguments,
      input: Descriptor(path: write(".input", input), flags: O_RDONLY),
      output: Descriptor(path: path(".output"), flags: flags),
      errors: Descriptor(path: path(".errors"), flags: flags))
    try wait(for: arguments.joined(separator: " "), seconds: seconds) { child.wait(isBlocking: false) != nil }
    return Result(status: child.wait() ?? -1, output: try text(".output"), errors: try text(".errors"))
  }

  /// Runs `speakboard`, with `keys` as its standard input.
  @discardableResult
  package func speakboard(_ arguments: String..., keys: String = "") throws -> Result {
    try run([Self.speakboard] + arguments, input: keys)
  }
}
