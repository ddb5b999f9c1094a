/// Tells the code of a reusable UIKit control from its uses, since a missing label is added at a use.
struct ReusableControls {
  private static let controlClasses: Set<String> = ["UIControl", "UIBarButtonItem"]

  let run: Run

  static func isControl(_ lineage: [DeclaredType]) -> Bool { lineage.contains { controlClasses.contains($0.name) } }

  /// Whether `function` belongs to a control's class, or makes a button for other types, and is called from outside.
  func isShared(_ function: Declaration, calledAt place: SourceLine) -> Bool {
    if function.returnsButton, function.file !== place.file { return true }
    guard let owner = function.owner, owner.kind == .reference || owner.name.hasPrefix("UI") else { return false }
    return Self.isControl(run.types.lineage(ofInstanceOf: owner)) && place.typeName != owner.name
  }

  /// Makes unknown the name of each control that `owner` leaves unnamed, and that another type is seen to name.
  func allowForNamesFromOutside(on owner: Object) {
    let mentions = run.project.mentions
    for (name, slot) in owner.fields {
      guard let control = slot.value.object, Self.isControl(control.lineage) else { continue }
      let isOnlyOfItsName = run.project.fileCount(declaringMember: name) == 1
      let isNamed = mentions.paths(namingProperty: name).contains { path in
        isOnlyOfItsName || mentions.file(at: path, mentions: owner.type.name)
      }
      if isNamed { control.uiKit.isNamedUnseen = true }
    }
  }
}
