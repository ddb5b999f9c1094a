import SwiftSyntax

/// Finds the properties that a file watches through SwiftUI or Combine, or sets as a view appears.
enum WatchedNames {
  private static let modifiers: Set<String> = ["onChange", "onReceive", "task", "onAppear"]

  static func all(in tree: SourceFileSyntax) -> Set<String> {
    var names: [String] = []
    for token in tree.tokens(viewMode: .sourceAccurate) {
      if modifiers.contains(token.text), let call = token.parent?.parent?.parent?.as(FunctionCallExprSyntax.self) {
        names += call.arguments.first?.expression.tokens(viewMode: .sourceAccurate).map(\.text) ?? []
        names += call.trailingClosure?.tokens(viewMode: .sourceAccurate).filter(isAssigned).map(\.text) ?? []
      } else if token.text.hasPrefix("$"), isPublisher(token) {
        names.append(token.text)
      }
    }
    return Set(names.map { String($0.trimmingPrefix("$")) })
  }

  private static func isAssigned(_ token: TokenSyntax) -> Bool {
    token.nextToken(viewMode: .sourceAccurate)?.tokenKind == .equal
  }

  /// A publisher, as in `$text.sink`, has a member. A binding is passed on as it is.
  private static func isPublisher(_ token: TokenSyntax) -> Bool {
    token.nextToken(viewMode: .sourceAccurate)?.tokenKind == .period
  }
}
