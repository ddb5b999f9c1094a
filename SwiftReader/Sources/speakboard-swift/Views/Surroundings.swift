/// What the evaluation of a view meets beside that view's own tree.
struct Surroundings {
  /// SwiftUI's toolbars, and what its views show on request, such as sheets and menus.
  var asides: [Node] = []
  /// Above 0 inside a SwiftUI view whose toolbars and sheets are left to its own evaluation.
  var borrowedDepth: Int = 0
  /// Every UIKit button and bar item that has been made, whether or not it was seen to be shown.
  var buttons: [Object] = []
  /// Where each control that has been described was made. The audit judges it here, and not where it stands alone.
  var judgedControls: [SourceLine] = []
}
