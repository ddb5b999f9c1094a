import SwiftSyntax

/// The state of evaluating one view: its limits, and what is in doubt. None of the project's code is really run.
final class Run {
  enum Certainty {
    case certain, likely, unlikely
  }

  private static let stepLimit = 500_000
  private static let depthLimit = 400

  let project: Project
  /// Static properties and globals, by where they are declared.
  var statics: [String: Slot] = [:]
  /// The keys that were looked up and had no translation, by the text that is shown instead.
  var untranslated: [String: String] = [:]
  /// The keys that were looked up and are in no table, and so are shown as they are.
  var missingKeys: Set<String> = []
  var hasAskedForSeparator: Bool = false
  /// The bodies that have been evaluated.
  var followed: Set<SyntaxIdentifier> = []
  /// The types for which a stand-in is being made. Without this, a type that holds itself would recurse for ever.
  var standingIn: Set<ObjectIdentifier> = []
  /// The property observers that are being followed.
  var observing: Set<SyntaxIdentifier> = []
  /// The functions that are being followed, and the branch in which each was called.
  var calling: [SyntaxIdentifier: Branch?] = [:]
  /// Above 0 inside a loop over an unknown sequence, where one view stands for any number of views.
  var unknownLoopDepth: Int = 0
  /// True while code that nothing is seen to call is evaluated, only to learn which views it may name.
  var isSurveying: Bool = false
  /// Whether every variable that starts as an empty string is a guess, since keys may have typed into it.
  var isAfterTyping: Bool = false
  /// What the evaluation has met beside the view's own tree.
  var surroundings: Surroundings = Surroundings()
  /// While the code of a reusable UIKit control is followed, the place that uses the control.
  var use: SourceLine?
  /// The receivers of modifiers that stand inside an `#if`, by the first of those modifiers.
  var conditionalReceivers: [SyntaxIdentifier: Value] = [:]
  private(set) var branch: Branch?
  private(set) var hasMetLimit: Bool = false
  private(set) var steps: Int = 0
  private var depth = 0

  var expressions: Expressions { Expressions(run: self) }
  var operators: Operators { Operators(run: self) }
  var statements: Statements { Statements(run: self) }
  var patterns: Patterns { Patterns(run: self) }
  var calls: Calls { Calls(run: self) }
  var functions: Functions { Functions(run: self) }
  var members: Members { Members(run: self) }
  var assignments: Assignments { Assignments(run: self) }
  var instances: Instances { Instances(run: self) }
  var types: Types { Types(run: self) }
  var doubts: ExpressionDoubts { ExpressionDoubts(run: self) }

  init(_ project: Project) {
    self.project = project
  }

  /// False once the steps have run out.
  func spend(_ count: Int = 1) -> Bool {
    steps += count
    if steps > Self.stepLimit { hasMetLimit = true }
    return steps <= Self.stepLimit
  }

  /// Resets the step count, for work that has to be done even if earlier work used up the steps.
  func renewSteps() { steps = 0 }

  /// Runs `work` as one step. Nil if the limit on steps or depth has been reached.
  func step<Result>(_ work: () -> Result) -> Result? {
    if depth >= Self.depthLimit { hasMetLimit = true }
    guard spend(), depth < Self.depthLimit else { return nil }
    depth += 1
    defer { depth -= 1 }
    return work()
  }

  func inBranch<Result>(isTaken: Bool, _ work: () -> Result) -> Result {
    inside(Branch(in: branch, isTaken: isTaken), work)
  }

  /// Runs `work` in the branch `other`. An initial value needs this, to be the same whichever branch first reads it.
  func inside<Result>(_ other: Branch?, _ work: () -> Result) -> Result {
    let current = branch
    branch = other
    defer { branch = current }
    return work()
  }

  /// How certain it is that the current code runs, given that the branch `origin` is taken.
  func certainty(since origin: Branch?) -> Certainty {
    var certainty = Certainty.certain
    var next = branch
    while let current = next, !sequence(first: origin, next: { $0?.outer }).contains(where: { $0 === current }) {
      if !current.isTaken { return .unlikely }
      certainty = .likely
      next = current.outer
    }
    return certainty
  }

  func write(_ value: Value, to slot: Slot) {
    switch certainty(since: slot.branch) {
    case .certain: slot.value = value
    case .likely: slot.value = value.guessed
    case .unlikely: slot.value = slot.value.guessed
    }
  }

  func write(_ value: Value, toField name: String, of object: Object) {
    let slot = object.fields[name] ?? Slot(.nothing, branch: object.branch)
    object.fields[name] = slot
    write(value, to: slot)
  }

  func declare(_ name: String, _ value: Value, type: TypeSyntax? = nil, at origin: Syntax? = nil, in scope: Scope) {
    let slot = Slot(value, type: type, branch: branch)
    slot.origin = (origin ?? Syntax(type)).map { ($0, scope.snapshot) }
    scope.slots[name] = slot
  }
}
