import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Walks a tree of views as a screen reader would, and gathers its keys with their places.
struct KeyCollector {
  /// What a view's ancestors and siblings say about it.
  private struct ViewContext {
    /// The view's frame, in screen coordinates.
    var frame: View.Frame
    var isReachable = true
    /// Whether the view has content, and is the same size as the keys beside it.
    var isAmongKeys = false
    var scrollViewEdge: Double?
  }

  /// Tall enough that views without frames still fall into rows of their own.
  private static let unknownFrame = View.Frame(x: 0, y: 0, width: 1e9, height: 1e9)

  private let locale: UserLocale
  private var placed: [PlacedKey] = []
  private var pickerMode: Picker.Mode?
  private var hiddenKeys: [Key] = []
  private var gaps: [KeyboardOrigin.SourceLine] = []

  init(_ root: View, locale: UserLocale) {
    self.locale = locale
    visit(root, at: ViewContext(frame: root.frame ?? Self.unknownFrame))
  }

  func keyboard(name: String) -> Keyboard {
    let rows = PlacedKey.rows(of: keysWithActions(), isRightToLeft: locale.isRightToLeft)
    var keyboard = Keyboard(name: name, rows: rows)
    keyboard.pickerMode = pickerMode
    keyboard.origin.hiddenKeys = hiddenKeys
    keyboard.origin.gaps = gaps
    return keyboard
  }

  private func keysWithActions() -> [PlacedKey] {
    var uses: [String: Int] = [:]
    for item in placed {
      for name in item.key?.origin.codeNames ?? [] { uses[name, default: 0] += 1 }
    }
    var keys = placed
    for index in keys.indices {
      guard let key = keys[index].key else { continue }
      // A selector that many keys share says nothing about what any one of them does.
      let ownNames = key.origin.codeNames.filter { uses[$0, default: 0] <= 2 }
      keys[index].key = KeyMeaning.completed(key, codeNames: ownNames)
    }
    return keys
  }

  private mutating func visit(_ view: View, at place: ViewContext) {
    var isPlainKey = false
    switch view.role {
    case .gap:
      gaps.append(view.key.origin.place)
      return
    case .datePicker(let mode):
      addWheels(of: mode, for: view.key, at: place.frame)
      return
    case .text:
      if view.key.label.trimmed.isEmpty || view.isElement == false { return }
    case .image:
      guard view.isElement == true else { return }
    case .container:
      isPlainKey = Self.isPlainKey(view, at: place)
      guard isPlainKey || view.isElement == true else {
        visitChildren(of: view, at: place)
        return
      }
    case .control: break
    }
    addKey(for: view, at: place, isPlainKey: isPlainKey)
    if view.holdsControls { visitChildren(of: view, at: place) }
  }

  private mutating func visitChildren(of view: View, at place: ViewContext) {
    var inner = place
    if view.isElement == true || view.hidesChildren { inner.isReachable = false }
    if view.scrolls, place.scrollViewEdge == nil { inner.scrollViewEdge = place.frame.x }
    for hidden in view.hiddenChildren where inner.isReachable { addHiddenKeys(in: hidden) }
    let keyFrames = view.children.filter(Self.looksLikeKey).compactMap(\.frame)
    for (index, child) in view.children.enumerated() {
      inner.frame = Self.frame(ofChild: index, of: view, in: place.frame)
      inner.isAmongKeys = Self.wrapsContent(child) && Self.hasSize(child, ofSeveral: keyFrames)
      visit(child, at: inner)
    }
  }

  private mutating func addHiddenKeys(in view: View) {
    let inner = KeyCollector(view, locale: locale)
    for var key in inner.keysWithActions().compactMap(\.key) + inner.hiddenKeys {
      key.origin.startsHidden = true
      if key.id.isEmpty {
        key.id = key.image == "?" ? "hidden" : key.image ?? "hidden"
        key.origin.isNamedByPlace = true
      }
      hiddenKeys.append(key)
    }
  }

