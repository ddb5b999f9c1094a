import SpeakboardKeyboards
import SpeakboardText

/// What an Android project's Kotlin and Java do to the views of its layouts.
///
/// Many layouts may have a view of one id, so a file speaks only for those that it, or a class close to it, names.
struct AndroidCode: Sendable {
  enum Verdict: Comparable {
    case no, perhaps, yes

    /// How certain a view's lack of a name is, given this verdict on whether code names it.
    var certaintyOfNoName: KeyOrigin.Certainty {
      switch self {
      case .no: .certain
      case .perhaps: .likely
      case .yes: .unknown
      }
    }
  }

  private var files: [ViewHandling] = []
  private var filesByClass: [String: Int] = [:]
  private var filesBySubject: [String: [Int]] = [:]
  private var functionActs: [ViewHandling.Use: Set<ViewHandling.Act>] = [:]
  /// The variables that stand for each id, in any file.
  private var variablesByID: [String: Set<String>] = [:]
  private let layouts: LayoutIndex

  /// Whether a view of the app's own gives accessibility nodes to keys that it draws.
  let namesDrawnKeys: Bool

  init(paths: [String], layouts: LayoutIndex) {
    self.layouts = layouts
    files = paths.compactMap { path in
      (try? TextFile.data(path)).map { ViewHandling(String(decoding: $0, as: UTF8.self), className: path.fileStem) }
    }
    namesDrawnKeys = files.contains { file in
      file.typeNames.contains { $0.hasPrefix("AccessibilityNodeInfo") }
        && file.typeNames.contains { $0.hasSuffix("Key") || $0.containsBytes(of: "Keyboard") }
    }
    for (index, file) in files.enumerated() {
      for name in [file.className] + file.parents.keys { filesByClass[name] = index }
      for subject in Set(file.acts.keys).union(file.calls.keys) { filesBySubject[subject, default: []].append(index) }
      functionActs.merge(file.functionActs) { $0.union($1) }
      for (variable, ids) in file.aliases {
        for id in ids { variablesByID[id, default: []].insert(variable) }
      }
    }
  }

  /// Whether code does `act` to the view with this id, in the last of `nested` layouts, which the first includes.
  func verdict(_ act: ViewHandling.Act, onID written: String, in nested: [String]) -> Verdict {
    let id = ViewHandling.plain(written)
    guard !id.isEmpty else { return .no }
    let shown = shownLayouts(nested)
    let isNaming = act == .name || act == .nameNavigationIcon
    // A holder's variable may be named in another file than the one that finds its view.
    let subjects = isNaming ? variablesByID[id, default: []].union([id]) : [id]
    var verdict = Verdict.no
    for subject in subjects {
      for index in filesBySubject[subject, default: []] where does(act, to: subject, in: files[index]) {
        guard subject == id || files[index].aliases[subject] == nil else { continue }
        verdict = max(verdict, reach(of: files[index], toID: id, in: shown, isNaming: isNaming))
      }
    }
    guard verdict == .no, act == .name else { return verdict }
    return files.contains { !$0.layouts.isDisjoint(with: shown) && describesUnknownView($0) } ? .perhaps : .no
  }

  /// Whether the app's code names layouts, but neither these nor this id. The view may then be unused, or a library's.
  func neverMeets(id: String, in nested: [String]) -> Bool {
    guard filesBySubject[ViewHandling.plain(id)] == nil else { return false }
    let shown = shownLayouts(nested)
    return files.contains { !$0.layouts.isEmpty } && files.allSatisfy { $0.layouts.isDisjoint(with: shown) }
  }

  /// Whether any code passes the view with this id to a function, which may be a library's.
  func passesOn(viewWithID written: String) -> Bool {
    let id = ViewHandling.plain(written)
    return filesBySubject[id, default: []].contains { files[$0].calls[id, default: []].contains { $0.position > 0 } }
  }

  /// Whether any file that names one of these layouts gives a toolbar's icon a name, however it finds the toolbar.
  func namesAnyNavigationIcon(in nested: [String]) -> Bool {
    let shown = shownLayouts(nested)
    return files.contains { file in
      let acts = Array(file.acts.values) + file.functionActs.values
      return !file.layouts.isDisjoint(with: shown) && acts.contains { $0.contains(.nameNavigationIcon) }
    }
  }

  /// Whether a view's class may name it. That is unknown, and so true, for a class that the project does not have.
  func mayNameItself(_ className: String) -> Bool {
    guard let file = filesByClass[className].map({ files[$0] }) else { return true }
    let parents = file.superclasses.compactMap { filesByClass[$0] }.map { files[$0] }
    return ([file] + parents).contains { $0.acts.values.contains { $0.contains(.name) } }
  }

  /// The first class outside the project that one of its classes extends.
  func foreignParent(of className: String) -> String? {
    let lineage = sequence(first: className) { name in filesByClass[name].flatMap { files[$0].parents[name] } }
    return lineage.prefix(10).dropFirst().first { filesByClass[$0] == nil }
  }

  private func shownLayouts(_ nested: [String]) -> Set<String> { layouts.withHosts(nested.map(ViewHandling.plain)) }

  private func does(_ act: ViewHandling.Act, to subject: String, in file: ViewHandling) -> Bool {
    if file.acts[subject]?.contains(act) == true { return true }
    // A function of the same name in another class may be meant, which is no ground for a finding.
    guard act == .name || act == .nameNavigationIcon else { return false }
    return file.calls[subject, default: []].contains { functionActs[$0]?.contains(act) == true }
  }

  /// Whether a file describes a view that only the running app knows, such as a loop's variable.
  private func describesUnknownView(_ file: ViewHandling) -> Bool {
    file.describedSubjects.contains { !$0.isEmpty && file.aliases[$0] == nil && layouts.count(withID: $0) == 0 }
  }

  /// Whether what a file does to an id is done to the view in the `shown` layouts. A doubt favours the app.
  private func reach(of file: ViewHandling, toID id: String, in shown: Set<String>, isNaming: Bool) -> Verdict {
    if !file.layouts.isDisjoint(with: shown) { return .yes }
    let subclasses = files.filter { $0.superclasses.contains(file.className) }
    if subclasses.contains(where: { !$0.layouts.isDisjoint(with: shown) }) { return .yes }
    if file.layouts.contains(where: { layouts.layout($0, hasID: id) }) { return .no }
    let used = file.typeNames.compactMap { filesByClass[$0] }.map { files[$0] }
    let nearLayouts = Set((used + files.filter { $0.typeNames.contains(file.className) }).flatMap(\.layouts))
    if !nearLayouts.isDisjoint(with: shown) { return .yes }
    guard isNaming else { return .no }
    return nearLayouts.contains { layouts.layout($0, hasID: id) } ? .perhaps : .yes
  }
}
