import CLinux
import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// The `speakboard` command.
package enum Program {
  static let version: String = "2.0.0"

  package static func main() -> Never {
    let words = texts(in: CommandLine.unsafeArgv).dropFirst()
    // An engine can crash on ordinary text, and holds whatever was said last.
    if [EngineProcess.argument, PiperProcess.argument].contains(words.first) { speakboard_forbid_core_dump() }
    if words.first == EngineProcess.argument { EngineProcess.run() }
    if words.first == PiperProcess.argument, let path = words.last { PiperProcess.run(modelPath: path) }
    // A closed pipe or a file size limit is then an error from write, which we can tell the user about.
    for number in [SIGPIPE, SIGXFSZ] { signal(number, SIG_IGN) }
    // A dictionary may still be loading on another thread, which exit's handlers would trip over.
    _exit(run(words).rawValue)
  }

  static func print(_ line: String) throws(OutputClosed) { try print(bytes: Array(line.utf8)) }

  /// Each item gets a line of its own.
  static func print(jsonArray items: [JSONValue]) throws(OutputClosed) {
    try print(JSONValue.array(items, layout: .lineEach).text)
  }

  static func print(bytes: [UInt8]) throws(OutputClosed) {
    do {
      try Descriptor.standardOutput.write(bytes[...] + [.lineFeed])
    } catch {
      throw OutputClosed(reason: errno == EPIPE ? nil : error)
    }
  }

  static func warn(_ line: String) { try? Descriptor.standardError.write(line + "\n") }

  /// What goes before an error's text. One that starts with its file needs nothing.
  static func prefix(for error: any Error) -> String {
    if let error = error as? InputError, error.file != nil { return "" }
    return "speakboard: "
  }

  /// Of two with the same name the first counts, as it does for `getenv`.
  private static var variables: [String: String] {
    var variables: [String: String] = [:]
    for assignment in texts(in: environ) {
      let parts = assignment.unicodeScalars.split(separator: "=", maxSplits: 1).map(String.init)
      guard parts.count == 2, variables[parts[0]] == nil else { continue }
      variables[parts[0]] = parts[1]
    }
    return variables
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
      if arguments.has(.help) {
        try print(Manual.help(for: arguments.namesCommand ? arguments.command : nil))
        return .success
      }
      if arguments.has(.version) {
        try print("speakboard \(version)")
        return .success
      }
      let ready = try Context(arguments, variables: variables)
      context = ready
      return try arguments.command.run(in: ready)
    } catch let error as OutputClosed {
      if let reason = error.reason { warn("speakboard: cannot write the output: \(InputError(reason))") }
    } catch {
      report(error, in: context)
    }
    return .badInput
  }

  /// There is no context if the error came from making it.
  private static func report(_ error: any Error, in context: Context?) {
    if let refusal = refusal(in: error) {
      let narrator = context?.narrator ?? .english
      warn(prefix(for: error) + narrator.text(refusal.content))
      context?.speakFailure(refusal.content)
    } else {
      warn(prefix(for: error) + "\(error)")
      context?.speakFailure(.phrase(.cannotStart))
    }
  }

  /// What can be said of it in the user's language.
  private static func refusal(in error: any Error) -> Refusal? {
    switch error {
    case let refusal as Refusal: refusal
    case let error as InputError: error.spoken
    default: nil
    }
  }
}

/// Standard output takes no more. With no reason, its reader has just gone, as `head` does.
struct OutputClosed: Error {
  var reason: Refusal?
}
