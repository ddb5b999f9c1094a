/// A view of either framework, as a screen reader meets it.
struct Node {
  enum Kind: String {
    /// A node that is replaced by its children, as SwiftUI's `Group` and `ForEach` are.
    case group
    case container, control, text, image
    /// Only the running app knows what is here.
    case unknown
  }

  enum Axis: String {
    case horizontal, vertical
  }

  /// Where a picture with no label gets a name.
  enum ImageName: String {
    case none, symbol, asset
  }

  /// A constraint between an edge of this view and an edge of another. `target` is the other view's `reference`.
  struct Tie {
    let edge: String
    let target: String
    let targetEdge: String
  }

  var kind: Kind
  var place: SourceLine?
  /// Where a control is made. `place` may be another line, which uses the control or gives it its picture.
  var definition: SourceLine?
  /// Where the view that is being described uses the reusable code that makes this control.
  var use: SourceLine?
  var children: [Node] = [] {
    didSet { count = children.reduce(1) { $0 + $1.count } }
  }
  var axis: Axis = .vertical
  /// Whether the view is a stack, which places its children whatever their frames and constraints.
  var isStack: Bool = false
  var isTopBar: Bool = false
  var title: Value = .nothing
  var label: Value = .nothing
  /// Words inside a control that its own title keeps from being spoken.
  var unspokenText: String?
  var hint: Value = .nothing
  var value: Value = .nothing
  var identifier: Value = .nothing
  var image: Value = .nothing
  var imageName: ImageName = .none
  var traits: Set<String> = []
  /// Whether the view is an accessibility element. Nil if the code does not say.
  var isElement: Bool?
  var hidesChildren: Bool = false
  /// Whether a label on this view names the whole group, and not each element in it.
  var isNamedGroup: Bool = false
  /// Whether the view is off the screen at first.
  var isHidden: Bool = false
  /// The view takes no touches.
  var isInert: Bool = false
  /// Whether code that was not evaluated may name the view.
  var isInDoubt: Bool = false
  var frame: Value = .unknown
  var reference: String?
  var ties: [Tie] = []
  /// The names of the project's types that produced this view, outermost first.
  var typeNames: [String] = []
  /// The SwiftUI type, such as `Text`, whose extensions apply to this view.
  var frameworkName: String = "View"
  /// The names of the view's action selectors.
  var codeNames: [String] = []
  var tap: TapWiring = TapWiring()
  /// What a tap does. Nil if that is unknown.
  var effect: TapEffect?
  /// The expression by which UIKit code refers to the view. Nil for a SwiftUI view.
  var variable: String?
  /// For a large view that is left to its own evaluation, what makes its node here after all.
  var expand: (() -> Node)?
  /// Whether this is a UIKit view inside SwiftUI, which code that was not followed may fill with words.
  var isForeign: Bool = false
  /// Whether code that was not followed may keep a screen reader from what is inside this view.
  var mayHideChildren: Bool = false
  /// The number of nodes in this subtree, including this node.
  private(set) var count: Int = 1

  var hidden: Node { changingEach { $0.isHidden = true } }
  /// This node where code that was not followed names its controls.
  var namedUnseen: Node { changingElements { if $0.kind == .control, $0.name.isBlank { $0.title = .unknown } } }
  var doubted: Node { changingElements(isInherited: true) { $0.isInDoubt = true } }

  /// The texts, images and controls in this subtree that a screen reader can reach, without their own children.
  var elements: [Node] {
    if isHidden || isElement == false { return [] }
    if kind != .group, kind != .container || isElement == true { return [self] }
    return hidesChildren ? [] : children.flatMap(\.elements)
  }

