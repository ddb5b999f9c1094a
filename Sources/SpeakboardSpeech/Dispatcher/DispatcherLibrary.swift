import Foundation
import SpeakboardCore
import SpeakboardSystem

/// libspeechd, which finds the user's server, starts it if need be, and introduces us.
///
/// We then talk on its socket ourselves. The library's own calls wait for ever on a hung server, tell nobody when the
/// server dies, and give a spoken letter no number by which to follow it.
struct DispatcherLibrary: Sendable {
  /// The start of `SPDConnection`.
  struct Connection {
    var callbacks: (OpaquePointer?, OpaquePointer?, OpaquePointer?, OpaquePointer?, OpaquePointer?, OpaquePointer?)
    var socket: Int32
    /// Nil once the library has closed the socket.
    var stream: OpaquePointer?
  }

  static let package: String = "libspeechd2"
  /// `SPD_MODE_SINGLE`, in which the library starts no thread that would read the socket.
  static let singleMode: UInt32 = 0
  /// Seconds. A server that has to start loads all its modules first.
  private static let patience = 5.0
  private static let shared = try? DispatcherLibrary()

  private let open:
    @convention(c) (UnsafePointer<CChar>, UnsafePointer<CChar>?, UnsafePointer<CChar>?, UInt32) ->
      UnsafeMutableRawPointer?
  private let close: @convention(c) (UnsafeMutableRawPointer) -> Void

  private init() throws(IOError) {
    let library = try SharedLibrary("libspeechd.so.2", package: Self.package)
    open = try library.function("spd_open")
    close = try library.function("spd_close")
  }

  /// The library is called on a thread of its own, which is left behind if the server never answers.
  static func connect() throws(DispatcherFailure) -> Descriptor {
    guard let library = shared else { throw .noLibrary }
    let socket = Locked<Descriptor?>(nil)
    let ended = Wakeup()
    Thread.detachNewThread {
      let opened = library.openSocket()
      socket.withLock { $0 = opened }
      ended.signal()
    }
    guard Stopwatch.wait(for: ended.descriptor, seconds: patience) else { throw .noAnswer }
    guard let opened = socket.withLock({ $0 }) else { throw .noServer }
    return opened
  }

  private func openSocket() -> Descriptor? {
    guard let pointer = open("speakboard", nil, nil, Self.singleMode) else { return nil }
    defer { close(pointer) }
    let connection = pointer.load(as: Connection.self)
    guard connection.stream != nil else { return nil }
    let copy = fcntl(connection.socket, F_DUPFD_CLOEXEC, 0)
    return copy < 0 ? nil : Descriptor(owning: copy)
  }
}
