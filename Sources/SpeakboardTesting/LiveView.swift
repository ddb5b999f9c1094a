import SpeakboardCore
import SpeakboardFormats

/// The app's own view that a `Reader` works on, and the text that its keys go to.
@MainActor
final class LiveView {
  private let root: any LiveElement
  private let locale: UserLocale
  private let readText: (@MainActor () -> String?)?
  private var snapshot: LiveSnapshot

  /// Nil if the test has not told where the text is.
  var text: String? { readText.map { $0() ?? "" } }

  init(_ root: any LiveElement, locale: UserLocale, text: (@MainActor () -> String?)?) throws(InputError) {
    self.root = root
    self.locale = locale
    readText = text
    snapshot = try LiveSnapshot(of: root, locale: locale)
  }

  /// The view as it is now. One that has grown past a limit shows no keys, so that no old ones are passed off for it.
  func keyboard() -> Keyboard {
    guard let now = try? LiveSnapshot(of: root, locale: locale) else { return Keyboard(name: "", rows: []) }
    snapshot = now
    return now.keyboard
  }

  /// Activates a key of the last `keyboard()`, and tells what has really changed in the text and in the key.
  func activate(_ key: Key) -> [Content] {
    guard !key.accessibilityTraits.contains(.notEnabled) else { return [.phrase(.dimmed)] }
    let before = text ?? ""
    snapshot.element(of: key).activateElement()
    let successor = keyboard().keys.first { $0.id == key.id && $0.isAccessibilityElement }
    let changedKey = successor?.element == key.element ? nil : successor.map { Content.element($0.element) }
    return Self.change(from: before, to: text ?? "") + [changedKey].compactMap(\.self)
  }

  private static func change(from old: String, to new: String) -> [Content] {
    let (removed, inserted) = old.differingParts(with: new, by: ==)
    guard !inserted.isEmpty else { return removed.isEmpty ? [] : [TextEditor.content(ofDeleted: String(removed))] }
    let replaced = removed.isEmpty ? [] : [Content.phrase(.deleted, ["text": .excerpt(String(removed))])]
    return [.excerpt(String(inserted))] + replaced
  }
}
