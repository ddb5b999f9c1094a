import Foundation
import SpeakboardCore
import SpeakboardFormats

/// A `.speak` file: steps, each with what it must say.
public struct SpeakScript: Sendable {
  /// A step that did not go as the script says.
  public struct Failure: Equatable, Sendable, CustomStringConvertible {
    /// The script's path.
    public var file: String
    /// Counts from 1.
    public var line: Int
    /// The step as it is written.
    public var step: String
    /// What the script asks for.
    public var expected: [String]
    /// What came instead.
    public var heard: [String]

    /// The place, then each expected line beside the one heard.
    public var description: String {
      let pairs = (0..<max(expected.count, heard.count)).flatMap { index in
        let (wanted, found) = (expected.dropFirst(index).first, heard.dropFirst(index).first)
        return wanted == found ? [] : ["  expected: \(wanted ?? "(nothing)")", "  heard:    \(found ?? "(nothing)")"]
      }
      return (["\(file):\(line): error: \(step)"] + pairs.prefix(20)).map(Narrator.english.printable).joined(
        separator: "\n")
    }
  }

  enum Verb: String, CaseIterable {
    case locale, set, keyboard, form, open, tap, focus, type, paste, press, wait, value
    case text, next, previous, activate, screen, audit, silent

    var needsArgument: Bool { Self.allCases.prefix { $0 != .text }.contains(self) }
    var isSetUp: Bool { [.locale, .set, .keyboard, .form, .open].contains(self) }
    var isCheck: Bool { [.text, .value, .audit].contains(self) }
  }

  struct Step: Sendable {
    var verb: Verb
    var argument: String
    /// An index into the script's lines.
    var line: Int
    /// Nil where what it says is not checked.
    var expected: [String]?
    var expectationLines: [Int] = []
  }

  let path: String
  let lines: [String]
  private(set) var steps: [Step] = []

  /// Reads a script. The paths in it are relative to its folder.
  public init(contentsOfFile path: String) throws(InputError) {
    self = try InputError.inFile(path) { try SpeakScript(TextFile.read(path), path: path) }
  }

  package init(_ text: String, path: String) throws(InputError) {
    self.path = path
    lines = text.lines
    for (index, line) in lines.map(\.trimmed).enumerated() where !line.isEmpty && !line.hasPrefix("#") {
      do {
        try read(line, at: index)
      } catch {
        throw InputError(error.message, file: path, line: index + 1)
      }
    }
  }

  /// Runs it as `speakboard check` does. Steps that need a system library, such as braille, need the command.
  public func run() throws(InputError) -> [Failure] { try ScriptRunner().run(self).failures }

  /// The script's text with `said` under each step, and all else as it was.
  func recording(_ said: [[String]], lineEnd: String) -> String {
    var output = lines.map { [$0] }
    for (step, phrases) in zip(steps, said) where step.expected != nil || !(step.verb.isSetUp || step.verb.isCheck) {
      guard step.expected.map({ $0 != phrases }) ?? true else { continue }
      let anchor = step.expectationLines.first ?? step.line
      let indentation = lines[anchor].prefix(while: \.isSpaceOrTab)
      for line in step.expectationLines { output[line] = [] }
      output[anchor] += (phrases.isEmpty ? ["silent"] : phrases.map { "> " + $0 }).map { indentation + $0 }
    }
    return output.joined().joined(separator: lineEnd)
  }

  private mutating func read(_ line: String, at index: Int) throws(InputError) {
    let word = line.hasPrefix(">") ? ">" : String(line.prefix { !$0.isWhitespace })
    let rest = line.dropFirst(word.count).trimmed
    if word == ">" || line.lowercased() == Verb.silent.rawValue {
      guard let last = steps.indices.last, ![.text, .value].contains(steps[last].verb) else {
        throw InputError("this line needs a step that speaks just before it")
      }
      guard steps[last].expected.map({ word == ">" && !$0.isEmpty }) ?? true else {
        throw InputError("a step cannot both be silent and say something")
      }
      steps[last].expected = (steps[last].expected ?? []) + (word == ">" ? [rest] : [])
      steps[last].expectationLines.append(index)
      return
    }
    guard let verb = Verb(rawValue: word.lowercased()) else {
      throw .unknown("step", word, known: Verb.allCases.map(\.rawValue))
    }
    guard verb == .text || verb.needsArgument != rest.isEmpty else {
      throw InputError("\(verb.rawValue) \(verb.needsArgument ? "needs something" : "takes nothing") after it")
    }
    steps.append(Step(verb: verb, argument: rest, line: index))
  }
}
