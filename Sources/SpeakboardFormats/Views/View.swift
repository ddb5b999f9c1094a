import SpeakboardCore

/// A view of an app, in the one shape that every importer gives it.
struct View: Sendable {
  enum Role: Equatable, Sendable {
    case container, control, text, image
    case datePicker(Picker.Mode)
  }

  enum Axis: Sendable {
    case horizontal, vertical
  }

  struct Frame: Equatable, Sendable {
    var x: Double
    var y: Double
    var width: Double
    var height: Double
  }

  var role: Role = .container
  /// Its words, traits and line. The action is worked out later.
  var key: Key = Key("", traits: [])
  /// What the file says outright, if it does.
  var isElement: Bool?
  var hidesChildren: Bool = false
  /// Relative to the parent.
  var frame: Frame?
  /// How children without frames are laid out.
  var axis: Axis = .vertical
  var scrolls: Bool = false
  /// What `--part` may call it, beside its id.
  var names: [String] = []
  /// The system says that this is the keyboard.
  var isInputMethod: Bool = false
  var children: [View] = []

  var descendants: [View] { children.flatMap { [$0] + $0.descendants } }

  var holdsControls: Bool {
    children.contains { child in
      switch child.role {
      case .control, .datePicker: true
      case .container: child.holdsControls
      case .text, .image: false
      }
    }
  }

  /// The numbers in text such as `{{21, 6}, {80, 80}}` or `[0,0][8,8]`.
  static func numbers(in text: String?) -> [Double] {
    guard let text else { return [] }
    let spelled = text.utf8.split { !"0123456789.-".utf8.contains($0) }
    return spelled.compactMap { Double(Substring($0)) }
  }

  mutating func setRole(_ role: Role, traits: Traits) {
    self.role = role
    key.accessibilityTraits = traits
  }
}

extension View.Frame {
  /// Nil unless there are four numbers of a sane size.
  init?(_ numbers: [Double]) {
    guard numbers.count == 4, numbers.allSatisfy({ abs($0) < 1e6 }) else { return nil }
    self.init(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }

  /// For page source, which measures every frame from the corner of the screen.
  func relative(to parent: View.Frame?) -> View.Frame {
    guard let parent else { return self }
    return View.Frame(x: x - parent.x, y: y - parent.y, width: width, height: height)
  }
}
