/// Connects the objects of an interface file to their classes, and describes them as their code leaves them.
struct NibViews {
  private let run: Run
  private var objects: [(id: String, object: Object)] = []
  private var objectsByID: [String: Object] = [:]
  private var parentIDs: [String: String] = [:]

  init(_ project: Project, request: ReaderRecord) {
    run = Run(project)
    let records = request.children(named: "object")
    let declared = records.lazy.compactMap { project.type(named: $0["customClass"] ?? "", from: nil)?.place }
    guard let place = declared.first else { return }
    for record in records { add(record, at: place) }
    for record in records { connect(record["id"] ?? "", toParent: record["parent"] ?? "", at: place) }
    connectBarItems(records)
    connect(request.children(named: "outlet"), at: place)
    request.children(named: "action").forEach(connectAction)
    let lifecycle = Lifecycle(run: run)
    let own = objects.map(\.object).filter { $0.type.place != nil }
    for object in own.reversed() { lifecycle.load(object, isFromNib: true) }
    own.forEach(lifecycle.layOut)
    own.forEach(lifecycle.survey)
  }

  var record: ReaderRecord {
    let views = UIKitViews(run: run)
    run.renewSteps()
    var nodes = objects.map { id, object in
      var node = views.description(of: object)
      node.reference = id
      if isInsideInertView(id) { node.tap.isInDoubt = true }
      if run.hasMetLimit { node.isInDoubt = true }
      return node
    }
    if !run.hasMetLimit { nodes = TapEffects(run.project, viewFile: nil).added(to: nodes) }
    return ReaderRecord("swift", children: nodes.map { NodeWriter(run: run).record(of: $0) })
  }

  private func isInsideInertView(_ id: String) -> Bool {
    // The count bounds the climb in a damaged file, whose ids may repeat.
    let ancestors = sequence(first: id) { parentIDs[$0] }.prefix(objects.count).dropFirst()
    return ancestors.compactMap { objectsByID[$0] }.contains(where: TapWiring.mayIgnoreTaps)
  }

  private mutating func add(_ record: ReaderRecord, at place: SourceLine) {
    let declared = run.project.type(named: record["customClass"] ?? "", from: nil)
    let type = declared ?? run.project.frameworkType(record["class"] ?? "")
    let call = Call(name: type.name, arguments: [Argument("coder", .unknown)], place: declared?.place ?? place)
    guard let object = run.instances.make(type, by: call, isStandIn: true).object else { return }
    object.fields["tag"] = Slot(.integer(Int(record["tag"] ?? "") ?? 0), branch: nil)
    let titleField = object.isKind(of: "UILabel") ? "text" : "title"
    if let title = record["title"], object[titleField]?.isNothing ?? true {
      object.fields[titleField] = Slot(.text(title), branch: nil)
    }
    for name in TapWiring.enablingProperties where record[name] == "NO" {
      object.fields[name] = Slot(.flag(false), branch: nil)
    }
    if record["hasOtherTitle"] == "true" { object.uiKit.otherTitles.append(.unknown) }
    if record["hasConfiguration"] == "true" {
      object.fields["configuration"] = Slot(UIKitObjects(run: run).make("Configuration", [], at: place), branch: nil)
    }
    let id = record["id"] ?? ""
    objects.append((id, object))
    objectsByID[id] = object
    parentIDs[id] = record["parent"]
  }

  private func connect(_ id: String, toParent parentID: String, at place: SourceLine) {
    guard let object = objectsByID[id], let parent = objectsByID[parentID] else { return }
    if parent.isKind(of: "UIViewController") {
      if object.isKind(of: "UINavigationItem") { parent.fields["navigationItem"] = Slot(.object(object), branch: nil) }
      if object.isKind(of: "UITabBarItem") { parent.fields["tabBarItem"] = Slot(.object(object), branch: nil) }
      if parent["view"] == nil, object.isKind(of: "UIView") {
        parent.fields["view"] = Slot(.object(object), branch: nil)
      }
    } else {
      UIKitCalls(run: run).add(.object(object), to: parent, at: place)
    }
  }

  private func connectAction(_ action: ReaderRecord) {
    guard let sender = objectsByID[action["sender"] ?? ""] else { return }
    // A bar's item has no events.
    let events = Value.choice(Choice(name: action["event"] ?? "touchUpInside"))
    guard let event = sender.uiKit.tap.tapEvent(among: events) else { return }
    let target = objectsByID[action["target"] ?? ""].map(Value.object)
    let selector = action["selector"].map(Value.text)
    sender.uiKit.tap.add(selector: selector, target: target, sender: .object(sender), for: event)
  }

  /// Code reaches a bar's items through the properties of their owner, as well as through outlets.
  private func connectBarItems(_ records: [ReaderRecord]) {
    let items = records.filter { Bars.itemProperties.contains($0["property"] ?? "") }
    for (place, records) in Dictionary(grouping: items, by: { [$0["parent"] ?? "", $0["property"] ?? ""] }) {
      let objects = records.compactMap { objectsByID[$0["id"] ?? ""] }.map(Value.object)
      let value = place[1].hasSuffix("s") ? .list(objects) : objects.first ?? .nothing
      for (name, own) in Bars.fields(setting: place[1], to: value) {
        objectsByID[place[0]]?.fields[name] = Slot(own, branch: nil)
      }
    }
  }

  private func connect(_ outlets: [ReaderRecord], at place: SourceLine) {
    for outlet in outlets {
      guard let owner = objectsByID[outlet["owner"] ?? ""] else { continue }
      let views = outlet.children.compactMap { objectsByID[$0["id"] ?? ""] }.map(Value.object)
      let value = outlet["isCollection"] == "true" ? .list(views) : views.first ?? .unknown
      run.assignments.set(outlet["property"] ?? "", of: .object(owner), to: value, at: place)
    }
  }
}
