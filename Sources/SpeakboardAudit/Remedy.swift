import SpeakboardKeyboards

/// What mends a fault, as a line in the language that the key is written in.
package enum Remedy {
  case label, keyTrait, state, separator, size

  /// Nil for a key that is not in source, or where no one line would do. A label's line needs the `label` to give.
  func line(for key: Key, label: String?) -> String? {
    guard let dialect = key.origin.dialect else { return nil }
    // The Swift reader gives a question mark for a view that has no variable.
    if dialect == .uiKit(variable: "?") { return nil }
    if self == .label { return label.flatMap { Self.line(giving: $0, in: dialect) } }
    switch dialect {
    case .swiftUI: return swiftUILine
    case .uiKit(let variable): return uiKitLine(for: variable)
    case .androidLayout, .androidKeyboard, .androidMenu, .androidToolbar: return nil
    }
  }

  /// What a developer sets to give a control its label.
  static func labelProperty(in dialect: KeyOrigin.Dialect) -> String? {
    switch dialect {
    case .swiftUI, .uiKit: "accessibilityLabel"
    case .androidLayout: "android:contentDescription"
    case .androidMenu: "android:title"
    case .androidToolbar: "app:navigationContentDescription"
    case .androidKeyboard: nil
    }
  }

  private static func line(giving label: String, in dialect: KeyOrigin.Dialect) -> String? {
    switch dialect {
    case .swiftUI: ".accessibilityLabel(\"\(label)\")"
    case .uiKit(let variable): "\(variable).accessibilityLabel = \"\(label)\""
    default: labelProperty(in: dialect).map { "\($0)=\"\(label)\"" }
    }
  }

  private var swiftUILine: String? {
    switch self {
    case .label: nil
    case .keyTrait: ".accessibilityAddTraits(.isKeyboardKey)"
    case .state: ".accessibilityValue(isOn ? \"on\" : \"off\")"
    case .separator: "let separator = Locale.current.decimalSeparator ?? \".\""
    case .size: ".frame(minWidth: 44, minHeight: 44)"
    }
  }

  private func uiKitLine(for variable: String) -> String? {
    switch self {
    case .keyTrait: "\(variable).accessibilityTraits.insert(.keyboardKey)"
    case .state: "\(variable).accessibilityValue = isOn ? \"on\" : \"off\""
    case .size: "\(variable).frame.size = CGSize(width: 44, height: 44)"
    case .label, .separator: swiftUILine
    }
  }
}
