import Foundation
import SpeakboardCore
import SpeakboardSystem

/// A connection to speech-dispatcher, in its protocol SSIP. No call waits for longer than `patience`.
final class DispatcherConnection {
  /// News of a message.
  struct Event: Equatable {
    enum Kind: Int {
      case mark = 700
      case began, ended, cancelled
    }

    var kind: Kind
    /// The number that the server gave the message.
    var message: Int
    var mark: String?

    var isLast: Bool { kind == .ended || kind == .cancelled }
  }

  /// Seconds without an answer, after which the server counts as hung.
  static let patience: Double = 3
  static let cancel: String = "CANCEL self"
  private static let successCodes = 200..<300
  private static let eventCodes = 700..<800
  /// A line starts with three digits. A dash follows if the line holds data, and a space if it ends a reply.
  private static let codeLength = 3

  let socket: Descriptor
  private var unfinishedLine: [UInt8] = []
  private var data: [String] = []
  private var replies: [(code: Int, data: [String])] = []
  private var events: [Event] = []

  init(socket: Descriptor) {
    self.socket = socket
  }

  convenience init() throws(DispatcherFailure) {
    self.init(socket: try DispatcherLibrary.connect())
  }

  /// The server would go on with the speech of a client that has left.
  deinit { _ = send([Self.cancel]) }

  /// A command that changes a setting of this connection alone.
  static func set(_ name: String, to value: some CustomStringConvertible) -> String { "SET self \(name) \(value)" }

  /// Sends the commands together, and returns the data of the last reply. It throws if any command is refused.
  @discardableResult
  func ask(_ commands: [String]) throws(DispatcherFailure) -> [String] {
    try converse(commands, replyCount: commands.count)
  }

  /// Queues a message after the commands, and returns its number.
  func speak(_ message: DispatcherMessage, after commands: [String]) throws(DispatcherFailure) -> Int {
    let lines =
      switch message {
      case .letter(let letter): ["CHAR \(letter)"]
      case .text(let markup): ["SPEAK", markup.document, "."]
      }
    // The line that holds the text has no reply of its own.
    let reply = try converse(commands + lines, replyCount: commands.count + min(lines.count, 2))
    guard let number = reply.first.flatMap({ Int($0) }) else { throw .noAnswer }
    return number
  }

  /// The events that have arrived.
  func takeEvents() throws(DispatcherFailure) -> [Event] {
    if events.isEmpty, socket.isReadable() { try receive() }
    return exchange(&events, with: [])
  }

  private func converse(_ lines: [String], replyCount: Int) throws(DispatcherFailure) -> [String] {
    guard send(lines) else { throw .noAnswer }
    while replies.count < replyCount {
      guard Stopwatch.wait(for: socket, seconds: Self.patience) else { throw .noAnswer }
      try receive()
    }
    defer { replies = [] }
    guard replies.allSatisfy({ Self.successCodes.contains($0.code) }) else { throw .refused }
    return replies.last?.data ?? []
  }

  private func send(_ lines: [String]) -> Bool {
    // A line break inside a line would start a command.
    let bytes = lines.flatMap { line in line.utf8.map { max($0, UInt8(ascii: " ")) } + [.carriageReturn, .lineFeed] }
    return Glibc.send(socket.number, bytes, bytes.count, Int32(MSG_DONTWAIT | MSG_NOSIGNAL)) == bytes.count
  }

  private func receive() throws(DispatcherFailure) {
    let bytes = socket.read()
    guard !bytes.isEmpty else { throw .noAnswer }
    var lines = (unfinishedLine + bytes).split(separator: .lineFeed, omittingEmptySubsequences: false)
    unfinishedLine = Array(lines.removeLast())
    for line in lines { take(line.dropLast()) }
  }

  private func take(_ line: ArraySlice<UInt8>) {
    let rest = line.dropFirst(Self.codeLength)
    if rest.first == UInt8(ascii: "-") { return data.append(String(decoding: rest.dropFirst(), as: UTF8.self)) }
    let code = Int(String(decoding: line.prefix(Self.codeLength), as: UTF8.self)) ?? 0
    let data = exchange(&self.data, with: [])
    guard Self.eventCodes.contains(code) else { return replies.append((code, data)) }
    // An event's data are the message's number, the client's number, and the name of any mark.
    guard let kind = Event.Kind(rawValue: code), let message = data.first.flatMap({ Int($0) }) else { return }
    events.append(Event(kind: kind, message: message, mark: data.dropFirst(2).first))
  }
}
