import Foundation
import SpeakboardCore
import SpeakboardTesting

/// A small tree of views, with as much of UIKit's behaviour as a number pad needs.
@MainActor class TestView {
  var title: String?
  var label: String?
  var value: String?
  var hint: String?
  var traits: Traits = []
  var frame = CGRect.zero
  var isHidden = false
  var isReachable = true
  var subviews: [TestView] = []
  var action: () -> Void = {}

  init(_ title: String? = nil, label: String? = nil, traits: Traits = [], action: @escaping () -> Void = {}) {
    self.title = title
    self.label = label
    self.traits = traits
    self.action = action
  }
}

extension TestView: LiveElement {
  var elementLabel: String? { label ?? title }
  var elementValue: String? { value }
  var elementHint: String? { hint }
  var elementTraits: Traits { traits }
  var elementFrame: CGRect { frame }
  var isElement: Bool { isReachable && !traits.isEmpty }
  var childElements: [any LiveElement] { subviews.filter { !$0.isHidden } }

  func activateElement() { action() }
}

@MainActor final class TestField {
  var text = ""
  /// The delegate's veto, which is asked with the text that typing would make.
  var shouldChange: (String) -> Bool = { _ in true }
}

/// Three rows of digits, and then a separator or a blank, 0 and Delete. Typing asks the field's delegate first.
final class NumberPad: TestView {
  let field = TestField()

  /// The keys in reading order.
  var keys: [TestView] { subviews.reversed().flatMap(\.subviews) }

  init(separator: String? = nil) {
    super.init()
    let typing = { [field] (text: String) in
      TestView(text, traits: .keyboardKey) { if field.shouldChange(field.text + text) { field.text += text } }
    }
    let delete = TestView("⌫", label: "Delete", traits: .keyboardKey) { [field] in _ = field.text.popLast() }
    let digits = (0..<3).map { row in (1...3).map { typing(String(row * 3 + $0)) } }
    let rows = digits + [[separator.map(typing) ?? TestView(), typing("0"), delete]]
    frame = CGRect(x: 0, y: 0, width: 300, height: 200)
    // The rows are added from the bottom, so that only their frames give the reading order.
    subviews = rows.enumerated().reversed().map { index, keys in
      let row = TestView()
      row.frame = CGRect(x: 0, y: index * 50, width: 300, height: 50)
      row.subviews = keys
      for (column, key) in keys.enumerated() { key.frame = CGRect(x: column * 100, y: 0, width: 100, height: 50) }
      return row
    }
  }
}
