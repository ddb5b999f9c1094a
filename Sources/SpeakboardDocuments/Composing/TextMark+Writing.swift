import SpeakboardCore

extension TextMark.Kind {
  /// What shows the mark in print and in braille.
  var signs: (before: String, after: String) {
    switch self {
    case .heading(let level): (String(repeating: "#", count: level) + " ", "")
    case .note, .picture, .notice: ("[", "]")
    case .role(.inserted): ("{+", "+}")
    case .role(.deleted): ("[-", "-]")
    case .role(.comment): ("{>", "<}")
    case .role(.struck): ("~~", "~~")
    case .role(.hidden): ("{", "}")
    case .role(.raised): ("^(", ")")
    case .role(.lowered): ("_(", ")")
    case .list, .layout, .pause, .code, .link, .formula, .language: ("", "")
    }
  }

  /// Whether two such marks that touch are one.
  var canResume: Bool {
    switch self {
    case .role(let role): role != .comment
    case .link, .language: true
    default: false
    }
  }

  var isHeading: Bool { if case .heading = self { true } else { false } }
}
