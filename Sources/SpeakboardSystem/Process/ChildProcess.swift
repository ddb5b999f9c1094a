import CLinux
import Foundation

/// A program that we started. It is killed with its last reference.
package final class ChildProcess {
  package let id: pid_t
  private var status: Int32?

  /// A descriptor that is nil becomes the terminal at `terminal`, or else /dev/null.
  package init?(
    _ arguments: [String], environment: [String: String], folder: String? = nil, input: Descriptor? = nil,
    output: Descriptor? = nil,
    errors: Descriptor? = nil, terminal: String? = nil
  ) {
    let strings = [arguments, environment.map { "\($0.key)=\($0.value)" }].map { $0.map { strdup($0) } + [nil] }
    defer { for string in strings.joined() { free(string) } }
    let streams = [input, output, errors]
    id = withExtendedLifetime(streams) {
      speakboard_spawn(strings[0], strings[1], streams.map { $0?.number ?? -1 }, folder, terminal)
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

  package func send(_ signal: Int32) {
    if status == nil { kill(id, signal) }
  }

  /// The exit status, or 128 plus the signal that ended it. Nil if it is still running and `isBlocking` is false.
  @discardableResult
  package func wait(isBlocking: Bool = true) -> Int32? {
    var raw: Int32 = 0
    while status == nil {
      let result = waitpid(id, &raw, isBlocking ? 0 : WNOHANG)
      if result == 0 { break }
      if result > 0 || errno != EINTR { status = raw & 0x7F == 0 ? raw >> 8 : 128 + raw & 0x7F }
    }
    return status
  }
}
