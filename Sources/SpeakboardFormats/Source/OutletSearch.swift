import SpeakboardKeyboards
import SpeakboardText

/// Judges, by words alone, whether code that was not followed names the controls of an Interface Builder file.
struct OutletSearch {
  /// A line of code that has an outlet and one of these words is taken to name the outlet's view.
  private static let namingWords = ["setTitle(", "setTitle:", "setAttributedTitle", "ccessibilityLabel", "itle ="]

  private let files: [String]
  /// The texts of the project's files that name views. They are read only if an outlet is visible to other classes.
  private let namingTexts: () -> [String]
  /// The ids of views whose outlet is in code that was not followed, or is visible to other classes.
  private var reachable: Set<String> = []
  private var named: Set<String> = []
  /// The class and property of each outlet that is not private, by the id of its view.
  private var openOutlets: [String: (className: String, property: String)] = [:]
  private var connected: Set<String> = []
  /// The ids of the buttons whose own class in Objective-C gives them the keyboard key trait.
  private(set) var keysByClass: Set<String> = []
  private var hasCode = false

  init(files: [String], namingTexts: @escaping () -> [String]) {
    self.files = files
    self.namingTexts = namingTexts
  }

  static func namingTexts(among files: [String]) -> [String] {
    files.filter(isCode).compactMap { try? TextFile.read($0) }.filter { namingWords.contains(where: $0.containsBytes) }
  }

  private static func isCode(_ path: String) -> Bool { ["swift", "m", "mm"].contains(path.fileExtension) }

  /// `owner` is an object with a custom class. `isFollowed` says whether the Swift reader has evaluated that class.
  mutating func add(_ owner: XMLTree, isFollowed: Bool) {
    // A class's extensions are in files such as Class+Actions.swift.
    let stems = [".", "+"].map { "/" + (owner["customClass"] ?? "") + $0 }
    let own = files.filter { Self.isCode($0) && stems.contains(where: $0.containsBytes) }
    let lines = own.flatMap { (try? TextFile.read($0))?.lines ?? [] }
    let isUnseen = !isFollowed || own.contains { $0.fileExtension != "swift" }
    let naming = lines.filter { Self.namingWords.contains(where: $0.containsBytes) }
    if !own.isEmpty { hasCode = true }
    if lines.contains(where: { $0.containsBytes(of: "UIAccessibilityTraitKeyboardKey") }), owner.name == "button" {
      keysByClass.insert(owner["id"] ?? "")
    }
    for outlet in owner.child("connections")?.children ?? [] {
      guard let property = outlet["property"], let id = outlet["destination"] else { continue }
      connected.insert(id)
      guard !own.isEmpty else { continue }
      let isPrivate = lines.contains { ["IBOutlet", "private ", property].allSatisfy($0.containsBytes) }
      if isUnseen || !isPrivate { reachable.insert(id) }
      if !isPrivate { openOutlets[id] = (owner["customClass"] ?? "", property) }
      // A loop can name an outlet collection's views without mentioning the outlet, so any naming line counts.
      let isCollection = isUnseen && outlet.name == "outletCollection"
      if naming.contains(where: { isCollection || $0.containsBytes(of: property) }) { named.insert(id) }
    }
  }

  private func isNamedByAnotherClass(_ id: String) -> Bool {
    guard let outlet = openOutlets[id] else { return false }
    let uses = ["", "?"].flatMap { mark in
      [".accessibilityLabel", ".setTitle(", " setTitle:"].map { "." + outlet.property + mark + $0 }
    }
    return namingTexts().contains { $0.containsBytes(of: outlet.className) && uses.contains(where: $0.containsBytes) }
  }

  func isNamed(_ id: String) -> Bool { named.contains(id) }

  func certainty(of key: Key) -> KeyOrigin.Certainty {
    guard key.accessibilityLabel == nil, !key.isPassive else {
      return .certain
    }
    if named.contains(key.id) { return key.title.isEmpty ? .unknown : .likely }
    if key.title.isEmpty, isNamedByAnotherClass(key.id) { return .unknown }
    // A key with no title or image, which code can reach, probably gets its title at run time.
    if key.title.isEmpty { return key.image == nil && reachable.contains(key.id) ? .unknown : .certain }
    guard key.title.lowercased().containsBytes(of: "button") else { return .certain }
    // A button with no connections is a placeholder that code replaces.
    let isDummy = hasCode && !connected.contains(key.id) && key.origin.codeNames.isEmpty
    return reachable.contains(key.id) || isDummy ? .likely : .certain
  }
}
