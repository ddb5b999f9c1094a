/// One way through a key's action. It changes nothing outside itself, so the action can be followed again.
///
/// Unlike the evaluation of a view, it never takes the likelier side, and it gives up at any code that it cannot model.
final class TapPath {
  private static let stepLimit = 2000
  private static let depthLimit = 100

  let run: Run
  let sender: Object?
  /// The file of the view that is being described.
  let viewFile: SourceFile?
  /// The side that is taken at each condition which only the running app can decide.
  private(set) var decisions: [Bool]
  private(set) var changed: Draft?
  private(set) var command: TapEffect.Kind?
  private(set) var needsText: Bool = false
  private var isAtEnd = false
  private var decisionCount = 0
  private var emptiness: [TextIdentity: Bool] = [:]
  private var steps = 0
  private var depth = 0

  var statements: TapStatements { TapStatements(path: self) }
  var expressions: TapExpressions { TapExpressions(path: self) }
  var members: TapMembers { TapMembers(path: self) }
  var assignments: TapAssignments { TapAssignments(path: self) }
  var calls: TapCalls { TapCalls(path: self) }
  var texts: TapTexts { TapTexts(path: self) }

  /// Nil for an edit that no key of Speakboard's makes, such as replacing the text.
  var effect: TapEffect? {
    guard let changed, changed.edit != TextEdit() else { return TapEffect(kind: command ?? .nothing) }
    guard command == nil else { return nil }
    let edit = changed.edit
    if edit == TextEdit(clears: true) { return TapEffect(kind: .clear, text: changed.identity) }
    if edit == TextEdit(removesLast: true) { return TapEffect(kind: .delete, text: changed.identity, isAtEnd: isAtEnd) }
    guard edit == TextEdit(added: edit.added) else { return nil }
    return TapEffect(kind: .insert, typed: edit.added, text: changed.identity, isAtEnd: isAtEnd)
  }

  /// The decisions with which the next path starts. Nil if this is the last path.
  var nextDecisions: [Bool]? { decisions.lastIndex(of: false).map { decisions[..<$0] + [true] } }

  init(run: Run, sender: Object?, viewFile: SourceFile?, decisions: [Bool]) {
    self.run = run
    self.sender = sender
    self.viewFile = viewFile
    self.decisions = decisions
  }

  func step<Result>(_ work: () throws -> Result) throws -> Result {
    steps += 1
    depth += 1
    defer { depth -= 1 }
    guard steps <= Self.stepLimit, depth <= Self.depthLimit else { throw Unfollowable() }
    return try work()
  }

  /// Takes one side of a condition that cannot be decided. Another path takes the other.
  func decide() -> Bool {
    if decisionCount == decisions.count { decisions.append(false) }
    decisionCount += 1
    return decisions[decisionCount - 1]
  }

  func holds(_ condition: Value) -> Bool { condition.withoutGuess.flag ?? decide() }

  /// Whether a text was empty before the tap. The answer stays the same along this path.
  func decideIsEmpty(_ text: TextIdentity) -> Bool {
    let isEmpty = emptiness[text] ?? decide()
    emptiness[text] = isEmpty
    return isEmpty
  }

  func startsEmpty(_ text: TextIdentity?) -> Bool { text.flatMap { emptiness[$0] } == true }

  func draft(of text: TextIdentity) -> Draft {
    if let changed, changed.identity == text { changed } else { Draft(identity: text) }
  }

  /// A key may change only one text.
  func store(_ draft: Draft, isAtEnd: Bool) throws {
    guard changed == nil || changed?.identity == draft.identity else { throw Unfollowable() }
    changed = draft
    if isAtEnd { self.isAtEnd = true }
  }

  /// Notes code that traps if the text is empty.
  func require(_ text: TextIdentity) {
    if emptiness[text] != false { needsText = true }
  }

  func carryOut(_ kind: TapEffect.Kind) throws {
    guard command == nil else { throw Unfollowable() }
    command = kind
  }
}
