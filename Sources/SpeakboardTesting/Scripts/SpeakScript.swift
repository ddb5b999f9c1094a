import Foundation
import SpeakboardCore
import SpeakboardFormats

/// A `.speak` file: steps, each with what it must say.
public struct SpeakScript: Sendable {
  enum Verb: String, CaseIterable {
    enum Argument {
      case required, optional, refused
    }

    case locale, set, keyboard, form, open, tap, focus, type, paste, press, wait, value
    case text, next, previous, activate, screen, audit, silent
    case run, expect, status, timeout

    var argument: Argument {
      switch self {
      case .locale, .set, .keyboard, .form, .open, .tap, .focus, .type, .paste, .press, .wait, .value: .required
      case .run, .expect, .status, .timeout: .required
      case .text: .optional
      case .next, .previous, .activate, .screen, .audit, .silent: .refused
      }
    }

    var isSetUp: Bool { [.locale, .set, .keyboard, .form, .open, .timeout].contains(self) }
    var endsProgram: Bool { [.locale, .form, .open, .run].contains(self) }
    var isCheck: Bool { isComparison || self == .audit }
    /// Whether the step only compares something with its argument, and says nothing.
    var isComparison: Bool { [.text, .value, .expect, .status].contains(self) }
  }

  struct Step: Sendable {
    var verb: Verb
    var argument: String
    var lineIndex: Int
    /// What the step must say. Nil if that is not checked.
    var expected: [ExpectedLine]?
    var expectationLineIndices: [Int] = []

    /// Whether recording should write `phrases` under this step.
    /// A set-up or check with no expectation stays without one.
    func needsRecording(of phrases: [String]) -> Bool {
      if let expected { return !expected.accept(phrases) }
      return !verb.isSetUp && !verb.isCheck
    }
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

  /// Runs the script as `speakboard check` does.
  /// Only that command can run steps that start a program or need a system library, such as braille.
  public func run() throws(InputError) -> [Failure] { try ScriptRunner().run(self).failures }

  /// What a program has to bring about before the step at `index` is over.
  func goal(ofStepAt index: Int, awaitsPhrases: Bool) -> ScriptedTerminal.Goal {
    let checks = steps[(index + 1)...].prefix(while: \.verb.isComparison)
    return ScriptedTerminal.Goal(
      phrases: awaitsPhrases ? steps[index].expected : nil,
      texts: checks.filter { $0.verb == .expect }.map { StepRunner.unquoted($0.argument) },
      isEnd: checks.contains { $0.verb == .status })
  }

  package var runsPrograms: Bool { steps.contains { $0.verb == .run } }

  /// Whether an `audit` step asks about the program that the step at `index` starts.
  func auditsProgram(startedAt index: Int) -> Bool {
    steps[(index + 1)...].prefix { !$0.verb.endsProgram }.contains { $0.verb == .audit }
  }

  func place(ofStepAt index: Int) -> AuditedProgram.Step {
    AuditedProgram.Step(line: steps[index].lineIndex + 1, text: text(of: steps[index]))
  }

  func text(of step: Step) -> String { lines[step.lineIndex].trimmed }

  /// Reports an error at the step's line. An error in another file keeps that file and line in its message.
  func blaming<Value>(_ step: Step, _ work: () throws(InputError) -> Value) throws(InputError) -> Value {
    do {
      return try work()
    } catch {
      throw InputError(error.file == nil ? error.message : error.description, file: path, line: step.lineIndex + 1)
    }
  }

  /// The script's text with `said` under each step, and all else as it was.
  func recording(_ said: [[String]], lineEnd: String) -> String {
    var replacements = lines.map { [$0] }
    for (step, phrases) in zip(steps, said) where step.needsRecording(of: phrases) {
      for index in step.expectationLineIndices { replacements[index] = [] }
      let anchor = step.expectationLineIndices.first ?? step.lineIndex
      let indentation = lines[anchor].prefix(while: \.isSpaceOrTab)
      let updated = (step.expected ?? []).updated(for: phrases)
      let expectations = updated.isEmpty ? [Verb.silent.rawValue] : updated.map(\.line)
      replacements[anchor] += expectations.map { indentation + $0 }
    }
    return replacements.joined().joined(separator: lineEnd)
  }

  private mutating func read(_ line: String, at index: Int) throws(InputError) {
    if line.hasPrefix(">") {
      try addExpectation([.phrase(line.dropFirst().trimmed)], at: index)
    } else if line.hasPrefix("~") {
      let pattern = line.dropFirst().trimmed
      guard TextPattern(pattern) != nil else { throw InputError("~ needs a valid regular expression after it") }
      try addExpectation([.pattern(pattern)], at: index)
    } else if line.lowercased() == Verb.silent.rawValue {
      try addExpectation([], at: index)
    } else {
      try addStep(line, at: index)
    }
  }

  /// An empty `phrases` means that the step must be silent.
  private mutating func addExpectation(_ phrases: [ExpectedLine], at index: Int) throws(InputError) {
    guard let last = steps.indices.last, !steps[last].verb.isComparison else {
      throw InputError("this line needs a step that speaks just before it")
    }
    if let earlier = steps[last].expected {
      guard !earlier.isEmpty, !phrases.isEmpty else {
        throw InputError("a step cannot both be silent and say something")
      }
      steps[last].expected = earlier + phrases
    } else {
      steps[last].expected = phrases
    }
    steps[last].expectationLineIndices.append(index)
  }

  private mutating func addStep(_ line: String, at index: Int) throws(InputError) {
    let word = String(line.prefix { !$0.isWhitespace })
    let argument = line.dropFirst(word.count).trimmed
    guard let verb = Verb(rawValue: word.lowercased()) else {
      throw .unknown("step", word, known: Verb.allCases.map(\.rawValue))
    }
    switch verb.argument {
    case .required where argument.isEmpty: throw InputError("\(verb.rawValue) needs something after it")
    case .refused where !argument.isEmpty: throw InputError("\(verb.rawValue) takes nothing after it")
    default: steps.append(Step(verb: verb, argument: argument, lineIndex: index))
    }
  }
}
