import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSystem

/// A command line, checked against the tables of commands and options.
struct Arguments {
  private(set) var command: Subcommand = .edit
  private(set) var namesCommand: Bool = false
  private(set) var operands: [String] = []
  private var given: [(option: Option, value: String)] = []

  var format: String { self[.format]?.lowercased() ?? "text" }
  /// The locale that the command works in. `audit` takes several, and reads the option itself.
  var locale: String? { command == .audit ? nil : self[.locale] }

  init(_ words: ArraySlice<String>) throws(InputError) {
    var rest = words
    while let word = rest.first, word != "--", command != .run || operands.isEmpty {
      rest.removeFirst()
      try read(word, rest: &rest)
    }
    // All that follows the name of a program to run is the program's own.
    let hasDoubleDash = !rest.isEmpty && (command != .run || operands.isEmpty)
    operands += rest.dropFirst(hasDoubleDash ? 1 : 0)
    guard !has(.help), !has(.version) else { return }
    if command == .read, FileTarget.all(in: operands).targets.isEmpty { operands.append("-") }
    if !namesCommand, !hasDoubleDash { try checkForMistypedCommand() }
    try validate()
  }

  /// The last value given.
  subscript(option: Option) -> String? { values(of: option).last }

  func values(of option: Option) -> [String] { given.filter { $0.option == option }.map(\.value) }

  func has(_ option: Option) -> Bool { self[option] != nil }

  /// Text such as "-5" or "- item" is not meant as an option.
  private static func isOption(_ word: String) -> Bool {
    let name = word.prefix { $0 != "=" }
    guard name.hasPrefix("-"), !name.contains(" ") else { return false }
    return name.drop { $0 == "-" }.first?.isLetter == true
  }

  private static func option(flagged flag: String) throws(InputError) -> Option {
    if let option = Option.allCases.first(where: { $0.flag == flag }) { return option }
    if let meant = flag.nearest(among: Option.allCases.map(\.flag)) {
      throw InputError("unknown option \(flag). Did you mean \(meant)?")
    }
    throw InputError("unknown option \(flag). See speakboard --help, or put -- before text that starts with a dash.")
  }

  private mutating func read(_ word: String, rest: inout ArraySlice<String>) throws(InputError) {
    let mayBeCommand = !namesCommand && operands.isEmpty
    if Self.isOption(word) {
      try readOption(word == "-h" ? "--help" : word, rest: &rest)
    } else if mayBeCommand, let named = Subcommand(rawValue: word) {
      command = named
      namesCommand = true
    } else if mayBeCommand, word == "help" {
      given.append((.help, ""))
    } else {
      operands.append(word)
    }
  }

  private mutating func readOption(_ word: String, rest: inout ArraySlice<String>) throws(InputError) {
    let flag = String(word.prefix { $0 != "=" })
    let attachedValue = flag == word ? nil : String(word.dropFirst(flag.count + 1))
    let option = try Self.option(flagged: flag)
    if option.takesValue {
      guard let value = attachedValue ?? rest.popFirst() else {
        throw InputError("\(flag) needs a value: \(option.usage)")
      }
      given.append((option, value))
    } else {
      guard attachedValue == nil else { throw InputError("\(flag) takes no value") }
      given.append((option, ""))
    }
  }

  private func checkForMistypedCommand() throws(InputError) {
    guard let word = operands.first, word.count > 2, word.allSatisfy(\.isLetter), !word.fileExists else { return }
    // `read` and `run` are never suggested, since many names of new files, such as "readme" and "lead", are near them.
    let candidates = Subcommand.allCases.filter { $0 != .read && $0 != .run }
    guard let meant = word.nearest(among: candidates.map(\.rawValue)) else { return }
    throw InputError(
      "unknown command \"\(word)\". Did you mean \"\(meant)\"? For a new file of that name, run speakboard edit \(word)"
    )
  }

  private func validate() throws(InputError) {
    for (option, value) in given {
      guard option.commands.contains(command) else {
        let users = option.commands.map(\.rawValue).joined(separator: ", ")
        throw InputError("\(command.rawValue) does not take \(option.flag). It is for: \(users).")
      }
      let choices = option.choices(in: command)
      guard choices.isEmpty || choices.contains(value.lowercased()) else {
        throw .unknown(option.rawValue, value, known: choices)
      }
    }
    let allowed = command.operands.allowedCounts
    if operands.count < allowed.lowerBound { throw InputError("something is missing. Usage: \(command.usage)") }
    if operands.count > allowed.upperBound { throw InputError("too many arguments. Usage: \(command.usage)") }
  }
}
