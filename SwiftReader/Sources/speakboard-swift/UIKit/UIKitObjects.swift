/// What a UIKit view has beyond its properties.
struct UIKitState {
  struct Subview {
    let value: Value
    let place: SourceLine
    /// Whether the subview is added only on the unlikely side of a condition.
    let isOccasional: Bool
  }

  var subviews: [Subview] = []
  weak var superview: Object?
  /// Where the view was last given a title or an image, which is where a missing label should be added.
  var namedAt: SourceLine?
  /// The call of the shared function that made the view, if one did.
  var use: SourceLine?
  /// What a button's `currentTitle` may be in place of its title for the normal state.
  var otherTitles: [Value] = []
  var actions: [String] = []
  var tap: TapWiring = TapWiring()
  var isTappable: Bool = false
  var isLaidOut: Bool = false
  /// Whether code that was not evaluated may name the view.
  var isInDoubt: Bool = false
  /// Whether code that was not evaluated is known to name the view.
  var isNamedUnseen: Bool = false
  /// Whether code may keep a screen reader from the views inside this one.
  var mayHideChildren: Bool = false
  var isDescribed: Bool = false
  var ties: [(edge: String, target: Object, targetEdge: String)] = []
}

extension Object {
  /// The title for the normal state, which is a guess unless it is the title in every state.
  var currentTitle: Value {
    let title = self["title"] ?? .nothing
    return title.guessed(if: !uiKit.otherTitles.allSatisfy { $0.isCertain && $0.equals(title) == true })
  }
}

/// Makes UIKit's objects, and keeps their properties.
struct UIKitObjects {
  /// The properties that can give a view its name.
  static let namingProperties: Set<String> = ["accessibilityLabel", "title", "text", "configuration"]

  /// What a bar or a swipe shows as a button, though it is no view.
  static let items: Set<String> = ["UIBarButtonItem", "UITabBarItem", "UIContextualAction"]

  private static let controls: Set<String> = ["UIButton", "UISwitch", "UITextField", "UISlider", "UISegmentedControl"]
  private static let plainViews: Set<String> = ["UILabel", "UIControl", "UIToolbar", "UINavigationBar", "UIWindow"]
  /// Views that UIKit makes as parts of others.
  private static let parts: [String: String] = [
    "view": "UIView", "inputView": "UIView", "contentView": "UIView", "titleLabel": "UILabel",
    "imageView": "UIImageView", "collectionView": "UICollectionView", "navigationItem": "UINavigationItem",
  ]
  private static let pictureProperties: Set<String> = ["image", "backgroundImage", "configuration"]
  private static let aliases: [String: String] = [
    "currentTitle": "title", "attributedTitle": "title", "attributedText": "text", "currentImage": "image",
    "accessibilityAttributedLabel": "accessibilityLabel", "arrangedSubviews": "subviews",
  ]

  let run: Run

  static func knows(_ name: String) -> Bool {
    (name.hasPrefix("UI") && name != "UIAccessibilityTraits") || name == "Configuration"
  }

  /// What UIKit's classes among `names` inherit.
  static func superclasses(of names: [String]) -> [String] {
    guard let name = names.first(where: { knows($0) && !$0.hasSuffix("Delegate") }) else { return [] }
    if name.hasSuffix("Controller") { return ["UIViewController", "UIResponder", "NSObject"] }
    if controls.contains(name) { return ["UIControl", "UIView", "UIResponder", "NSObject"] }
    let isView = plainViews.contains(name) || name.hasSuffix("View") || name.hasSuffix("Cell")
    return isView ? ["UIView", "UIResponder", "NSObject"] : []
  }

  /// UIKit's class behind a superclass from another module, going by its name and by what its subclass overrides.
  static func likelyClass(behind lineage: [DeclaredType]) -> String? {
    if let type = lineage.first, isLibrarysButton(type) { return "UIButton" }
    let classes = lineage.filter { $0.kind == .reference }
    guard let parent = classes.last?.inherited.first?.name, !parent.hasPrefix("NS"), !knows(parent),
      lineage.contains(where: { $0.name == parent && $0.place == nil })
    else { return nil }
    func overrides(_ name: String) -> Bool { classes.contains { $0.membersByName[name] != nil } }
    if parent.hasSuffix("ViewController") || overrides("viewDidLoad") { return "UIViewController" }
    if parent.hasSuffix("Button") { return "UIButton" }
    let isView =
      (parent.hasSuffix("View") && parent != "View") || parent.hasSuffix("Cell") || overrides("layoutSubviews")
    let initializers = classes.flatMap { $0.membersByName["init"] ?? [] }
    let takesFrame = initializers.contains { $0.signature?.parameters.first?.label == "frame" }
    return isView || takesFrame ? "UIView" : nil
  }

