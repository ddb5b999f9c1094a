import SwiftSyntax

/// Allows for code in other modules, which may name the views and call the closures that are passed to it.
struct UnseenCode {
  /// Functions that are treated as calling their closure at once.
  private static let immediate: Set<String> = ["async", "performWithoutAnimation", "animate", "transition"]
  private static let layoutWords = [
    "constraint", "Spacing", "Subview", "pin", "equal", "align", "center", "fill", "append", "print",
  ]
  private static let namingWords = ["title", "text", "accessib", "a11y", "label", "setvalue"]

  let run: Run

  func call(_ call: Call) {
    if Self.immediate.contains(call.name), let work = call["animations"] ?? call.arguments.closures.first {
      _ = run.functions.call(work, [], at: call.place)
      return
    }
    guard !Self.layoutWords.contains(where: call.name.contains) else { return }
    doubtArguments(of: call)
    for closure in call.arguments.closures { survey(closure, at: call.place) }
  }

  /// Handles a call of an unknown method on a view.
  func call(_ call: Call, on object: Object) {
    let name = call.name.lowercased()
    if Self.namingWords.contains(where: name.contains), !name.contains("color") { object.uiKit.isInDoubt = true }
    if !Self.layoutWords.contains(where: call.name.contains) { doubtArguments(of: call) }
    for closure in call.arguments.closures { survey(closure, at: call.place) }
  }

  /// Marks the names of `values` as doubtful if the code around `place` sets names, for use after an unknown index.
  func doubtNames(of values: [Value], for place: SourceLine) {
    let block = sequence(first: place.syntax, next: \.parent).first { $0.is(CodeBlockItemListSyntax.self) }
    let words = block?.tokens(viewMode: .sourceAccurate).map(\.text) ?? []
    guard words.contains(where: ["accessibilityLabel", "setTitle", "setAttributedTitle"].contains) else { return }
    values.forEach(doubtName)
  }

  private func doubtArguments(of call: Call) {
    for argument in call.arguments where argument.label != "target" {
      doubtName(of: argument.value)
      if Self.isAboutNames(call) { argument.value.object?.uiKit.isNamedUnseen = true }
    }
  }

  /// Whether a call's name or key path speaks of a label, as in `assign(to: \.accessibilityLabel, on: button)`.
  private static func isAboutNames(_ call: Call) -> Bool {
    var words = [call.name]
    for case .keyPath(let names) in call.arguments.map(\.value) { words += names }
    return words.contains { word in namingWords.contains(where: word.lowercased().contains) }
  }

  private func doubtName(of value: Value) {
    for item in value.items ?? [value] { item.object?.uiKit.isInDoubt = true }
  }

  private func survey(_ closure: Value, at place: SourceLine) {
    guard case .closure(let syntax, let scope) = closure.function, scope.owner?.kind != .structure,
      scope.file.words(in: Syntax(syntax)).mayName
    else { return }
    let wasSurveying = run.isSurveying
    run.isSurveying = true
    _ = run.inBranch(isTaken: false) { run.functions.call(closure, [.unknown], at: place) }
    run.isSurveying = wasSurveying
  }
}
