import SwiftSyntax

/// Finds how code refers to a UIKit view, for the line that the audit suggests.
enum ViewVariable {
  /// What stands for a view that has no variable.
  static let none: String = "?"

  /// The expression for the view, where it gets its title or picture.
  static func expression(for object: Object) -> String {
    let origin = object.uiKit.use ?? object.place
    guard let named = object.uiKit.namedAt?.syntax, named != origin.syntax else {
      return variable(madeAt: origin.syntax)
    }
    let access = named.as(MemberAccessExprSyntax.self) ?? named.parent?.parent?.as(MemberAccessExprSyntax.self)
    guard let base = access?.base, !base.is(SuperExprSyntax.self) else { return "self" }
    return base.trimmedDescription
  }

  /// The variable that is given the result of the call of `name`.
  private static func variable(madeAt name: Syntax) -> String {
    let call = sequence(first: name, next: \.parent).prefix(4).first { $0.is(FunctionCallExprSyntax.self) }
    if let binding = call?.parent?.parent?.as(PatternBindingSyntax.self) { return binding.pattern.trimmedDescription }
    guard let assignment = call?.parent?.as(InfixOperatorExprSyntax.self),
      assignment.operator.is(AssignmentExprSyntax.self)
    else { return none }
    let target = assignment.leftOperand.trimmedDescription
    let property = assignment.leftOperand.lastToken(viewMode: .sourceAccurate)?.text ?? ""
    return Bars.itemProperties.contains(property) ? target + "?" : target
  }
}
