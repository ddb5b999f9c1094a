import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

enum ExitStatus: Int32, Comparable {
  case success
  /// A failed check, an audit error or a cancelled prompt.
  case failure
  /// Bad usage, or input that cannot be read.
  case badInput

  static func < (left: ExitStatus, right: ExitStatus) -> Bool { left.rawValue < right.rawValue }
}

/// The `speakboard` command.
package enum Program {
  static let version: String = "1.0.0"

  package static func main() -> Never {
    let words = texts(in: CommandLine.unsafeArgv).dropFirst()
    if words.first == EngineProcess.argument { EngineProcess.run() }
    // A closed pipe or a file size limit is then an error from write, which we can tell the user about.
    for number in [SIGPIPE, SIGXFSZ] { signal(number, SIG_IGN) }
    // A dictionary may still be loading on another thread, which exit's handlers would trip over.
    _exit(run(words).rawValue)
  }

  static func print(_ line: String) throws(OutputClosed) { try print(bytes: Array(line.utf8)) }

  static func print(bytes: [UInt8]) throws(OutputClosed) {
    do {
      try Descriptor.standardOutput.write(bytes[...] + [0x0A])
    } catch {
      throw OutputClosed(reason: errno == EPIPE ? nil : error)
    }
  }

  static func warn(_ line: String) { try? Descriptor.standardError.write(line + "\n") }

  private static var variables: [String: String] {
    let pairs = texts(in: environ).map { $0.unicodeScalars.split(separator: "=", maxSplits: 1).map(String.init) }
    return Dictionary(pairs.filter { $0.count == 2 }.map { ($0[0], $0[1]) }) { first, _ in first }
  }

  /// Foundation's own lists replace any byte that is not UTF-8, which would name another file.
  private static func texts(in list: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>) -> [String] {
    var texts: [String] = []
    while let text = list[texts.count] { texts.append(String(systemText: text)) }
    return texts
  }

  private static func run(_ words: ArraySlice<String>) -> ExitStatus {
    var context: Context?
    do {
      let arguments = try Arguments(words)
      if arguments.has(.help) || arguments.has(.version) {
        try print(
          arguments.has(.help)
            ? Manual.help(for: arguments.namesCommand ? arguments.command : nil) : "speakboard \(version)")
        return .success
      }
      let ready = try Context(arguments, variables: variables)
      context = ready
      return try arguments.command.run(in: ready)
    } catch let error as OutputClosed {
      if let reason = error.reason { warn("speakboard: cannot write the output: \(InputError(reason))") }
    } catch {
      let content = (error as? Refusal ?? (error as? InputError)?.spoken)?.content
      let prefix = (error as? InputError)?.file == nil ? "speakboard: " : ""
      warn(prefix + (content.map((context?.narrator ?? .english).text) ?? "\(error)"))
      context?.speakFailure(content ?? .phrase(.cannotStart))
    }
    return .badInput
  }
}

/// Standard output takes no more. With no reason, its reader has just gone, as `head` does.
struct OutputClosed: Error {
  var reason: Refusal?
}