  private mutating func addKey(for view: View, at place: ViewContext, isPlainKey: Bool) {
    if view.role == .text, !place.isReachable { return }
    var key = view.key
    if isPlainKey {
      Self.fill(&key, fromContentOf: view)
    } else if view.role == .container, !key.accessibilityTraits.contains(.keyboardKey) {
      key.accessibilityTraits.insert(.staticText)
    }
    // A plain view is reached through its text, so with only a picture it cannot be reached at all.
    let isElementByDefault = !isPlainKey || !key.label.isEmpty
    key.isAccessibilityElement = place.isReachable && (view.isElement ?? isElementByDefault)
    if key.accessibilityTraits.contains(.toggle) { wordState(of: &key) }
    key.origin.wiring += [key.title, key.image ?? ""]
    if key.origin.certainty == .unknown { key.accessibilityLabel = locale.language.text(SourceLabel.unknown) }
    if let frame = view.frame, view.isMeasured {
      key.origin.size = Size(width: Int(frame.width.rounded()), height: Int(frame.height.rounded()))
    }
    let isSpacer = !key.isAccessibilityElement && key.label.trimmed.isEmpty && key.image == nil
    placed.append(PlacedKey(key: isSpacer ? nil : key, frame: place.frame, scrollViewEdge: place.scrollViewEdge))
  }

  private func wordState(of key: inout Key) {
    guard key.accessibilityValue == "0" || key.accessibilityValue == "1" else { return }
    let isOn = key.accessibilityValue == "1"
    if key.accessibilityTraits.isDisjoint(with: [.checkBox, .radioButton]) {
      key.accessibilityValue = locale.language.text(StateLabel(isOn: isOn))
    } else {
      key.accessibilityValue = locale.language.text(isOn ? SourceLabel.checked : .notChecked)
    }
  }

  private mutating func addWheels(of mode: Picker.Mode, for picker: Key, at frame: View.Frame) {
    pickerMode = mode
    guard let wheels = Picker(mode, locale: locale)?.wheels else { return }
    let narrator = Narrator(Vocabulary(locale: locale))
    let width = frame.width / Double(max(wheels.count, 1))
    for (index, wheel) in wheels.enumerated() {
      var key = Key(
        "", id: "\(picker.id)-\(wheel.role.rawValue)", label: wheel.element(in: locale.language).label,
        value: narrator.text(wheel.content), traits: .adjustable)
      key.origin.line = picker.origin.line
      let share = View.Frame(x: frame.x + width * Double(index), y: frame.y, width: width, height: frame.height)
      placed.append(PlacedKey(key: key, frame: share))
    }
  }

  private static func fill(_ key: inout Key, fromContentOf view: View) {
    let inner = view.descendants
    let texts = inner.filter { $0.role == .text && !$0.key.title.trimmed.isEmpty }.map(\.key.title)
    if key.label.isEmpty, texts.count > 1 { key.accessibilityLabel = texts.joined(separator: ", ") }
    if key.title.isEmpty, let first = texts.first { key.title = first }
    if key.image == nil { key.image = inner.first { $0.key.image != nil }?.key.image }
  }

  /// Whether a container is one key, which the app has built without a control.
  private static func isPlainKey(_ view: View, at place: ViewContext) -> Bool {
    let isRowOfKeys = view.children.count(where: looksLikeKey) > 1
    if isRowOfKeys || view.holdsControls { return false }
    if place.isAmongKeys || view.isElement == true { return true }
    return !view.key.label.isEmpty && view.descendants.count <= 4
  }

  /// Whether `view` looks enough like a key for siblings of the same size to count as keys too.
  private static func looksLikeKey(_ view: View) -> Bool {
    switch view.role {
    case .control: true
    case .container: !view.key.label.isEmpty || view.children.first?.key.title.count == 1
    case .text, .image, .datePicker, .gap: false
    }
  }

  private static func wrapsContent(_ view: View) -> Bool {
    view.role == .container && view.children.contains { $0.key.image != nil || !$0.key.title.isEmpty }
  }

  private static func hasSize(_ view: View, ofSeveral frames: [View.Frame]) -> Bool {
    guard let own = view.frame else { return false }
    let alike = frames.lazy.filter { abs($0.width - own.width) < 2 && abs($0.height - own.height) < 2 }
    return !alike.dropFirst().isEmpty
  }

  /// A child with no frame gets an equal share of its parent, as in a stack view or a toolbar.
  private static func frame(ofChild index: Int, of parent: View, in outer: View.Frame) -> View.Frame {
    if let own = parent.children[index].frame {
      return View.Frame(x: outer.x + own.x, y: outer.y + own.y, width: own.width, height: own.height)
    }
    let count = Double(parent.children.count)
    var frame = outer
    switch parent.axis {
    case .horizontal:
      frame.width /= count
      frame.x += frame.width * Double(index)
    case .vertical:
      frame.height = max(frame.height / count, 2 * PlacedKey.rowTolerance)
      frame.y += frame.height * Double(index)
    }
    return frame
  }
}
