import CLinux
import Foundation
import SpeakboardCore

/// A program that we started. The program is killed when the last reference to this object goes.
package final class ChildProcess {
  typealias CStrings = [UnsafeMutablePointer<CChar>?]

  package let id: pid_t
  private var status: Int32?

  /// A descriptor that is nil becomes the terminal at `terminal`, or else /dev/null.
  package init?(
    _ arguments: [String], environment: [String: String], folder: String? = nil, input: Descriptor? = nil,
    output: Descriptor? = nil, errors: Descriptor? = nil, terminal: String? = nil
  ) {
    let streams = [input, output, errors]
    defer { withExtendedLifetime(streams) {} }
    id = Self.withCStrings(arguments, environment) { words, variables in
      speakboard_spawn(words, variables, streams.map { $0?.number ?? -1 }, folder, terminal)
    }
    guard id > 0 else {
      status = -1
      return nil
    }
  }

  deinit {
    send(SIGKILL)
    wait()
  }

  /// Whether a program is in one of the folders of PATH.
  package static func canFind(_ name: String, in variables: [String: String] = ProcessInfo.processInfo.environment)
    -> Bool
  {
    !paths(of: name, along: variables["PATH", default: ""]).isEmpty
  }

  /// Each place where a program is, among folders that are listed as PATH lists them.
  package static func paths(of name: String, along folders: String) -> [String] {
    folders.split(separator: ":").map { "\($0)/\(name)" }.filter { access($0.systemPath, X_OK) == 0 }
  }

  package func send(_ signal: Int32) {
    if status == nil { kill(id, signal) }
  }

  /// Kills the program and all that it has started.
  func killGroup() { kill(-id, SIGKILL) }

  /// The exit status, or 128 plus the signal that ended it. Nil if it is still running and `isBlocking` is false.
  @discardableResult
  package func wait(isBlocking: Bool = true) -> Int32? {
    var raw: Int32 = 0
    while status == nil {
      let result = waitpid(id, &raw, isBlocking ? 0 : WNOHANG)
      if result == 0 { break }
      if result < 0, errno == EINTR { continue }
      status = Self.status(fromRaw: raw)
    }
    return status
  }

  /// Each list ends with a null pointer.
  static func withCStrings(_ arguments: [String], _ environment: [String: String], start: (CStrings, CStrings) -> pid_t)
    -> pid_t
  {
    let words = arguments.map { strdup($0.systemPath) } + [nil]
    let variables = environment.map { strdup("\($0.key)=\($0.value)".systemPath) } + [nil]
    defer { for string in words + variables { free(string) } }
    return start(words, variables)
  }

  /// Swift cannot call the macros that take `waitpid`'s status apart.
  static func status(fromRaw raw: Int32) -> Int32 {
    let signal = raw & 0x7F
    return signal == 0 ? raw >> 8 : 128 + signal
  }
}
