/// Describes UIKit's views, as the code has left them.
struct UIKitViews {
  private static let controls: [String: String] = [
    "UIButton": "button", "UIBarButtonItem": "button", "UITabBarItem": "button", "UIContextualAction": "button",
    "UISwitch": "toggle", "UITextField": "textField",
    "UITextView": "textView", "UISlider": "adjustable", "UIPickerView": "adjustable",
  ]
  /// UIKit names these buttons itself.
  private static let namedTypes: Set<String> = ["close", "infoLight", "infoDark", "detailDisclosure", "contactAdd"]

  let run: Run

  static func isUIKit(_ object: Object) -> Bool {
    object.isKind(of: "UIResponder") || UIKitObjects.items.contains(where: object.isKind)
  }

  static func reference(to object: Object) -> String { "\(UInt(bitPattern: ObjectIdentifier(object)))" }

  func node(for value: Value, at place: SourceLine) -> Node {
    let hosted = SwiftUIViews(run: run)
    if hosted.isView(value) { return hosted.node(for: value, at: place) }
    guard let object = value.object else { return Node(.unknown, at: place) }
    if object.isKind(of: "UIViewController") {
      let content = object["view"].map { self.node(for: $0, at: place) } ?? Node(.container, at: place)
      var node = Bars(run: run).surround(content, of: object)
      node.typeNames.insert(contentsOf: Self.classNames(of: object), at: 0)
      return node
    }
    guard Self.isUIKit(object) else { return Node(.unknown, at: place) }
    return run.step { node(for: object) } ?? Node(.unknown, at: place)
  }

  /// A node for the view itself, without its subviews.
  func description(of object: Object) -> Node {
    var node = Node(.container, at: object.uiKit.namedAt ?? object.uiKit.use ?? object.place)
    node.definition = object.place
    node.use = object.uiKit.use
    readKind(of: object, into: &node)
    readFace(of: object, into: &node)
    readAccessibility(of: object, into: &node)
    node.isHidden = property("isHidden", of: object).flag == true || object["alpha"]?.number == 0
    node.mayHideChildren =
      object.uiKit.mayHideChildren
      || !run.members.declarations(named: "accessibilityElements", of: .object(object)).isEmpty
    node.isInert = object["isUserInteractionEnabled"]?.flag == false
    node.frame = object["frame"] ?? .unknown
    node.typeNames = Self.classNames(of: object)
    node.codeNames = object.uiKit.actions
    node.tap = TapWiring.of(object, in: run)
    node.variable = ViewVariable.expression(for: object)
    node.reference = Self.reference(to: object)
    node.ties = object.uiKit.ties.map {
      Node.Tie(edge: $0.edge, target: Self.reference(to: $0.target), targetEdge: $0.targetEdge)
    }
    // A button's superclass from another module may give it a name, so the name is in doubt.
    let hasUnknownParent = object.lineage.contains {
      $0.place == nil && $0.name.hasSuffix("Button") && !UIKitObjects.knows($0.name)
    }
    node.isInDoubt = object.uiKit.isInDoubt || hasUnknownParent
    // A label gets its words from somewhere, and a table's cell reads its switch with its own words.
    let isInCell = sequence(first: object, next: \.uiKit.superview).contains { $0.isKind(of: "UITableViewCell") }
    let getsWords =
      node.kind == .control && (object.isKind(of: "UILabel") || (object.isKind(of: "UISwitch") && isInCell))
    if object.uiKit.isNamedUnseen || getsWords, node.name.isBlank { node.title = .unknown }
    return node
  }