  static func isLibrarysButton(_ type: DeclaredType) -> Bool {
    type.place == nil && type.name.hasSuffix("Button") && type.name != "Button" && !type.name.hasPrefix("NS")
      && !knows(type.name)
  }

  func make(_ name: String, _ arguments: [Argument], at place: SourceLine) -> Value {
    run.instances.make(run.project.frameworkType(name), by: Call(name: name, arguments: arguments, place: place))
  }

  /// Each labelled argument of UIKit's initializers sets the property of that name.
  func initialize(_ object: Object, by call: Call) {
    for argument in call.arguments {
      switch argument.label {
      case "arrangedSubviews": UIKitCalls(run: run).add(argument.value, to: object, at: call.place)
      case "primaryAction":
        object.uiKit.tap.add(action: argument.value, sender: object)
        for name in ["title", "image"] {
          if let value = argument.value.object?[name] { set(name, of: object, to: value, at: call.place) }
        }
      case let label?: set(label, of: object, to: argument.value, at: call.place)
      case nil where object.isKind(of: "UIAction"): set("handler", of: object, to: argument.value, at: call.place)
      case nil: break
      }
    }
  }

  func set(_ written: String, of object: Object, to given: Value, at place: SourceLine) {
    let name = Self.aliases[written, default: written]
    if name == "configurationUpdateHandler" {
      object.uiKit.isInDoubt = true
      _ = run.inBranch(isTaken: true) { run.functions.call(given, [.object(object)], at: place) }
    }
    if name == "accessibilityLabelBlock" {
      return set("accessibilityLabel", of: object, to: run.functions.call(given, [], at: place).guessed, at: place)
    }
    var value = given
    if name == "configuration", given.choice != nil { value = make("Configuration", [], at: place) }
    if name == "accessibilityTraits" { value = Value.list(given.items ?? [given]).guessed(if: !given.isCertain) }
    if name == "image" || name == "backgroundImage", let choice = given.choice { value = image(choice, at: place) }
    if Bars.itemProperties.contains(name) {
      let items = Bars(run: run).items(in: given, at: place)
      for (field, own) in Bars.fields(setting: name, to: items) { run.write(own, toField: field, of: object) }
      return
    }
    if name == "customView" || name == "accessoryView" { UIKitCalls(run: run).add(given, to: object, at: place) }
    if name == "view" { object.fields[name] = nil }
    let isUnlikely = run.certainty(since: object.branch) == .unlikely
    noteHiding(name, to: given, of: object, isUnlikely: isUnlikely)
    // In code that is only surveyed, a value that starts as nil has been given by then.
    if isUnlikely, given.isGuess, given.isNothing { value = .unknown }
    if isUnlikely, Self.namingProperties.contains(name), !value.isNothing {
      object.uiKit.isInDoubt = true
      // If the view has no name yet, it depends on this unlikely assignment, so its name is unknown.
      let face = name == "configuration" ? value.object?["title"] ?? (value.isUnknown ? value : .nothing) : value
      if !face.isNothing, face.text != "" { object.uiKit.isNamedUnseen = true }
      if name != "configuration", object[name]?.isNothing ?? true,
        name != "accessibilityLabel" || object["title"] == nil
      {
        object.fields[name] = Slot(.unknown, branch: object.branch)
      }
    }
    // A picture that only some method sets is still the picture that a view with no other will show.
    let isOnlyPicture = Self.pictureProperties.contains(name) && object[name]?.isNothing ?? true
    if isUnlikely, isOnlyPicture { object.fields[name] = Slot(value, branch: object.branch) }
    if !isUnlikely || isOnlyPicture, ["title", "image", "configuration"].contains(name) {
      object.uiKit.namedAt = run.use ?? place
    }
    // A property that was never set starts from UIKit's default, and not from nil.
    if object.fields[name] == nil, let usual = usualValue(of: name, in: object) {
      object.fields[name] = Slot(usual, branch: object.branch)
    }
    run.write(value, toField: name, of: object)
  }

