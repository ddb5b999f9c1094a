import SpeakboardCore
import SpeakboardFormats

/// The app's own view that a `Reader` works on, and the text that its keys go to.
@MainActor
struct LiveView {
  private let root: any LiveElement
  private let locale: UserLocale
  private let readText: (@MainActor () -> String?)?
  /// Nil until `now` has read the view, and once the view has grown past a limit.
  /// It then shows no keys, so that no old ones are passed off for it.
  private var snapshot: LiveSnapshot?

  var keyboard: Keyboard { snapshot?.keyboard ?? Keyboard(name: "", rows: []) }

  /// The same view, read again.
  var now: LiveView {
    var later = self
    later.snapshot = try? LiveSnapshot(of: root, locale: locale)
    return later
  }

  /// A test that has not told where the text is gets a sentence, which fails any comparison.
  var text: String {
    readText.map { $0() ?? "" } ?? "(The text is unknown. Give the Reader a text closure that reads it from the app.)"
  }

  init(_ root: any LiveElement, locale: UserLocale, text: (@MainActor () -> String?)?) {
    self.root = root
    self.locale = locale
    readText = text
  }

  /// The key that stands for the same element as a key of an earlier reading does. Nil if it cannot be reached now.
  func successor(of key: Key, in earlier: LiveView) -> Key? {
    let element = earlier.snapshot?.element(of: key) as AnyObject?
    let reachable = keyboard.keys.filter(\.isAccessibilityElement)
    // An app may build its views afresh, and then only their places and names tell them apart.
    return reachable.first { snapshot?.element(of: $0) as AnyObject? === element }
      ?? reachable.first { $0.id == key.id && $0.label == key.label }
  }

  /// Activates a key of `keyboard`, and tells what has really changed in the text and in the key.
  func activate(_ key: Key) -> [Content] {
    guard !key.accessibilityTraits.contains(.notEnabled) else { return [.phrase(.dimmed)] }
    let before = text
    snapshot?.element(of: key).activateElement()
    let changes = Self.change(from: before, to: text)
    guard let changed = now.successor(of: key, in: self), changed.element != key.element else { return changes }
    return changes + [.element(changed.element)]
  }

  private static func change(from old: String, to new: String) -> [Content] {
    let (removed, inserted) = old.differingParts(with: new, by: ==)
    guard !inserted.isEmpty else { return removed.isEmpty ? [] : [TextEditor.content(ofDeleted: String(removed))] }
    let replaced = removed.isEmpty ? [] : [Content.phrase(.deleted, ["text": .excerpt(String(removed))])]
    return [.excerpt(String(inserted))] + replaced
  }
}