  private func node(for object: Object) -> Node {
    if object.type.place != nil { Lifecycle(run: run).layOut(object) }
    object.uiKit.isDescribed = true
    if let custom = object["customView"], !custom.isNothing { return node(for: custom, inBarItem: object) }
    var node = description(of: object)
    var children = object.uiKit.subviews.map { subview in
      let child = self.node(for: subview.value, at: subview.place)
      return subview.isOccasional ? child.hidden : child
    }
    children += (object["items"]?.items ?? []).map { self.node(for: $0, at: object.place) }
    if object.isKind(of: "UICollectionView") { children += cells(of: object) }
    let content = Node(.container, at: node.place, axis: node.axis, holding: children)
    let isOneKey = takesTaps(object) && !content.holdsControls && (1...3).contains(content.elements.count)
    if content.kind == .unknown { return content }
    // A picture that is worked out at run time, such as an avatar, is seldom the only way to its action.
    let isTappedIcon = node.kind == .image && object.uiKit.isTappable && node.image.isCertain && node.image.text != nil
    if isTappedIcon, node.isElement != true { node.isInDoubt = true }
    guard node.kind == .control || isTappedIcon || (isOneKey && node.kind == .container) else {
      node.children = content.children
      return node
    }
    // A button with no title is read by the labels inside it.
    if node.name.isBlank {
      node.takeName(from: content)
    } else if node.label.isNothing {
      node.unspokenText = content.elements.lazy.compactMap(\.title.text).first
    }
    // A control with no name or image may get its words from code that was not evaluated.
    if node.isInDoubt, node.name.isNothing, node.image.isNothing { node.title = .unknown }
    // A control that stands in for those of the app gets its name where it is used.
    if object.isStandIn, node.name.isBlank { node.title = .unknown }
    node.kind = .control
    run.surroundings.judgedControls.append(object.place)
    if let use = object.uiKit.use { run.surroundings.judgedUses.append(use) }
    return node
  }

  /// The item's own label may or may not reach its custom view.
  private func node(for customView: Value, inBarItem item: Object) -> Node {
    let isNamed = item.uiKit.isNamedUnseen || !description(of: item).name.isNothing
    return node(for: customView, at: item.place).changingElements { element in
      if isNamed, element.name.isBlank { element.title = .unknown }
    }
  }

  /// The names of the project's classes that `object` is an instance of.
  private static func classNames(of object: Object) -> [String] {
    object.lineage.filter { $0.kind == .reference }.map(\.name)
  }

  private func takesTaps(_ object: Object) -> Bool {
    if object.uiKit.isTappable || object.isKind(of: "UIControl") { return true }
    return ["touchesBegan", "touchesEnded"].contains {
      !run.members.declarations(named: $0, of: .object(object)).isEmpty
    }
  }

  private func cells(of collection: Object) -> [Node] {
    let place = collection.place
    guard let source = collection["dataSource"] else { return [] }
    func ask(_ name: String, _ arguments: [Argument]) -> Value? {
      run.calls.sendToOwnCode(Call(name: name, arguments: arguments, place: place), to: source)
    }
    let view = Argument(nil, .object(collection))
    let sections = ask("numberOfSections", [Argument("in", view.value)]) ?? .integer(1)
    guard let sectionCount = sections.integer, (0...100).contains(sectionCount) else {
      return [Node(.unknown, at: place)]
    }
    return (0..<sectionCount).map { section in
      let count = ask("collectionView", [view, Argument("numberOfItemsInSection", .integer(section))])?.integer
      guard let count, (1...1000).contains(count) else { return Node(.unknown, at: place) }
      let cells = (0..<count).map { item in
        let path = [
          Argument("section", .integer(section)), Argument("item", .integer(item)), Argument("row", .integer(item)),
        ]
        let cell = ask("collectionView", [view, Argument("cellForItemAt", .tuple(path))]) ?? .unknown
        cell.object?.uiKit.isTappable = true
        return node(for: cell, at: place)
      }
      return Node(.container, at: place, axis: .horizontal, holding: cells)
    }
  }

  /// Reads a property through the subclass's getter, if a subclass overrides the property.
  private func property(_ name: String, of object: Object) -> Value {
    let overrides = run.members.declarations(named: name, of: .object(object))
    guard overrides.contains(where: { $0.property?.getter != nil }) else { return object[name] ?? .nothing }
    return run.members.value(named: name, of: .object(object), at: object.place)
  }

