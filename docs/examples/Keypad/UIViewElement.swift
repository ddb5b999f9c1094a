// For the test target of an iOS app. It is in no target here, and has never been compiled.
import SpeakboardTesting
import UIKit

extension UIView: @retroactive LiveElement {
  public var elementLabel: String? {
    accessibilityLabel ?? (self as? UIButton)?.currentTitle ?? (self as? UILabel)?.text
  }
  public var elementValue: String? { accessibilityValue }
  public var elementHint: String? { accessibilityHint }
  public var elementFrame: CGRect { frame }
  public var isElement: Bool { isAccessibilityElement || self is UIControl || self is UILabel }
  public var childElements: [any LiveElement] { self is UIControl ? [] : subviews.filter { !$0.isHidden } }
  public var elementTraits: Traits {
    var traits: Traits = self is UIButton ? .button : self is UILabel ? .staticText : []
    if accessibilityTraits.contains(.keyboardKey) { traits.insert(.keyboardKey) }
    if accessibilityTraits.contains(.selected) { traits.insert(.selected) }
    if (self as? UIControl)?.isEnabled == false { traits.insert(.notEnabled) }
    return traits
  }

  public func activateElement() { (self as? UIControl)?.sendActions(for: .touchUpInside) }
}
