import SpeakboardText

/// The ids and includes of all the layouts and menus of an Android project, spelled as `ViewHandling.plain` has them.
struct LayoutIndex: Sendable {
  private var layoutsByID: [String: Set<String>] = [:]
  /// The layouts that include each layout.
  private var hosts: [String: Set<String>] = [:]

  /// A file that cannot be read is left out here, and reported when it is audited.
  init(paths: [String]) {
    for path in paths {
      guard let root = try? XMLReader.tree(of: TextFile.readXML(path)) else { continue }
      let name = ViewHandling.plain(path.fileStem)
      for view in [root] + root.descendants(where: { _ in true }) {
        if let id = view["android:id"] { layoutsByID[ViewHandling.plain(id.fileName), default: []].insert(name) }
        for part in view.attributes where part.value.hasPrefix("@layout/") && !part.name.hasPrefix("tools:") {
          hosts[ViewHandling.plain(part.value.fileName), default: []].insert(name)
        }
      }
    }
  }

  func count(withID id: String) -> Int { layoutsByID[id]?.count ?? 0 }

  /// Whether a layout, or one that it includes, has a view with this id.
  func layout(_ name: String, hasID id: String) -> Bool {
    layoutsByID[id, default: []].contains { withHosts([$0]).contains(name) }
  }

  /// The `nested` layouts, and all those that include the first of them, however indirectly.
  func withHosts(_ nested: [String]) -> Set<String> {
    var found = Set(nested)
    var waiting = Array(nested.prefix(1))
    while let next = waiting.popLast() {
      waiting += hosts[next, default: []].filter { found.insert($0).inserted }
    }
    return found
  }
}
