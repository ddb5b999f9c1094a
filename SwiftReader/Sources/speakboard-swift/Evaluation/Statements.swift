import SwiftSyntax

/// Follows the statements of a body.
struct Statements {
  enum Flow {
    case next, broke, continued
    case returned(Value)
  }

  /// The values of a body's expressions, for a body that has no `return`: a view builder, or a single expression.
  final class Yield {
    var values: [(value: Value, place: SourceLine)] = []
    /// Views from the unlikely sides of conditions.
    var alternatives: [Node] = []
    var isInDoubt: Bool = false
  }

  private struct Side {
    let truth: Truth
    let follow: (Yield) -> Flow
  }

  private static let mostGuessedRounds = 100

  let run: Run

  func value(of body: CodeBlockItemListSyntax, in scope: Scope) -> Value {
    run.followed.insert(body.id)
    return value { follow(body, in: scope, into: $0) }
  }

  /// For `if` and `switch` as expressions.
  func value(of syntax: ExprSyntax, in scope: Scope) -> Value {
    value { follow(syntax, in: scope, into: $0) }
  }

  private func value(of follow: (Yield) -> Flow) -> Value {
    let yield = Yield()
    if case .returned(let value) = follow(yield) { return finish(value, yield) }
    let views = SwiftUIViews(run: run)
    guard yield.values.contains(where: { views.isView($0.value) }), yield.values.count > 1 else {
      return finish(yield.values.last?.value ?? .nothing, yield)
    }
    return .view(Node.group(yield.values.map { views.node(for: $0.value, at: $0.place) } + yield.alternatives))
  }

  private func finish(_ value: Value, _ yield: Yield) -> Value {
    guard let place = yield.alternatives.first?.place else { return value.guessed(if: yield.isInDoubt) }
    return .view(Node.group([SwiftUIViews(run: run).node(for: value, at: place)] + yield.alternatives))
  }

  private func follow(_ body: CodeBlockItemListSyntax, in outer: Scope, into yield: Yield) -> Flow {
    let scope = Scope(in: outer)
    let declarations = LocalDeclarations(run: run)
    declarations.declareFunctions(of: body, in: scope)
    var deferred: [CodeBlockItemListSyntax] = []
    defer {
      // Unlike the rest of an initialiser, a `defer` block triggers property observers.
      if !deferred.isEmpty { scope.receiver?.object?.isBeingMade = false }
      for block in deferred.reversed() { _ = follow(block, in: scope, into: Yield()) }
    }
    for item in body {
      if let block = item.item.as(DeferStmtSyntax.self) { deferred.append(block.body.statements) }
      let flow = run.step { follow(item.item, in: scope, into: yield) } ?? .returned(.unknown)
      guard case .next = flow else { return flow }
    }
    return .next
  }

  private func follow(_ item: CodeBlockItemSyntax.Item, in scope: Scope, into yield: Yield) -> Flow {
    switch item {
    case .expr(let syntax): return follow(syntax, in: scope, into: yield)
    case .stmt(let syntax): return follow(syntax, in: scope, into: yield)
    case .decl(let syntax):
      if let variable = syntax.as(VariableDeclSyntax.self) { LocalDeclarations(run: run).declare(variable, in: scope) }
      guard case .statements(let active) = syntax.as(IfConfigDeclSyntax.self)?.activeElements else { return .next }
      // An `#if` block shares the enclosing scope, so its declarations stay visible after it.
      for inner in active {
        let flow = follow(inner.item, in: scope, into: yield)
        guard case .next = flow else { return flow }
      }
      return .next
    @unknown default: return .next
    }
  }

  private func follow(_ syntax: StmtSyntax, in scope: Scope, into yield: Yield) -> Flow {
    switch syntax.as(StmtSyntaxEnum.self) {
    case .expressionStmt(let statement): return follow(statement.expression, in: scope, into: yield)
    case .returnStmt(let statement):
      return .returned(statement.expression.map { run.expressions.value(of: $0, in: scope) } ?? .nothing)
    case .throwStmt: return .returned(.unknown)
    case .breakStmt: return .broke
    case .continueStmt: return .continued
    case .labeledStmt(let labelled): return follow(labelled.statement, in: scope, into: yield)
    case .doStmt(let block): return follow(block.body.statements, in: scope, into: yield)
    case .guardStmt(let check):
      // A guard is assumed to pass unless it certainly fails.
      let truth = run.patterns.test(check.conditions, in: scope)
      if !truth.isCertain { yield.isInDoubt = true }
      return truth.isImpossible ? follow(check.body.statements, in: scope, into: yield) : .next
    case .forStmt(let loop): return follow(loop, in: scope, into: yield)
    case .whileStmt(let loop):
      return repeating(loop.body, in: scope, into: yield) { run.patterns.test(loop.conditions, in: $0) }
    case .repeatStmt(let loop):
      var isFirst = true
      return repeating(loop.body, in: scope, into: yield) { inner in
        defer { isFirst = false }
        return isFirst ? .yes : run.patterns.test(loop.condition, in: inner)
      }
    default: return .next
    }
  }

