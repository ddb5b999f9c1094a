/// What the evaluation of a view meets beside that view's own tree.
struct Surroundings {
  /// SwiftUI's toolbars, and what its views show on request, such as sheets and menus.
  var asides: [Node] = []
  /// The SwiftUI views around the current code whose toolbars and sheets are left to their own evaluation.
  var borrowedTypes: [DeclaredType] = []
  /// While the body of another of the project's views is evaluated, where the outermost such view is made.
  var outermostUse: SourceLine?
  /// Every UIKit button and item that has been made, whether or not it was seen to be shown.
  var buttons: [Object] = []
  /// Where each control that has been described was made. The audit judges it here, and not where it stands alone.
  var judgedControls: [SourceLine] = []
  /// The uses of reusable code that have been followed.
  var judgedUses: [SourceLine] = []
  /// The project's views that this one names, merges or hides as a whole, and so may not have in its tree.
  var coveredPartNames: Set<String> = []
}
