import SwiftSyntax

/// Works out an operator, with only those of its operands that Swift would.
struct Operators {
  private static let assigning: Set<String> = ["+=", "-=", "*=", "/=", "%="]

  let run: Run

  func value(of infix: InfixOperatorExprSyntax, in scope: Scope) -> Value {
    let symbol = infix.operator.trimmedDescription
    func right() -> Value { run.expressions.value(of: infix.rightOperand, in: scope) }
    if symbol == "=" {
      run.assignments.assign(right(), to: infix.leftOperand, in: scope)
      return .nothing
    }
    let left = run.expressions.value(of: infix.leftOperand, in: scope)
    if Self.assigning.contains(symbol) {
      run.assignments.assign(
        Arithmetic.apply(String(symbol.dropLast()), left, right()), to: infix.leftOperand, in: scope)
      return .nothing
    }
    switch symbol {
    case "&&": return Self.either(left, right, isDecidedBy: false)
    case "||": return Self.either(left, right, isDecidedBy: true)
    case "??": return left.isNothing ? right().guessed(if: left.isGuess) : left
    default:
      let result = Arithmetic.apply(symbol, left, right())
      _ = run.spend((result.items?.count ?? 0) / 16)
      return result.guessed(if: infix.mayDivideAsReals)
    }
  }

  func value(of prefix: PrefixOperatorExprSyntax, in scope: Scope) -> Value {
    let operand = run.expressions.value(of: prefix.expression, in: scope)
    switch prefix.operator.text {
    case "!": return Value.flag(operand.flag != true).guessed(if: !operand.isCertain)
    case "-", "+": return Arithmetic.apply(prefix.operator.text, .integer(0), operand)
    case "..<", "...": return Arithmetic.apply(prefix.operator.text, .integer(0), operand)
    default: return .unknown
    }
  }

  /// Evaluates `&&` or `||`. `decisive` is the value with which one operand settles the result.
  private static func either(_ left: Value, _ right: () -> Value, isDecidedBy decisive: Bool) -> Value {
    if left.isCertain, left.flag == decisive { return left }
    let right = right()
    if left.isCertain || (right.isCertain && right.flag == decisive) { return right }
    let isDecided = [left, right].contains { ($0.flag == true) == decisive }
    return .guess(.flag(isDecided == decisive))
  }
}
