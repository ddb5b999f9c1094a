import SwiftSyntax

/// Calls the methods that UIKit would, and then looks through those that only the app would.
struct Lifecycle {
  private static let loading = ["awakeFromNib", "loadView", "viewDidLoad", "viewWillAppear", "viewDidAppear"]
  private static let layout = [
    "willMove", "didMoveToSuperview", "didMoveToWindow", "updateConstraints", "updateViewConstraints",
    "viewWillLayoutSubviews", "viewDidLayoutSubviews", "layoutSubviews", "draw",
  ]

  let run: Run

  func load(_ object: Object, isFromNib: Bool) {
    for name in Self.loading.dropFirst(isFromNib ? 0 : 1) { follow(name, of: object) }
  }

  func layOut(_ object: Object) {
    guard !object.uiKit.isLaidOut else { return }
    object.uiKit.isLaidOut = true
    for name in Self.layout { follow(name, of: object) }
  }

  /// Evaluates the remaining members until `isBuilt`, for a view that stays empty until the app sets or calls one.
  func build(_ object: Object, until isBuilt: () -> Bool) {
    for member in unfollowed(of: object) where member.property?.isPrivate != true {
      if isBuilt() { return }
      run.inBranch(isTaken: true) { follow(member, of: object) }
    }
  }

  /// Evaluates the remaining members until `isNamed`, for a view whose keys stay blank until the app calls one.
  func name(_ object: Object, until isNamed: () -> Bool) {
    for member in unfollowed(of: object) where mayName(member) {
      if isNamed() { return }
      run.inBranch(isTaken: true) { follow(member, of: object) }
    }
  }

  /// Any remaining method may give a key its name or its picture, so each is evaluated in an unlikely branch.
  func survey(_ object: Object) {
    survey(unfollowed(of: object).filter { mayName($0) || words(in: $0).setsPicture }, of: object)
    ReusableControls(run: run).allowForNamesFromOutside(on: object)
  }

  /// Evaluates the class's own remaining members that make buttons, such as the one that fills a bar for editing.
  func surveyButtons(of object: Object) {
    let own = object.type.members.filter { !$0.isStatic && $0.name != "init" && words(in: $0).makesButton }
    // A function that returns a button leaves its name to the callers.
    survey(own.filter { $0.signature != nil && !$0.returnsButton }, of: object)
    for member in own where member.property?.initializer != nil {
      _ = run.members.slot(for: member, on: .object(object))
    }
  }

  private func survey(_ members: [Declaration], of object: Object) {
    run.isSurveying = true
    for member in members where member.body.map({ run.followed.contains($0.id) }) == false {
      run.inBranch(isTaken: false) { follow(member, of: object) }
    }
    run.isSurveying = false
  }

  private func mayName(_ member: Declaration) -> Bool { member.body != nil && words(in: member).mayName }

  private func words(in member: Declaration) -> CodeWords {
    guard let code = member.body.map(Syntax.init) ?? member.property?.initializer.map(Syntax.init) else {
      return CodeWords()
    }
    return member.file.words(in: code)
  }

  private func unfollowed(of object: Object) -> [Declaration] {
    let classes = object.lineage.filter { $0.kind == .reference }
    classes.forEach(run.project.loadExtensions)
    return classes.flatMap(\.members).filter { member in
      guard let body = member.body, !member.isStatic, member.name != "init" else { return false }
      return !run.followed.contains(body.id)
    }
  }

  private func follow(_ name: String, of object: Object) {
    guard let method = run.members.declarations(named: name, of: .object(object)).first else { return }
    follow(method, of: object)
  }

  private func follow(_ member: Declaration, of object: Object) {
    let home = run.members.home(of: member, on: .object(object))
    if let property = member.property {
      let current = run.members.slot(for: member, on: .object(object))?.value ?? .unknown
      let standIn = property.type.map { run.instances.standIn(for: $0, in: home) } ?? .unknown
      run.assignments.set(member.name, of: .object(object), to: current.isNothing ? standIn : current, at: object.place)
    } else {
      _ = run.functions.call([member], run.instances.standInArguments(for: member), in: home, at: object.place)
    }
  }
}
