/// The methods of UIKit's objects that build a view or name it.
struct UIKitCalls {
  private static let setters: [String: String] = [
    "setTitle": "title", "setAttributedTitle": "title", "setImage": "image", "setBackgroundImage": "backgroundImage",
  ]
  static let adders: Set<String> = [
    "addSubview", "addArrangedSubview", "insertSubview", "insertArrangedSubview", "addSubviews", "addArrangedSubviews",
  ]
  /// What libraries call a method that hands an object to a closure, and gives it back.
  private static let configurers: Set<String> = ["then", "with", "apply", "also", "configure", "do"]

  let run: Run

  private var objects: UIKitObjects { UIKitObjects(run: run) }

  func send(_ call: Call, to object: Object) -> Value {
    if let property = Self.setters[call.name], call["forSegmentAt"] == nil {
      set(property, of: object, by: call)
      return .nothing
    }
    if let property = Bars.setters[call.name] {
      objects.set(property, of: object, to: call.first, at: call.place)
      return .nothing
    }
    if Self.adders.contains(call.name) {
      let views = call.arguments.filter { $0.label == nil }.map(\.value)
      for view in views { add(view, to: object, index: call["at"]?.integer, at: call.place) }
      return .nothing
    }
    switch call.name {
    case "removeFromSuperview": remove(object)
    case "removeArrangedSubview": if let view = call.first.object { remove(view) }
    case "addTarget", "addAction", "addGestureRecognizer":
      connect(call, to: object)
      wire(call, to: object)
    case "title": return objects.property("title", of: object, at: call.place)
    case "viewWithTag": return tagged(call.first, in: object).map(Value.object) ?? .unknown
    case "register":
      if let cell = call.first.type { object.fields["cellType"] = Slot(.type(cell), branch: object.branch) }
    case "dequeueReusableCell":
      guard let cell = object["cellType"]?.type else { return .unknown }
      return run.instances.make(cell, by: Call(name: cell.name, arguments: [], place: call.place))
    default: return sendUnknown(call, to: object)
    }
    return .nothing
  }

  /// `value` is a view, or a list of them.
  func add(_ value: Value, to parent: Object, index: Int? = nil, at place: SourceLine) {
    guard mayChange(parent), !value.isNothing else { return }
    if case .list(let views) = value.likely {
      for view in views { add(view, to: parent, at: place) }
      return
    }
    let isOccasional = run.certainty(since: parent.branch) == .unlikely
    if let view = value.object {
      let isOwnAncestor = sequence(first: parent, next: \.uiKit.superview).contains { $0 === view }
      if isOwnAncestor || (isOccasional && view.uiKit.superview != nil) { return }
      view.uiKit.superview?.uiKit.subviews.removeAll { $0.value.object === view }
      view.uiKit.superview = parent
    }
    var added = [UIKitState.Subview(value: value, place: place, isOccasional: isOccasional)]
    if isOccasional, run.unknownLoopDepth > 0 {
      added.append(.init(value: .unknown, place: place, isOccasional: false))
    }
    let count = parent.uiKit.subviews.count
    guard run.spend(count / 16) else { return }
    parent.uiKit.subviews.insert(contentsOf: added, at: min(max(index ?? count, 0), count))
  }

  /// Notes which edges a constraint joins, which is enough to put keys in rows.
  func tie(_ anchor: [Argument], by call: Call) -> Value {
    let other = call.first.parts
    guard let view = anchor["view"]?.object, let edge = anchor["edge"]?.text, let target = other?["view"]?.object,
      let targetEdge = other?["edge"]?.text, run.certainty(since: view.branch) != .unlikely
    else { return .unknown }
    view.uiKit.ties.append((edge, target, targetEdge))
    return .unknown
  }

  /// Sets a title or a picture for a state of the control.
  private func set(_ property: String, of object: Object, by call: Call) {
    let states = call["for"]?.choiceNames ?? []
    let isNormal = states.allSatisfy { $0 == "normal" || $0 == "init" }
    if isNormal { objects.set(property, of: object, to: call.first, at: call.place) }
    guard property == "title", !call.first.isNothing else { return }
    if states == ["selected"] { run.write(call.first, toField: "selectedTitle", of: object) }
    if !isNormal { object.uiKit.otherTitles.append(call.first) }
    // An attributed title, or one for a state that is not known, is shown but may leave `currentTitle` as it was.
    if call.name != "setTitle" || call["for"]?.isCertain == false { object.uiKit.otherTitles.append(.unknown) }
  }

  /// Code that is only surveyed builds nothing, except in the views that it has made itself.
  private func mayChange(_ view: Object) -> Bool { !run.isSurveying || run.certainty(since: view.branch) != .unlikely }

  private func remove(_ view: Object) {
    guard let parent = view.uiKit.superview, run.certainty(since: parent.branch) != .unlikely else { return }
    parent.uiKit.subviews.removeAll { $0.value.object === view }
    view.uiKit.superview = nil
  }

  private func connect(_ call: Call, to object: Object) {
    guard mayChange(object) else { return }
    let source = call.first.object
    if call.name == "addGestureRecognizer", source?.isKind(of: "UITapGestureRecognizer") != true { return }
    object.uiKit.isTappable = true
    if let selector = (call["action"] ?? source?["action"])?.text { object.uiKit.actions.append(selector) }
  }

  private func wire(_ call: Call, to view: Object) {
    if run.certainty(since: view.branch) != .certain { view.uiKit.tap.isInDoubt = true }
    if call.name == "addGestureRecognizer" {
      let recognizer = call.first.object
      let isPlainTap = recognizer?.type.name == "UITapGestureRecognizer" && recognizer?["numberOfTapsRequired"] == nil
      if !isPlainTap { view.uiKit.tap.isInDoubt = true }
      let sender = Value.tuple([Argument("view", .object(view))])
      return view.uiKit.tap.add(
        selector: recognizer?["action"], target: recognizer?["target"], sender: sender, for: "tap")
    }
    guard let event = view.uiKit.tap.tapEvent(among: call["for"] ?? .unknown) else { return }
    if call.name == "addAction" { return view.uiKit.tap.add(action: call.first, sender: view) }
    view.uiKit.tap.add(selector: call["action"], target: call.first, sender: .object(view), for: event)
  }

  private func tagged(_ tag: Value, in view: Object) -> Object? {
    if view["tag"]?.equals(tag) == true { return view }
    return view.uiKit.subviews.lazy.compactMap { $0.value.object.flatMap { tagged(tag, in: $0) } }.first
  }

  private func sendUnknown(_ call: Call, to object: Object) -> Value {
    // An unknown method of an image, such as withTintColor, is taken to return the same picture.
    if object.isKind(of: "UIImage") { return .object(object) }
    if Self.configurers.contains(call.name), call.arguments.count == 1, call.first.function != nil {
      _ = run.functions.call(call.first, [.object(object)], at: call.place)
      return .object(object)
    }
    // A library's method that takes a closure may connect it, and `removeTarget` disconnects.
    let mayConnect = !call.arguments.closures.isEmpty || call["action"] != nil || call.name == "removeAction"
    if mayConnect { object.uiKit.tap.isInDoubt = true }
    UnseenCode(run: run).call(call, on: object)
    return .unknown
  }
}
