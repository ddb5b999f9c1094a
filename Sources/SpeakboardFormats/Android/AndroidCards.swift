import SpeakboardKeyboards
import SpeakboardNarration

/// Keys that an Android layout builds of plain views.
enum AndroidCards {
  private static let mostElements = 3
  /// With this many texts of one character, a layout is a keypad whose code listens for the taps.
  private static let fewestCharacters = 9

  /// A tappable view that holds nothing, or a whole screen, is no key: it is only there to block taps.
  static func canBeKey(_ view: View, isText: Bool) -> Bool {
    if view.holdsControls || view.descendants.contains(where: { $0.role == .gap }) { return false }
    if isText || view.key.image != nil || !view.key.label.isEmpty { return true }
    return (1...mostElements).contains(elements(in: view).count)
  }

  static func makeKey(of view: inout View) {
    let inner = elements(in: view).map(\.key)
    let mayHoldOtherWords = view.hasPart { $0.role == .text || $0.key.origin.certainty == .unknown }
    view.setRole(.control, traits: .keyboardKey)
    view.children = []
    guard view.key.label.isEmpty, view.key.origin.certainty == .certain else { return }
    view.key.title = inner.map(\.label).filter { !$0.isEmpty }.joined(separator: " ")
    if view.key.image == nil { view.key.image = inner.compactMap(\.image).first }
    if view.key.image == nil, inner.contains(where: { $0.accessibilityTraits == .image }) { view.key.image = "?" }
    if let untranslated = inner.first(where: \.origin.isUntranslated) {
      view.key.origin.isUntranslated = true
      view.key.origin.stringKey = untranslated.origin.stringKey
    }
    // Text that starts hidden, or a view of the app's own, may name a card that shows no words.
    if view.key.title.isEmpty, mayHoldOtherWords {
      view.key.origin.certainty = .unknown
    } else if let doubtful = inner.first(where: { $0.origin.certainty != .certain }) {
      view.key.origin.certainty = view.key.title.isEmpty ? doubtful.origin.certainty : .likely
    }
  }

  static func makeKeys(in root: inout View) {
    if characterCount(in: root) >= fewestCharacters { makeKeys(among: &root.children) }
    guard root.descendants.count(where: isCharacterKey) >= fewestCharacters else { return }
    root.changeAll { view in
      if view.axis == .horizontal, view.children.contains(where: isCharacterKey) { makeKeys(ofPicturesIn: &view) }
      // A row under the character keys may hold only pictures, which are keys too.
      for index in view.children.indices.dropFirst() where view.children[index].axis == .horizontal {
        guard view.children[index - 1].children.contains(where: isCharacterKey) else { continue }
        makeKeys(ofPicturesIn: &view.children[index])
      }
    }
  }

  private static func makeKeys(ofPicturesIn row: inout View) {
    for index in row.children.indices { makeKey(ofPicture: &row.children[index]) }
  }

  private static func isCharacterKey(_ view: View) -> Bool { view.role == .control && view.key.title.count == 1 }

  /// A picture with an id is taken for a key whose taps the code handles. A picture with no id is decoration.
  private static func makeKey(ofPicture view: inout View) {
    guard view.role == .image, !view.key.id.isEmpty else { return }
    view.setRole(.control, traits: .keyboardKey)
    view.isElement = nil
    if view.key.label.isEmpty, view.key.origin.certainty == .certain { view.key.origin.certainty = .likely }
  }

  /// If most of the siblings that show characters show just one, every equally simple sibling becomes a key.
  private static func makeKeys(among views: inout [View]) {
    let counts = views.map(characterCount).filter { $0 > 0 }
    let areKeys = counts.count { $0 == 1 } * 2 > counts.count
    for index in views.indices where views[index].role != .control {
      let view = views[index]
      let isPictureCard = view.isCell && elements(in: view).allSatisfy { $0.role == .image }
      guard areKeys || isPictureCard, isSimple(view) else {
        makeKeys(among: &views[index].children)
        continue
      }
      if view.role == .image { views[index].isElement = nil }
      makeKey(of: &views[index])
    }
  }

  private static func isSimple(_ view: View) -> Bool {
    let holdsRow = view.withDescendants.contains { $0.axis == .horizontal && $0.children.count > 1 }
    return !holdsRow && characterCount(in: view) <= 2 && canBeKey(view, isText: !view.key.title.isEmpty)
  }

  private static func characterCount(in view: View) -> Int {
    view.withDescendants.count { $0.role == .text && $0.key.title.count == 1 }
  }

  private static func elements(in view: View) -> [View] {
    view.descendants.filter { $0.role == .text || $0.role == .image }
  }
}
