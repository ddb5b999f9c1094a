/// Makes SwiftUI's own controls.
struct SwiftUIControls {
  private static let traits: [String: String] = [
    "Button": "button", "NavigationLink": "button", "Menu": "button", "PhotosPicker": "button", "Link": "link",
    "ShareLink": "button", "Toggle": "toggle", "TextField": "textField", "SecureField": "secureTextField",
    "TextEditor": "textView", "Slider": "adjustable", "Stepper": "adjustable", "Picker": "adjustable",
    "DatePicker": "adjustable",
  ]
  /// The controls whose first closure may be what they show when they are chosen.
  private static let presenters: Set<String> = ["NavigationLink", "Menu"]

  let run: Run

  private var views: SwiftUIViews { SwiftUIViews(run: run) }

  /// Nil for a name that is no control.
  func node(for call: Call) -> Node? {
    guard let trait = Self.traits[call.name] else { return nil }
    var node = Node(.control, at: call.place)
    node.definition = call.place
    node.use = run.surroundings.outermostUse
    node.traits = [trait]
    let action = call["action"] ?? call.arguments.first(where: \.isTrailing)?.value ?? .unknown
    node.tap.handlers = [.closure(call.name == "Button" ? action : .unknown, arguments: [])]
    node.tap.isInDoubt = run.branch != nil
    let isField = trait.lowercased().contains("text")
    let hasTitle = call.arguments.unlabelled != nil && call.first.function == nil
    let label = hasTitle ? nil : call["label"] ?? call.arguments.closures.last
    if isField {
      if hasTitle { node.value = views.words(in: call) }
    } else if hasTitle {
      node.takeName(from: views.titleAndIcon(of: call))
    } else if label == nil || (call["label"] == nil && call["role"] != nil && call.arguments.closures.count == 1) {
      // The system names a share link, and a button that has only a role.
      node.title = .unknown
    } else {
      let content = views.content(of: label, at: call.place).expanded
      run.surroundings.coveredPartNames.formUnion(content.allTypeNames)
      node.takeName(from: content)
      if content.answersTaps { node.tap.isInDoubt = true }
    }
    if let isOn = call["isOn"] { node.value = .text(isOn.flag == true ? "1" : "0") }
    if Self.presenters.contains(call.name), hasTitle || call["label"] != nil {
      let content = call["content"] ?? call["destination"] ?? call.arguments.first(where: \.isTrailing)?.value
      if call["value"] == nil { Presentations(run: run).present(content, at: call.place) }
    }
    if call.name == "Picker" {
      let options = views.content(
        of: call["content"] ?? call.arguments.first(where: \.isTrailing)?.value, at: call.place)
      for option in options.kind == .group ? options.children : [options] { presentChoice(showing: option) }
    }
    // A link that shows nothing is only there for code to follow.
    if call.name == "NavigationLink", node.name.isBlank, node.image.isNothing { return .group([]) }
    run.surroundings.judgedControls.append(call.place)
    return node
  }

  func presentChoice(showing face: Node) {
    guard run.surroundings.borrowedTypes.isEmpty, let choice = choice(showing: face) else { return }
    run.surroundings.asides.append(choice)
  }

  /// A tab or an option of a picker as a control. Nil unless it shows just a picture, and so may lack a name.
  func choice(showing face: Node) -> Node? {
    var choice = Node(.control, at: face.place)
    choice.takeName(from: Node(.container, at: face.place, holding: face.isHidden ? face.alternatives : [face]))
    guard choice.name.isBlank, !choice.image.isNothing else { return nil }
    choice.traits = ["button"]
    choice.definition = face.place
    return choice.hidden
  }
}
