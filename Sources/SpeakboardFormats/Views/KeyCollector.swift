import SpeakboardCore

/// Walks a tree of views as a screen reader would, and gathers its keys with their places.
struct KeyCollector {
  /// Tall enough that views without frames still fall into rows of their own.
  private static let unknownFrame = View.Frame(x: 0, y: 0, width: 1e5, height: 1e5)

  private let locale: UserLocale
  private var placed: [PlacedKey] = []
  private var pickerMode: Picker.Mode?

  init(_ root: View, locale: UserLocale) {
    self.locale = locale
    visit(root, at: root.frame ?? Self.unknownFrame, isReachable: true, isKeyLike: false, scroller: nil)
  }

  func keyboard(name: String) -> Keyboard {
    var placed = placed
    let uses = Dictionary(placed.flatMap { $0.key?.origin.codeNames ?? [] }.map { ($0, 1) }, uniquingKeysWith: +)
    for index in placed.indices {
      guard let key = placed[index].key, key.accessibilityTraits.isDisjoint(with: KeyMeaning.passiveTraits) else {
        continue
      }
      // A selector that many keys share says nothing about one of them.
      placed[index].key?.action = KeyMeaning.action(
        of: key, codeNames: key.origin.codeNames.filter { uses[$0] ?? 0 <= 2 })
    }
    var keyboard = Keyboard(name: name, rows: PlacedKey.rows(of: placed, isRightToLeft: locale.isRightToLeft))
    keyboard.pickerMode = pickerMode
    return keyboard
  }

  private mutating func visit(_ view: View, at frame: View.Frame, isReachable: Bool, isKeyLike: Bool, scroller: Double?)
  {
    var key = view.key
    let isRowOfKeys = view.children.count(where: Self.looksLikeKey) > 1
    let isPlainKey =
      view.role == .container && !view.holdsControls && !isRowOfKeys && (isKeyLike || Self.isNamedKey(view))
    switch view.role {
    case .datePicker(let mode): return addWheels(of: mode, for: key, at: frame)
    case .text where key.label.trimmed.isEmpty || view.isElement == false, .image where view.isElement != true: return
    case .container where !isPlainKey && view.isElement != true: break
    case .text, .image, .control, .container:
      if isPlainKey {
        let inner = view.descendants
        if key.title.isEmpty { key.title = inner.first { $0.role == .text }?.key.title ?? "" }
        key.image = key.image ?? inner.lazy.compactMap(\.key.image).first
      }
      // A plain view is reached through its text, so with only a picture it cannot be reached at all.
      key.isAccessibilityElement = isReachable && (view.isElement ?? (!isPlainKey || !key.label.isEmpty))
      if view.role == .container, !isPlainKey { key.accessibilityTraits.insert(.staticText) }
      if key.accessibilityTraits.contains(.toggle),
        let state = ["0": StateLabel.off, "1": .on][key.accessibilityValue]
      {
        key.accessibilityValue = locale.language.text(state)
      }
      key.origin.wiring += [key.title, key.image ?? ""]
      key.origin.size = view.frame.map { Size(width: Int($0.width.rounded()), height: Int($0.height.rounded())) }
      let isSpacer = !key.isAccessibilityElement && key.label.trimmed.isEmpty && key.image == nil
      if isReachable || view.role != .text {
        placed.append(PlacedKey(key: isSpacer ? nil : key, frame: frame, scroller: scroller))
      }
      guard view.holdsControls else { return }
    }
    let isReachable = isReachable && view.isElement != true && !view.hidesChildren
    let keyFrames = view.children.filter(Self.looksLikeKey).compactMap(\.frame)
    for (index, child) in view.children.enumerated() {
      let peers = keyFrames.lazy.filter {
        abs($0.width - (child.frame?.width ?? -9)) < 2 && abs($0.height - (child.frame?.height ?? -9)) < 2
      }
      let hasContent =
        child.role == .container && child.children.contains { $0.key.image != nil || !$0.key.title.isEmpty }
      visit(
        child, at: Self.frame(ofChild: index, of: view, in: frame), isReachable: isReachable,
        isKeyLike: hasContent && !peers.dropFirst().isEmpty, scroller: scroller ?? (view.scrolls ? frame.x : nil))
    }
  }

  private static func isNamedKey(_ view: View) -> Bool {
    view.isElement == true || (!view.key.label.isEmpty && view.descendants.count <= 4)
  }

  /// Evidence that views of the same size beside it are keys too.
  private static func looksLikeKey(_ view: View) -> Bool {
    view.role == .control
      || (view.role == .container && (!view.key.label.isEmpty || view.children.first?.key.title.count == 1))
  }

  /// A child with no frame gets an equal share of its parent, as in a stack view or a toolbar.
  private static func frame(ofChild index: Int, of parent: View, in outer: View.Frame) -> View.Frame {
    if let own = parent.children[index].frame {
      return View.Frame(x: outer.x + own.x, y: outer.y + own.y, width: own.width, height: own.height)
    }
    var (frame, count) = (outer, Double(parent.children.count))
    if parent.axis == .horizontal {
      frame.width /= count
      frame.x += frame.width * Double(index)
    } else {
      frame.height = max(frame.height / count, 2 * PlacedKey.rowTolerance)
      frame.y += frame.height * Double(index)
    }
    return frame
  }

  private mutating func addWheels(of mode: Picker.Mode, for picker: Key, at frame: View.Frame) {
    pickerMode = mode
    let wheels = Picker(mode, locale: locale)?.wheels ?? []
    let (narrator, width) = (Narrator(Vocabulary(locale: locale)), frame.width / Double(max(wheels.count, 1)))
    for (index, wheel) in wheels.enumerated() {
      var key = Key(
        "", id: "\(picker.id)-\(wheel.role.rawValue)", label: wheel.element(in: locale.language).label,
        value: narrator.text(wheel.content), traits: .adjustable)
      key.origin.line = picker.origin.line
      let place = View.Frame(x: frame.x + width * Double(index), y: frame.y, width: width, height: frame.height)
      placed.append(PlacedKey(key: key, frame: place, scroller: nil))
    }
  }
}