  var holdsAlternatives: Bool { isHidden || children.contains(where: \.holdsAlternatives) }
  var holdsControls: Bool {
    !isHidden && (kind == .control || expand != nil || children.contains(where: \.holdsControls))
  }
  var allTypeNames: [String] { typeNames + children.flatMap(\.allTypeNames) }
  var holdsForeignView: Bool { isForeign || children.contains(where: \.holdsForeignView) }
  /// Text that only starts empty gets its words from the running app.
  var hasUnknownWords: Bool { (kind == .unknown && name.isNothing) || (name.isGuess && name.text == "") }
  var holdsDeferred: Bool { expand != nil || children.contains(where: \.holdsDeferred) }
  var mayShowControls: Bool { kind == .control || children.contains(where: \.mayShowControls) }
  /// The elements that only another state of the app shows.
  var alternatives: [Node] {
    guard isHidden else { return children.flatMap(\.alternatives) }
    var shown = self
    shown.isHidden = false
    return shown.elements + shown.alternatives
  }
  /// This node with the large views in it made, for a change that alters what is heard of them.
  var expanded: Node {
    guard holdsDeferred else { return self }
    if let expand {
      let made = expand().expanded.changingEach { $0.tap.inherit(from: tap) }
      return isHidden ? made.hidden : made
    }
    var node = self
    node.children = Node(kind, at: place, holding: children.map(\.expanded)).children
    return node
  }
  /// The label, else the title.
  var name: Value { label.isNothing || label.text == "" ? title.guessed(if: label.isGuess) : label }

  init(_ kind: Kind, at place: SourceLine?) {
    self.kind = kind
    self.place = place
  }

  init(_ kind: Kind, at place: SourceLine?, axis: Axis = .vertical, holding nodes: [Node]) {
    self.init(kind, at: place)
    self.axis = axis
    let flattened = nodes.flatMap { $0.kind == .group ? $0.children : [$0] }
    let total = flattened.reduce(1) { $0 + $1.count }
    guard total <= Value.sizeLimit else {
      self.kind = .unknown
      return
    }
    children = flattened
    count = total
  }

  static func group(_ nodes: [Node]) -> Node {
    let group = Node(.group, at: nodes.first?.place, holding: nodes)
    return group.children.count == 1 ? group.children[0] : group
  }

  /// Applies `change` to this node or, for a group, to each view in the group.
  func changingEach(_ change: (inout Node) -> Void) -> Node {
    var changed = self
    if kind == .group {
      changed.children = children.map { $0.changingEach(change) }
    } else {
      change(&changed)
    }
    return changed
  }

  /// Applies `change` to the elements inside plain containers, as SwiftUI does with a label or a trait on a stack.
  /// Only what is inherited, such as being disabled, also reaches into a named group.
  func changingElements(isInherited: Bool = false, _ change: (inout Node) -> Void) -> Node {
    if isNamedGroup, !isInherited { return self }
    var changed = self
    let isPlain = kind == .group || (kind == .container && isElement != true)
    if isPlain, !elements.isEmpty || holdsAlternatives {
      changed.children = children.map {
        $0.count == 1 && $0.kind == .container ? $0 : $0.changingElements(isInherited: isInherited, change)
      }
    } else {
      change(&changed)
    }
    return changed
  }

  /// Makes this node one element, named by the words in `given`. A picture names it only if there are no words.
  mutating func takeName(from given: Node) {
    let content = given.expanded
    let inner = content.elements
    let named = inner.filter { $0.kind == .unknown || !$0.name.isNothing }
    let names = named.map { $0.hasUnknownWords ? .unknown : $0.name }.filter { $0.text != "" }
    if let first = named.first(where: { $0.title.text?.isEmpty == false }) { title = first.title }
    if names.count > 1 || named.contains(where: { !$0.label.isNothing }) {
      label = StringLiterals.joined(names, separator: ", ")
    } else if let only = names.first {
      title = only
    }
    // Where the likelier state has no words, those of another state may still name the control.
    let alternatives = content.alternatives
    if name.isBlank, let other = alternatives.first(where: { $0.hasUnknownWords || !$0.name.isBlank }) {
      title = other.hasUnknownWords ? .unknown : other.name.guessed
    }
    if name.isBlank, content.holdsForeignView { title = .unknown }
    if let picture = (inner + alternatives).first(where: { !$0.image.isNothing }) {
      image = picture.image
      imageName = picture.imageName
    }
    if inner.contains(where: \.isInDoubt) { isInDoubt = true }
    children = []
  }
}
