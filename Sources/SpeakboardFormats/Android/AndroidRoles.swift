import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Works out what one view of an Android layout is to TalkBack, from its type, its attributes and the app's code.
struct AndroidRoles {
  private static let toggles: KeyValuePairs<String, Traits> = [
    "CheckBox": [.toggle, .checkBox], "RadioButton": [.toggle, .radioButton], "Switch": .toggle,
    "SwitchCompat": .toggle, "SwitchMaterial": .toggle, "ToggleButton": .toggle,
  ]
  /// View types that code fills at run time, so their contents are unknown.
  private static let lists = ["RecyclerView", "GridView", "ListView", "ComposeView", "ViewPager", "ViewPager2"]
  /// An app may replace a library's layout, whose views have ids that start like this, and that the library names.
  private static let libraryPrefixes = ["exo_", "material_", "mtrl_", "design_", "abc_"]

  let file: AndroidFile
  /// The file of the view, after those that include it.
  let paths: [String]
  let xml: XMLTree

  private var writtenType: String { xml["class"] ?? xml.name }
  private var className: String { String(writtenType.split(separator: ".").last ?? "") }
  /// The class that decides the view's role. That of the app's own button or picture is the one that it extends.
  private var type: String {
    let parent = isOwnClass ? file.code.foreignParent(of: className) : nil
    return parent.flatMap { $0.hasSuffix("Button") || $0.hasSuffix("ImageView") ? $0 : nil } ?? writtenType
  }
  private var id: String { xml["android:id"]?.fileName ?? "" }
  private var layouts: [String] { paths.map(\.fileStem) }
  private var isOwnClass: Bool {
    writtenType.contains(".") && !["android", "com.google."].contains(where: writtenType.hasPrefix)
  }

  static func toggleTraits(ofType type: String) -> Traits? { toggles.first { type.hasSuffix($0.key) }?.value }

  func read(into view: inout View) {
    if type.hasSuffix("EditText") || type.hasSuffix("AutoCompleteTextView") {
      readField(into: &view)
    } else if let traits = Self.toggleTraits(ofType: type) {
      view.setRole(.control, traits: traits)
      view.key.accessibilityValue = attribute("checked") == "true" ? "1" : "0"
      view.key.origin.isInert = isInert
    } else if type.hasSuffix("Button") || type.hasSuffix(".Chip"), !isInert || !view.key.label.isEmpty {
      view.setRole(.control, traits: .button)
    } else if Self.lists.contains(where: type.hasSuffix) {
      view.role = .gap
    } else if type.hasSuffix("Toolbar") || type.hasSuffix("BottomAppBar") {
      view.key.accessibilityLabel = nil
      if let icon = navigationIcon() { view.children.insert(icon, at: 0) }
    } else {
      readPlainView(into: &view)
    }
    if attribute("enabled") == "false" { view.key.accessibilityTraits.formUnion([.notEnabled, .disabled]) }
    if view.role == .control || view.role == .image, view.key.label.isEmpty, view.key.origin.certainty != .unknown {
      weighCode(for: &view)
    }
  }

  private var isInert: Bool { attribute("clickable") == "false" }

  private func attribute(_ name: String) -> String? { file.resources.attribute(name, of: xml) }

  private func verdict(_ act: ViewHandling.Act) -> AndroidCode.Verdict {
    id.isEmpty ? .no : file.code.verdict(act, onID: id, in: layouts)
  }

  private func readField(into view: inout View) {
    let isSecure = attribute("inputType")?.contains("Password") == true
    view.setRole(.control, traits: isSecure ? .secureTextField : .textField)
    view.key.title = ""
    view.key.accessibilityValue = attribute("hint").flatMap { file.resources.text($0)?.words }
  }

  private func readPlainView(into view: inout View) {
    let isText = type.hasSuffix("TextView")
    let isPicture = !isText && view.children.isEmpty && (view.key.image != nil || type.hasSuffix("ImageView"))
    let isClickable = attribute("clickable") == "true" || attribute("onClick") != nil || verdict(.click) == .yes
    if isClickable, isPicture || AndroidCards.canBeKey(view, isText: isText) {
      AndroidCards.makeKey(of: &view)
      if isPicture, view.key.image == nil { view.key.image = "?" }
    } else if isText {
      view.setRole(.text, traits: .staticText)
      if view.key.label.isEmpty { view.key.origin.certainty = .unknown }
    } else if isPicture {
      view.setRole(.image, traits: .image)
      if view.isElement == nil { view.isElement = !view.key.label.isEmpty }
    } else {
      // A view of the app's own may draw words, or hold them.
      if isOwnClass, view.children.isEmpty, mayNameItself { view.key.origin.certainty = .unknown }
      view.key.accessibilityLabel = nil
    }
  }

  private var mayNameItself: Bool { file.code.mayNameItself(className) }

  private func navigationIcon() -> View? {
    let picture = attribute("navigationIcon")
    guard picture != "@null", picture != nil || verdict(.setNavigationIcon) == .yes else { return nil }
    var key = AndroidLayout.key(for: xml, at: paths.last ?? file.path, dialect: .androidToolbar)
    key.accessibilityTraits = .button
    key.image = picture.map { String($0.fileName.trimmingPrefix("?")) } ?? "?"
    key.accessibilityLabel = file.resources.name("navigationContentDescription", of: xml, notingIn: &key.origin)
    if key.label.isEmpty, key.origin.certainty == .certain {
      let isNamed = isOwnClass || file.code.namesAnyNavigationIcon(in: layouts)
      key.origin.certainty = isNamed ? .unknown : verdict(.nameNavigationIcon).certaintyOfNoName
    }
    return View(role: .control, key: key)
  }

  /// Judges whether the app's code may name a view that the layout leaves without a name.
  private func weighCode(for view: inout View) {
    // Code finds a view by its id, or inflates a whole file for it.
    let isWholeFile = xml["xmlns:android"] != nil && paths.count == 1
    let hasRoomForText = xml["tools:text"] != nil || attribute("drawablePadding") != nil
    let showsText = view.role == .control && !type.contains("Image") && (view.key.image == nil || hasRoomForText)
    // A button that code is seen to handle, and never to give words or pass on, most likely has none.
    let isSeenWhole = showsText && !hasRoomForText && verdict(.click) == .yes && !file.code.passesOn(viewWithID: id)
    let awaitsText = showsText && !id.isEmpty && !isSeenWhole
    let isBound = xml.attributes.contains { $0.value.hasPrefix("@{") && $0.name.lowercased().contains("description") }
    let isNeverMet = !id.isEmpty && file.code.neverMeets(id: id, in: layouts)
    let isLibrarys = isNeverMet && Self.libraryPrefixes.contains(where: id.hasPrefix)
    if awaitsText || isLibrarys || isBound || isWholeFile || (isOwnClass && mayNameItself)
      || file.resources.hasUnknownStyle(xml)
    {
      view.key.origin.certainty = .unknown
    } else if case let certainty = verdict(.name).certaintyOfNoName, certainty != .certain {
      view.key.origin.certainty = certainty
    } else if isSeenWhole || isNeverMet {
      view.key.origin.certainty = .likely
    }
  }
}
