import SpeakboardKeyboards
import SpeakboardNarration

struct UnreachableKey: Rule {
  let id: String = "unreachable-key"
  let severity: Finding.Severity = .error
  let summary: String = "A screen reader cannot get to a key."

  func faults(in subject: AuditedKeyboard) -> [Fault] { hiddenKeys(in: subject) + strandedLayers(in: subject) }

  private func hiddenKeys(in subject: AuditedKeyboard) -> [Fault] {
    let hidden = subject.keyboard.keys.filter {
      !$0.isAccessibilityElement && !Self.isSpacer($0) && $0.origin.certainty != .unknown
    }
    // In source code, one line usually hides all the keys, so they get one finding.
    if hidden.count > 1, let first = hidden.first, first.origin.dialect != nil {
      let message = """
        The user never hears \(subject.appearance(of: first)), or \(hidden.count - 1) more. \
        Remove the line that hides them, or that makes the view around them one element.
        """
      return [Fault(key: first, message: message)]
    }
    return hidden.map { key in
      let message = """
        The user never hears \(subject.appearance(of: key)). \
        Make it an accessibility element with a label, and not part of another element.
        """
      return Fault(key: key, message: message)
    }
  }

  private func strandedLayers(in subject: AuditedKeyboard) -> [Fault] {
    let names = subject.keyboard.layers.map(\.name)
    let reached = Self.reachableLayers(in: subject, names: names)
    return names.indices.compactMap { index in
      guard !reached.contains(index), let key = subject.layers[index].first else { return nil }
      let message = """
        The user never hears the layer "\(names[index])", since no key leads to it. \
        Add a key with the action layer:\(names[index]).
        """
      return Fault(key: key, message: message)
    }
  }

  private static func isSpacer(_ key: Key) -> Bool { key.label.isEmpty && key.image == nil && key.action == .none }

  /// The indices of the first layer and of all that its keys lead to, however indirectly.
  private static func reachableLayers(in subject: AuditedKeyboard, names: [String]) -> [Int] {
    guard !names.isEmpty else { return [] }
    var reached = [0]
    var searchedCount = 0
    while searchedCount < reached.count {
      let layer = reached[searchedCount]
      for key in subject.layers[layer] {
        guard let name = destination(of: key, onLayer: names[layer]) else { continue }
        if let index = names.firstIndex(of: name), !reached.contains(index) { reached.append(index) }
      }
      searchedCount += 1
    }
    return reached
  }

  private static func destination(of key: Key, onLayer layer: String) -> String? {
    switch key.action {
    case .layer(let name): name
    case .shift: layer + "-shift"
    default: nil
    }
  }
}