  private func follow(_ syntax: ExprSyntax, in scope: Scope, into yield: Yield) -> Flow {
    if let choice = syntax.as(IfExprSyntax.self) { return follow(choice, in: scope, into: yield) }
    if let choice = syntax.as(SwitchExprSyntax.self) { return follow(choice, in: scope, into: yield) }
    let value = run.expressions.value(of: syntax, in: scope)
    if case .nothing = value { return .next }
    yield.values.append((value, scope.place(of: syntax)))
    return .next
  }

  // MARK: Loops

  private func follow(_ loop: ForStmtSyntax, in scope: Scope, into yield: Yield) -> Flow {
    var flow = Flow.next
    run.functions.forEach(run.expressions.value(of: loop.sequence, in: scope)) { item in
      let inner = Scope(in: scope)
      let truth = run.patterns.match(item, to: loop.pattern, in: inner)
      let passes = truth.and(run.patterns.test(loop.whereClause?.condition, in: inner))
      if passes.isImpossible { return true }
      switch follow(loop.body.statements, in: inner, into: yield) {
      case .next, .continued: return true
      case .broke: return false
      case .returned(let value):
        flow = .returned(value)
        return false
      }
    }
    return flow
  }

  private func repeating(
    _ body: CodeBlockSyntax, in scope: Scope, into yield: Yield, while test: (Scope) -> Truth
  ) -> Flow {
    var guessCount = 0
    while run.spend(), guessCount < Self.mostGuessedRounds {
      let inner = Scope(in: scope)
      let truth = test(inner)
      guard truth.holds else { break }
      if !truth.isCertain { guessCount += 1 }
      switch follow(body.statements, in: inner, into: yield) {
      case .next, .continued: continue
      case .broke: return .next
      case .returned(let value): return .returned(value)
      }
    }
    return .next
  }

  // MARK: Conditions

  private func follow(_ choice: IfExprSyntax, in scope: Scope, into yield: Yield) -> Flow {
    let inner = Scope(in: scope)
    let truth = run.patterns.test(choice.conditions, in: inner)
    let first = Side(truth: truth) { follow(choice.body.statements, in: inner, into: $0) }
    let otherwise = Side(truth: .yes) { yield in
      switch choice.elseBody {
      case .ifExpr(let next): run.step { follow(next, in: scope, into: yield) } ?? .next
      case .codeBlock(let block): follow(block.statements, in: scope, into: yield)
      default: .next
      }
    }
    return follow(oneOf: [first, otherwise], at: scope.place(of: choice), into: yield)
  }

  private func follow(_ choice: SwitchExprSyntax, in scope: Scope, into yield: Yield) -> Flow {
    guard choice.cases.count <= Value.tableLimit else { return .returned(.unknown) }
    let subject = run.expressions.value(of: choice.subject, in: scope)
    var sides: [Side] = []
    for case .switchCase(let option) in choice.cases {
      let inner = Scope(in: scope)
      let truth = test(option.label, on: subject, in: inner)
      sides.append(Side(truth: truth) { follow(option.statements, in: inner, into: $0) })
      if truth.holds, truth.isCertain { break }
    }
    let flow = follow(oneOf: sides, at: scope.place(of: choice), into: yield)
    if case .broke = flow { return .next }
    return flow
  }

  private func test(_ label: SwitchCaseSyntax.Label, on subject: Value, in scope: Scope) -> Truth {
    guard case .case(let list) = label else { return .yes }
    var best = Truth.no
    for item in list.caseItems {
      let matches = run.patterns.match(subject, to: item.pattern, in: scope)
      let truth = matches.and(run.patterns.test(item.whereClause?.condition, in: scope))
      if truth.holds { return truth }
      if !truth.isCertain { best = truth }
    }
    return best
  }

  /// Evaluates the first side that holds.
  /// If that is in doubt, the other sides are evaluated too, to learn what they change.
  private func follow(oneOf all: [Side], at place: SourceLine, into yield: Yield) -> Flow {
    var sides = all.filter { !$0.truth.isImpossible }
    guard let first = sides.first else { return .next }
    if first.truth.isCertain { return first.follow(yield) }
    let taken = sides.remove(at: sides.firstIndex(where: \.truth.holds) ?? 0)
    let views = SwiftUIViews(run: run)
    for side in sides {
      let other = Yield()
      run.inBranch(isTaken: false) {
        if case .returned(let value) = side.follow(other) { other.values = [(value, place)] }
        let shown = other.values.filter { views.isView($0.value) }
        yield.alternatives += shown.map { views.node(for: $0.value, at: $0.place).hidden } + other.alternatives
      }
    }
    yield.isInDoubt = true
    return run.inBranch(isTaken: true) { taken.follow(yield) }
  }
}
