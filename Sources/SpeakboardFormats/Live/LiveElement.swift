import Foundation
import SpeakboardNarration

/// A view of a running app, as a screen reader meets it. Conform your own views, and test them instead of a copy.
///
/// The names differ from UIKit's and AppKit's, so that a view can have both.
@MainActor
public protocol LiveElement {
  /// What is spoken first. For a button with no label of its own, give its title.
  var elementLabel: String? { get }
  /// Spoken after the label. Nil by default.
  var elementValue: String? { get }
  /// Spoken last, as a phrase of its own. Nil by default.
  var elementHint: String? { get }
  /// The element's kind and state. Empty by default.
  var elementTraits: Traits { get }
  /// In points, within the parent. By default it is empty, and then the order of the children is the reading order.
  var elementFrame: CGRect { get }
  /// Whether a screen reader stops here, and not at the children. By default, whether there is a label or a trait.
  var isElement: Bool { get }
  /// The views inside that are showing. Empty by default.
  var childElements: [any LiveElement] { get }

  /// Does what a double tap does.
  func activateElement()
}

extension LiveElement {
  /// No value.
  public var elementValue: String? { nil }
  /// No hint.
  public var elementHint: String? { nil }
  /// No traits.
  public var elementTraits: Traits { [] }
  /// No frame.
  public var elementFrame: CGRect { .zero }
  /// Whether there is a label or a trait.
  public var isElement: Bool { elementLabel?.isEmpty == false || !elementTraits.isEmpty }
  /// No children.
  public var childElements: [any LiveElement] { [] }
}
