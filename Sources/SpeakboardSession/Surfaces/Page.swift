import SpeakboardText

/// A text as a view may draw it, with its caret and selection.
package struct ShownText: Sendable {
  package var label: String
  package var document: Document
  package var isMultiLine: Bool = false
  /// The text is a secret, so `Secrecy` replaces each character with a star before a view gets it.
  var isMasked: Bool = false
  /// The selection marks what is being composed, which is not in the real text yet.
  var isComposing: Bool = false
  package var isComposingCells: Bool = false

  /// The label, as it stands before the text.
  package var lead: String {
    guard let last = label.last else { return "" }
    return label + (last.isPunctuation ? " " : ": ")
  }
}

extension ShownText {
  package init(_ buffer: TextBuffer) {
    self.init(label: "", document: Document(buffer))
  }
}

/// A whole surface, as a view may draw it.
package enum Page: Sendable {
  case document(ShownText)
  case form(title: String, fields: [ShownText], current: Int)

  package var focusedText: ShownText {
    switch self {
    case .document(let text): text
    case .form(_, let fields, let current): fields[current]
    }
  }

  func changingFocusedText(_ change: (ShownText) -> ShownText) -> Page {
    guard case .form(let title, var fields, let current) = self else { return changingTexts(change) }
    fields[current] = change(fields[current])
    return .form(title: title, fields: fields, current: current)
  }

  func changingTexts(_ change: (ShownText) -> ShownText) -> Page {
    switch self {
    case .document(let text): .document(change(text))
    case .form(let title, let fields, let current): .form(title: title, fields: fields.map(change), current: current)
    }
  }
}
