import SpeakboardKeyboards
import SpeakboardNarration

/// A view of an app, in the one shape that every importer gives it.
struct View: Sendable {
  enum Role: Equatable, Sendable {
    case container, control, text, image
    case datePicker(Picker.Mode)
    /// Only the running app knows what is here.
    case gap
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
  /// The view's words, traits and source line. The key's action is worked out later.
  var key: Key = Key("", traits: [])
  /// Whether the view is an accessibility element. Nil if the file does not say.
  var isElement: Bool?
  var hidesChildren: Bool = false
  /// The view's frame, relative to its parent.
  var frame: Frame?
  /// Whether the frame is in points, and is certainly the one that the app shows.
  var isMeasured: Bool = true
  /// How children without frames are laid out.
  var axis: Axis = .vertical
  var scrolls: Bool = false
  /// The names by which `--part` can choose this view, beside its id.
  var names: [String] = []
  /// Whether captured page source marks this view as the on-screen keyboard.
  var isInputMethod: Bool = false
  /// A cell of a collection, or a card.
  var isCell: Bool = false
  /// For a root view in source code, the name of its Swift type or Android layout.
  var sourceName: String?
  /// Whether code builds the view, and so may add keys in ways that we cannot see.
  var isCode: Bool = false
  /// The names of the project's types or layouts that the view is made from.
  var partNames: [String] = []
  /// For a root view in Swift, the definitions of all the controls that its evaluation met.
  var judgedControls: [KeyboardOrigin.SourceLine] = []
  /// For a root view in Swift, the parts that it names, merges or hides as a whole.
  var coveredPartNames: [String] = []
  /// The name by which its siblings' constraints refer to this view.
  var reference: String?
  var ties: [LayoutConstraints.Tie] = []
  /// Whether the view only positions other views, as a guideline does, and shows nothing.
  var isGuide: Bool = false
  var children: [View] = []
  /// Children that are not on the screen at first, and take no room.
  var hiddenChildren: [View] = []

  var descendants: [View] { children.flatMap(\.withDescendants) }
  var withDescendants: [View] { [self] + descendants }

  /// Whether this view or one inside it is a control, hidden or not.
  var mayShowControls: Bool { hasPart { $0.role == .control } }

  var holdsControls: Bool {
    children.contains { child in
      switch child.role {
      case .control, .datePicker: true
      case .container: child.holdsControls
      case .text, .image, .gap: false
      }
    }
  }

  /// The numbers in text such as `{{21, 6}, {80, 80}}` or `[0,0][8,8]`.
  static func numbers(in text: String?) -> [Double] {
    guard let text else { return [] }
    let spelled = text.utf8.split { !"0123456789.-".utf8.contains($0) }
    return spelled.compactMap { Double(Substring($0)) }
  }

  /// Whether this view or one inside it matches, hidden or not.
  func hasPart(where matches: (View) -> Bool) -> Bool {
    matches(self) || (children + hiddenChildren).contains { $0.hasPart(where: matches) }
  }

  mutating func setRole(_ role: Role, traits: Traits) {
    self.role = role
    key.accessibilityTraits = traits
  }

  /// Applies `change` to this view and all its descendants, hidden or not.
  mutating func changeAll(_ change: (inout View) -> Void) {
    change(&self)
    for index in children.indices { children[index].changeAll(change) }
    for index in hiddenChildren.indices { hiddenChildren[index].changeAll(change) }
  }

  /// For a view whose code may keep a screen reader from its contents, which then need no names.
  mutating func excuseUnnamedContents() {
    let own = key.origin.certainty
    changeAll { if $0.role == .control, $0.key.label.trimmed.isEmpty { $0.key.origin.certainty = .unknown } }
    key.origin.certainty = own
  }

  /// A key with no words of its own is read by the words inside it.
  mutating func makeKey(traits: Traits) {
    setRole(.control, traits: traits)
    guard key.label.isEmpty else { return }
    let inner = descendants.map(\.key).filter { !$0.label.isEmpty }
    guard let first = inner.first else { return }
    key.title = first.title
    if inner.count > 1 || first.accessibilityLabel != nil {
      key.accessibilityLabel = inner.map(\.label).joined(separator: ", ")
    }
  }
}

extension View {
  init(row: [View]) {
    self.init(axis: .horizontal, children: row)
  }
}

extension View.Frame {
  static let zero: View.Frame = View.Frame(x: 0, y: 0, width: 0, height: 0)

  /// From the left, top, right and bottom edges.
  init?(edges: [Double]) {
    guard edges.count == 4 else { return nil }
    self.init([edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]])
  }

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