  func property(_ written: String, of object: Object, at place: SourceLine) -> Value {
    let name = Self.aliases[written, default: written]
    if name == "frame" || name == "bounds" { return rectangle(of: object, isBounds: name == "bounds") }
    if name == "title", object.isKind(of: "UIButton") { return object.currentTitle }
    if let value = object[name] ?? usualValue(of: name, in: object) { return value }
    if name.hasSuffix("Anchor") { return .pair(("view", .object(object)), ("edge", .text(String(name.dropLast(6))))) }
    if let className = Self.parts[name], UIKitViews.isUIKit(object) {
      return part(name, className, of: object, at: place)
    }
    if UIKitCalls.adders.contains(name) { return .function(.method(name, object)) }
    // Reactive libraries bind a view's properties through `rx` or `reactive`.
    if name == "rx" || name == "reactive", CodeWords(place.syntax.parent ?? place.syntax).mayName {
      object.uiKit.isNamedUnseen = true
    }
    switch name {
    case "needsInputModeSwitchKey": return .guess(.flag(true))
    case "subviews": return .list(object.uiKit.subviews.filter { !$0.isOccasional }.map(\.value))
    case "safeAreaLayoutGuide", "layoutMarginsGuide": return .object(object)
    case "superview": return object.uiKit.superview.map(Value.object) ?? .unknown
    default: return .unknown
    }
  }

  private func noteHiding(_ name: String, to value: Value, of object: Object, isUnlikely: Bool) {
    let isMerging = (name == "isAccessibilityElement" || name == "accessibilityElementsHidden") && value.flag != false
    if isMerging, isUnlikely || !value.isCertain { object.uiKit.mayHideChildren = true }
    if name == "isAccessibilityElement", value.flag != true, isUnlikely { object.uiKit.isNamedUnseen = true }
    guard name == "accessibilityElements", !value.isNothing else { return }
    object.uiKit.mayHideChildren = true
  }

  /// The image that `.name` or `.init(...)` stands for: a member that the project declares, or else an asset.
  private func image(_ choice: Choice, at place: SourceLine) -> Value {
    if choice.name == "init" { return make("UIImage", choice.payload, at: place) }
    let type = Value.type(run.project.frameworkType("UIImage"))
    let call = Call(name: choice.name, arguments: choice.payload, place: place)
    if !choice.payload.isEmpty { return run.calls.sendToOwnCode(call, to: type) ?? .unknown }
    return run.members.declared(choice.name, of: type, at: place)
      ?? make("UIImage", [Argument("named", .text(choice.name))], at: place)
  }

  private func usualValue(of name: String, in object: Object) -> Value? {
    guard Self.knows(object.type.name) || UIKitViews.isUIKit(object) else { return nil }
    switch name {
    case "isHidden", "isSelected": return .flag(false)
    case "isEnabled": return .flag(true)
    case "tag": return .integer(0)
    case "accessibilityTraits": return .list(object.isKind(of: "UIButton") ? [.choice(Choice(name: "button"))] : [])
    case "title", "text", "configuration", "accessibilityLabel": return .nothing
    default: return nil
    }
  }

  private func part(_ name: String, _ className: String, of object: Object, at place: SourceLine) -> Value {
    if name == "inputView", object.isKind(of: "UIViewController") { return property("view", of: object, at: place) }
    if name == "inputView" { return .unknown }
    if name == "navigationItem", !object.isKind(of: "UIViewController") { return .unknown }
    if name == "collectionView", !object.isKind(of: "UICollectionViewController") { return .unknown }
    let part = run.inside(object.branch) { make(className, [], at: object.place) }
    object.fields[name] = Slot(part, branch: object.branch)
    if name == "titleLabel" { part.object?.fields["text"] = Slot(object.currentTitle, branch: object.branch) }
    if name == "collectionView", let view = property("view", of: object, at: place).object {
      part.object?.fields["dataSource"] = Slot(.object(object), branch: object.branch)
      view.uiKit.subviews.append(UIKitState.Subview(value: part, place: place, isOccasional: false))
    }
    if name == "view", let content = object["rootView"] {
      part.object?.uiKit.subviews.append(UIKitState.Subview(value: content, place: place, isOccasional: false))
    }
    if name == "contentView" {
      part.object?.uiKit.superview = object
      object.uiKit.subviews.append(UIKitState.Subview(value: part, place: place, isOccasional: false))
    }
    return part
  }

  private func rectangle(of object: Object, isBounds: Bool) -> Value {
    guard let frame = object["frame"], Geometry.numbers(in: frame) != nil else { return Geometry.screen }
    let whole = Geometry.rectangle(frame).guessed(if: frame.isGuess)
    return isBounds ? Geometry.rectangle([Argument("size", whole)]) : whole
  }
}
