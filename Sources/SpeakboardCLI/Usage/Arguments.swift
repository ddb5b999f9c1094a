import Foundation
import SpeakboardCore
import SpeakboardFormats

/// A command line, checked against the tables of commands and options.
struct Arguments {
  private(set) var command: Subcommand = .edit
  private(set) var namesCommand: Bool = false
  private(set) var operands: [String] = []
  private var given: [(option: Option, value: String)] = []

  var format: String { self[.format]?.lowercased() ?? "text" }

  init(_ words: ArraySlice<String>) throws(InputError) {
    var (words, isLiteral) = (words, false)
    while let word = words.popFirst() {
      // Text such as "-5" or "- item" is not meant as an option.
      let isOption =
        word.hasPrefix("-") && word.drop { $0 == "-" }.first?.isLetter == true
        && !word.prefix { $0 != "=" }.contains(" ")
      if !isLiteral, word == "--" {
        isLiteral = true
      } else if !isLiteral, isOption {
        try readOption(word == "-h" ? "--help" : word, rest: &words)
      } else if !isLiteral, !namesCommand, operands.isEmpty, let named = Subcommand(rawValue: word) {
        (command, namesCommand) = (named, true)
      } else if !isLiteral, !namesCommand, operands.isEmpty, word == "help" {
        given.append((.help, ""))
      } else {
        operands.append(word)
      }
    }
    guard !has(.help), !has(.version) else { return }
    if !namesCommand, !isLiteral { try checkForMistypedCommand() }
    try validate()
  }

  /// The last value given.
  subscript(option: Option) -> String? { values(of: option).last }

  func values(of option: Option) -> [String] { given.filter { $0.option == option }.map(\.value) }

  func has(_ option: Option) -> Bool { self[option] != nil }

  private mutating func readOption(_ word: String, rest: inout ArraySlice<String>) throws(InputError) {
    let name = String(word.prefix { $0 != "=" })
    let attached = name == word ? nil : String(word.dropFirst(name.count + 1))
    guard let option = Option.allCases.first(where: { $0.flag == name }) else {
      let advice = name.nearest(among: Option.allCases.map(\.flag)).map { "Did you mean \($0)?" }
      throw InputError(
        "unknown option \(name). \(advice ?? "See speakboard --help, or put -- before text that starts with a dash.")")
    }
    guard option.valueName != nil || attached == nil else { throw InputError("\(name) takes no value") }
    guard let value = option.valueName == nil ? "" : attached ?? rest.popFirst() else {
      throw InputError("\(name) needs a value: \(option.usage)")
    }
    given.append((option, value))
  }

  private func checkForMistypedCommand() throws(InputError) {
    guard let word = operands.first, word.count > 2, word.allSatisfy(\.isLetter), !word.fileExists,
      let meant = word.nearest(among: Subcommand.allCases.map(\.rawValue))
    else { return }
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
    guard command.operands.count.contains(operands.count) else {
      let fault = operands.count < command.operands.count.lowerBound ? "something is missing" : "too many arguments"
      throw InputError("\(fault). Usage: \(command.usage)")
    }
  }
}
