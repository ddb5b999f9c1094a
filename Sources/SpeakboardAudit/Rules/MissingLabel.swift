import SpeakboardKeyboards

struct MissingLabel: Rule {
  let id: String = "missing-label"
  let severity: Finding.Severity = .error
  let summary: String = "A key has neither a label nor a title."
  let remedy: Remedy? = .label
  let appliesToScreens: Bool = true
  let lintChecks: [String] = ["ContentDescription", "SpeakableTextPresentCheck"]

  func faults(in subject: AuditedKeyboard) -> [Fault] {
    // A hidden button with no picture is skipped, since it likely gets its words when it is shown.
    let keys = subject.layers.joined() + subject.hiddenKeys.filter { $0.image != nil || Self.isBlankSwitch($0) }
    // On a screen, a picture button that takes no touches is only a picture, so it needs no label.
    let pressed = keys.filter { !(subject.isScreen && $0.origin.isInert) }
    let unlabelled = pressed.filter { key in
      key.origin.imageName == .asset || (key.label.allSatisfy(\.isWhitespace) && !key.typesItsLabel)
    }
    return unlabelled.map { key in
      // A control that shows nothing that we know of may have words that we did not find.
      let isBlankInCode = subject.isScreen && key.image == nil && key.origin.dialect != nil
      let hasWordsForName = key.origin.imageName == .asset && key.image.map(SuggestedLabel.isLabel) == true
      let isUnsure = key.origin.imageName == .symbol || isBlankInCode || hasWordsForName
      let doubt = isBlankInCode && key.origin.certainty == .certain ? " It may have words that were not found." : ""
      let message = Self.message(for: key, in: subject) + doubt
      return Fault(key: key, message: message, isOnlyWarning: isUnsure, hasRemedy: !Self.isPassedOver(key))
    }
  }

  private static func isBlankSwitch(_ key: Key) -> Bool {
    key.accessibilityTraits.contains(.toggle) && !key.mayGetNameWhenShown
  }

  /// UIKit's picture is no accessibility element unless code makes it one, so a label alone would not mend it.
  private static func isPassedOver(_ key: Key) -> Bool {
    guard case .uiKit = key.origin.dialect else { return false }
    return key.accessibilityTraits == .image && key.origin.certainty != .certain
  }

  private static func message(for key: Key, in subject: AuditedKeyboard) -> String {
    if let code = key.origin.keyCode {
      return """
        Android's KeyboardView speaks only the character of a key's code, and that of \(code) is no name. \
        A keyLabel is never spoken, so name the key in an accessibility delegate of the view.
        """
    }
    if isPassedOver(key) {
      return """
        VoiceOver does not stop on \(subject.appearance(of: key)), which takes taps. \
        Make it an accessibility element with a label.
        """
    }
    let identifier = key.origin.identifier.map { "Its identifier, \($0), is only for tests and is not spoken." }
    let isSpacer = key.image == nil && key.title.isEmpty && !key.accessibilityTraits.contains(.toggle)
    let advice = isSpacer ? "Give it a label or, if it is a spacer, hide it from accessibility." : "Give it a label."
    return [heard(on: key, in: subject), identifier, advice].compactMap { $0 }.joined(separator: " ")
  }

  private static func heard(on key: Key, in subject: AuditedKeyboard) -> String {
    let appearance = subject.appearance(of: key)
    switch key.origin.imageName {
    case .symbol: return "The user hears only Apple's default name, if there is one, on \(appearance)."
    case .asset: return "The user hears \(subject.heard(key)), which is only the name of its image."
    case .none: return "The user hears only \(subject.heard(key)) on \(appearance)."
    }
  }
}
