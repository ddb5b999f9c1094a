import SpeakboardCore

struct UnreachableKey: Rule {
  let id: String = "unreachable-key"
  let severity: Finding.Severity = .error
  let summary: String = "A screen reader cannot get to a key."

  func faults(in subject: Subject) -> [Fault] {
    let hidden = subject.keyboard.keys.filter {
      !$0.isAccessibilityElement && (!$0.label.isEmpty || $0.image != nil || $0.action != .none)
    }
    return hidden.map {
      (
        $0,
        "The user never hears \($0.appearance). Make it an accessibility element with a label, and not part of another element."
      )
    } + strandedLayers(in: subject)
  }

  private func strandedLayers(in subject: Subject) -> [Fault] {
    let names = subject.keyboard.layers.map(\.name)
    var reached = Array(names.indices.prefix(1))
    var next = 0
    while next < reached.count {
      for key in subject.layers[reached[next]] {
        let name =
          if case .layer(let name) = key.action { name } else {
            key.action == .shift ? names[reached[next]] + "-shift" : names[0]
          }
        if let index = names.firstIndex(of: name), !reached.contains(index) { reached.append(index) }
      }
      next += 1
    }
    return names.indices.filter { !reached.contains($0) }.compactMap { index in
      subject.layers[index].first.map {
        (
          $0,
          "The user never hears the layer \"\(names[index])\", since no key leads to it. Add a key with the action layer:\(names[index])."
        )
      }
    }
  }
}
