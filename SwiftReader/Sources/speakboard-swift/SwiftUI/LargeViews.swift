/// Knows which SwiftUI views are read once, by themselves, and not again in every view that holds them.
///
/// Without this, the time for a whole app would grow with the depth of its views as well as with their number.
final class LargeViews {
  private static let mostSteps = 600
  /// A view with no more controls than this is judged where it is used.
  private static let mostControlsInAComponent = 2
  private static let mostNestedQuestions = 30

  private var answers: [ObjectIdentifier: Bool] = [:]
  private var nestedQuestions = 0

  func includes(_ type: DeclaredType, of project: Project) -> Bool {
    guard project.isLoadedWhole, let place = type.place else { return false }
    if let answer = answers[ObjectIdentifier(type)] { return answer }
    guard nestedQuestions < Self.mostNestedQuestions else { return true }
    // A view that holds itself is large.
    answers[ObjectIdentifier(type)] = true
    nestedQuestions += 1
    defer { nestedQuestions -= 1 }
    let run = Run(project)
    run.surroundings.borrowedTypes = [type]
    let node = SwiftUIViews(run: run).node(for: run.instances.standIn(of: type, at: place), at: place)
    let controlCount = Set(run.surroundings.judgedControls.map(\.syntax)).count
    let isComponent = (1...Self.mostControlsInAComponent).contains(controlCount) && !node.holdsDeferred
    let answer = run.steps > Self.mostSteps && !isComponent && !Self.hasKeys(node)
    answers[ObjectIdentifier(type)] = answer
    return answer
  }

  /// The rows of a keyboard are read as parts of it, whatever they cost.
  private static func hasKeys(_ node: Node) -> Bool {
    let controls = node.elements.filter { $0.kind == .control }
    return controls.count { $0.title.text?.count == 1 || $0.traits.contains("keyboardKey") } > 1
  }
}
