import SwiftSyntax

/// Reads SwiftUI's toolbars, and what its views show on request: sheets, menus, alerts and destinations.
///
/// These go beside the view's tree, since a modifier on the view does not reach them.
struct Presentations {
  private static let bars: Set<String> = ["toolbar", "navigationBarItems"]
  private static let onRequest: Set<String> = [
    "sheet", "fullScreenCover", "popover", "inspector", "navigationDestination", "contextMenu", "swipeActions",
    "alert", "confirmationDialog", "toolbarTitleMenu",
  ]
  /// The labels of the closures that are actions, or that build no controls.
  private static let otherClosures: Set<String?> = ["onDismiss", "primaryAction", "message", "preview"]

  let run: Run

  private var views: SwiftUIViews { SwiftUIViews(run: run) }

  static func isPresenting(_ modifier: String) -> Bool { bars.contains(modifier) || onRequest.contains(modifier) }

  func read(_ call: Call) {
    let builders = call.arguments.filter { argument in
      (argument.value.function != nil || views.isView(argument.value)) && !Self.otherClosures.contains(argument.label)
    }
    guard Self.bars.contains(call.name) else {
      for builder in builders { present(builder.value, at: call.place) }
      return
    }
    guard run.surroundings.borrowedTypes.isEmpty, !builders.isEmpty else { return }
    let items = builders.map { views.content(of: $0.value, at: call.place) }
    var bar = Node(.container, at: call.place, axis: .horizontal, holding: items)
    bar.isTopBar = true
    run.surroundings.asides.append(run.certainty(since: nil) == .unlikely ? bar.hidden : bar)
  }

  /// Reads the parts of a view that its code mentions and that were not reached, such as those of another setting.
  /// Their uses were not seen, and may give them labels.
  func presentUnreachedParts(of view: Value) {
    guard let object = view.object else { return }
    for member in object.type.members where isUnreachedPart(member) {
      run.inBranch(isTaken: false) {
        let content = views.node(for: value(of: member, on: view, at: object.place) ?? .nothing, at: object.place)
        run.surroundings.asides.append(content.doubted.hidden)
      }
    }
  }

  /// A modifier from another module, such as a pop-up, most likely shows the buttons that its closure builds.
  func presentButtons(givenTo call: Call) {
    for closure in call.arguments.closures {
      guard case .closure(let syntax, let scope) = closure.function, scope.owner?.kind == .structure,
        scope.file.words(in: Syntax(syntax)).makesButton
      else { continue }
      present(closure, at: call.place, isInDoubt: true)
    }
  }

  func present(_ builder: Value?, at place: SourceLine, isInDoubt: Bool = false) {
    guard let builder, run.surroundings.borrowedTypes.isEmpty else { return }
    run.inBranch(isTaken: false) {
      let made = builder.function == nil ? builder : run.functions.call(builder, [.unknown], at: place)
      // A screen of the project's own is left to its own evaluation, or one view would lead through the whole app.
      let isGivenWords = made.object?.fields.values.contains { $0.value.text != nil }
      guard views.isView(made), isGivenWords != false else { return }
      let content = Node(.container, at: place, holding: [views.node(for: made, at: place)])
      run.surroundings.asides.append((isInDoubt ? content.doubted : content).hidden)
    }
  }

  private func isUnreachedPart(_ member: Declaration) -> Bool {
    let isView = (member.signature?.result ?? member.property?.type)?.name == "View"
    guard isView, !member.isStatic, let code = member.property?.getter ?? member.body else { return false }
    if run.followed.contains(code.id) || !member.file.words(in: Syntax(code)).makesButton { return false }
    return run.project.mentions.count(of: member.name, in: member.file) > 1
  }

  private func value(of member: Declaration, on view: Value, at place: SourceLine) -> Value? {
    guard member.property == nil else { return run.members.value(of: [member], on: view, at: place) }
    let home = run.members.home(of: member, on: view)
    return run.functions.call([member], run.instances.standInArguments(for: member), in: home, at: place)
  }
}
