import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// What a screen reader is told of one node of Compose or Flutter, once merged nodes are joined.
struct SemanticElement {
  let line: Int
  /// The frame on the screen. It is all zeros if the dump gives none.
  var frame: View.Frame
  /// The test tag or the identifier, which is not spoken.
  var id: String?
  var label: String = ""
  /// The words that the node shows, if the dump tells them from its description.
  var title: String = ""
  /// The value, the state, and a role that has no trait, in the order in which they are said.
  var values: [String] = []
  var hint: String?
  var traits: Traits = []
  var takesTaps: Bool = false
  /// Whether a screen reader stops on some node inside this one.
  var holdsStops: Bool = false

  /// Nil for a node on which a screen reader does not stop.
  var view: View? {
    let words = label.trimmed
    let value = values.filter { !$0.isEmpty }.joined(separator: ", ")
    var view = View()
    view.key = Key(title(of: words), id: id ?? "", label: words, hint: hint, traits: [], action: KeyAction.none)
    view.key.accessibilityValue = value.isEmpty ? nil : value
    if isControl {
      view.setRole(.control, traits: controlTraits)
    } else if words.isEmpty {
      guard let said = view.key.accessibilityValue ?? hint else { return nil }
      view.key = Key(said, hint: value.isEmpty ? nil : hint, action: KeyAction.none)
      view.setRole(.text, traits: .staticText)
    } else {
      view.setRole(.text, traits: traits.union(.staticText))
    }
    // The dumps measure in pixels, or give only the part that a scroll view shows.
    view.isMeasured = false
    view.key.origin.line = line
    view.key.origin.identifier = id
    view.key.origin.codeNames = id.map { [$0] } ?? []
    view.key.origin.wiring = view.key.origin.codeNames
    view.key.origin.isFromRunningApp = true
    view.key.origin.canHaveKeyTrait = false
    return view
  }

  private var isControl: Bool {
    if takesTaps || !traits.isDisjoint(with: [.textField, .secureTextField, .adjustable]) { return true }
    // A node that only gives a role to the nodes inside it is no control of its own.
    let isWrapper = holdsStops && label.trimmed.isEmpty
    return !isWrapper && !traits.isDisjoint(with: [.button, .link, .toggle, .keyboardKey])
  }

  private var controlTraits: Traits {
    // The audit passes over headings, and must not pass over a control with no name.
    let own = label.trimmed.isEmpty ? traits.subtracting(.header) : traits
    let hasRole = !own.isDisjoint(with: [.button, .link, .toggle, .textField, .secureTextField, .adjustable])
    return hasRole ? own : own.union(.keyboardKey)
  }

  /// A key such as "2, ABC" types only its digit.
  private func title(of words: String) -> String {
    let rest = words.dropFirst()
    guard let digit = words.first, digit.isNumber, rest.hasPrefix("\n") || rest.hasPrefix(", ") else {
      return title.trimmed
    }
    return String(digit)
  }
}
