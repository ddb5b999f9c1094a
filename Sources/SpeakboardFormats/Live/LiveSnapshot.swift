import Foundation
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// A live view as it is at one moment.
@MainActor
package struct LiveSnapshot {
  package private(set) var keyboard: Keyboard = Keyboard(name: "", rows: [])
  /// Each parent before its children. A key's line is its element's place here, counting from 1.
  private var elements: [any LiveElement] = []

  package init(of root: any LiveElement, locale: UserLocale) throws(InputError) {
    let name = String(describing: type(of: root))
    let tree = try view(of: root, depth: 1)
    keyboard = try ImportedScreen(roots: [tree], locale: locale).keyboards(part: nil, name: name)[0]
    keyboard.origin.kind = KeyboardEvidence.kind(of: keyboard)
  }

  package func element(of key: Key) -> any LiveElement { elements[key.origin.line - 1] }

  private mutating func view(of element: any LiveElement, depth: Int) throws(InputError) -> View {
    // A view that is among its own children would never end.
    try Limits.check(depth, "levels of nesting", atMost: Limits.nesting)
    elements.append(element)
    var view = View(role: Self.role(of: element), isElement: element.isElement)
    view.key = Key(
      "", label: element.elementLabel, hint: element.elementHint, value: element.elementValue,
      traits: element.elementTraits)
    view.key.origin.isFromRunningApp = true
    view.key.origin.line = elements.count
    let frame = element.elementFrame
    if !frame.isEmpty { view.frame = View.Frame([frame.minX, frame.minY, frame.width, frame.height].map(Double.init)) }
    for child in element.childElements { view.children.append(try self.view(of: child, depth: depth + 1)) }
    return view
  }

  private static func role(of element: any LiveElement) -> View.Role {
    let traits = element.elementTraits
    if traits.isSubset(of: [.staticText, .header]), !traits.isEmpty { return .text }
    if traits == .image { return .image }
    return traits.isEmpty && !element.isElement ? .container : .control
  }
}

extension Keyboard {
  /// A live view as it is now. Throws if it has nothing that a screen reader could meet, which must not pass a test.
  @MainActor
  public init(_ view: some LiveElement, locale: UserLocale = .english) throws(InputError) {
    self = try LiveSnapshot(of: view, locale: locale).keyboard
    guard keys.isEmpty else { return }
    throw InputError("\(name) has no accessibility elements. Check its childElements, and that it has been loaded.")
  }
}