  private func readKind(of object: Object, into node: inout Node) {
    if let trait = object.lineage.lazy.compactMap({ Self.controls[$0.name] }).first {
      let isSpace = (object["barButtonSystemItem"] ?? object["systemItem"])?.choice?.name.hasSuffix("Space") == true
      node.kind = isSpace ? .container : .control
      node.traits = [object["isSecureTextEntry"]?.flag == true ? "secureTextField" : trait]
    } else if object.isKind(of: "UILabel") {
      node.kind = object.uiKit.isTappable ? .control : .text
      node.traits = object.uiKit.isTappable ? [] : ["staticText"]
    } else if object.isKind(of: "UIImageView") {
      node.kind = .image
      node.traits = ["image"]
    }
    node.isStack = object.isKind(of: "UIStackView")
    let isRow = node.isStack && object["axis"]?.choice?.name != "vertical"
    node.axis = isRow || object.isKind(of: "UIToolbar") ? .horizontal : .vertical
  }

  private func readFace(of object: Object, into node: inout Node) {
    let configuration = object.isKind(of: "UIButton") ? object["configuration"] : nil
    if node.traits.contains(where: { $0.lowercased().contains("textfield") || $0 == "textView" }) {
      node.value = object["placeholder"] ?? .nothing
    } else if node.kind != .container {
      let usual = object[object.isKind(of: "UILabel") ? "text" : "title"]
      let titles = [configuration?.object?["title"], selectedTitle(of: object), usual]
      node.title = titles.compactMap { $0 }.first { !$0.isNothing } ?? .nothing
      if configuration?.isUnknown == true, node.title.isNothing { node.title = .unknown }
      if let subtitle = configuration?.object?["subtitle"], !subtitle.isBlank {
        node.label = StringLiterals.joined([node.title, subtitle].filter { !$0.isBlank }, separator: ", ")
      }
    }
    let systemName = ["barButtonSystemItem", "systemItem", "type"].compactMap { object[$0]?.choice?.name }.first ?? ""
    if node.title.isNothing,
      Self.namedTypes.contains(systemName) || (object.isKind(of: "UIBarButtonItem") && !systemName.isEmpty)
    {
      node.title = .text(systemName.prefix(1).uppercased() + systemName.dropFirst())
    }
    if node.title.isNothing, object.fields.keys.contains(where: { $0.hasSuffix("ystemItem") }) { node.title = .unknown }
    let pictures = [configuration?.object?["image"], object["image"], object["backgroundImage"]]
    guard let picture = pictures.compactMap({ $0 }).first(where: { !$0.isNothing }) else { return }
    let names = ["systemName", "systemSymbol", "named", "resourceName", "resource"].compactMap { picture.object?[$0] }
    node.image = names.first ?? .unknown
    if let resource = node.image.choice { node.image = .text(resource.name) }
    let isSymbol = picture.object?.fields.keys.contains { $0.hasPrefix("system") } == true
    node.imageName = isSymbol ? .symbol : .none
    if let label = picture.object?["accessibilityLabel"], node.title.isNothing { node.label = label }
  }

  /// Nil unless the button is selected, and has a title for that state.
  private func selectedTitle(of object: Object) -> Value? {
    guard let isSelected = object["isSelected"], isSelected.flag == true else { return nil }
    return object["selectedTitle"]?.guessed(if: isSelected.isGuess)
  }

  private func readAccessibility(of object: Object, into node: inout Node) {
    let label = property("accessibilityLabel", of: object)
    if !label.isNothing || node.label.isNothing { node.label = label }
    node.hint = property("accessibilityHint", of: object)
    node.identifier = property("accessibilityIdentifier", of: object)
    let value = property("accessibilityValue", of: object)
    if !value.isNothing { node.value = value }
    if object.isKind(of: "UISwitch"), value.isNothing { node.value = .text(object["isOn"]?.flag == true ? "1" : "0") }
    node.isElement = property("isAccessibilityElement", of: object).flag
    node.hidesChildren = property("accessibilityElementsHidden", of: object).flag == true
    let traits = property("accessibilityTraits", of: object)
    if !traits.isNothing, !traits.isUnknown { node.traits = Set(traits.choiceNames) }
    if !node.traits.isDisjoint(with: ["button", "keyboardKey"]), node.isElement == true { node.kind = .control }
    if property("isEnabled", of: object).flag == false { node.traits.insert("notEnabled") }
    if property("isSelected", of: object).flag == true { node.traits.insert("selected") }
  }
}
