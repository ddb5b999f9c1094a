import SpeakboardCore
import SpeakboardFormats
import Testing

/// What Jetpack Compose's `printToString()` prints.
struct ComposeDumpTests {
  static let root = "Node #1 at (l=0.0, t=0.0, r=900.0, b=900.0)px\n"
  static let clicks = "Actions = [OnClick]\nMergeDescendants = 'true'"

  static func node(_ details: String, id: Int = 2, top: Int = 0, left: Int = 0, _ children: String...) -> String {
    let bounds = "(l=\(left).0, t=\(top).0, r=\(left + 90).0, b=\(top + 90).0)px"
    return "Node #\(id) at \(bounds)\n" + (details.isEmpty ? "" : details + "\n") + branches(children)
  }

  static func branches(_ children: [String]) -> String {
    children.enumerated().map { index, child in
      let rail = index == children.count - 1 ? "   " : " | "
      return " |-" + child.split(separator: "\n").joined(separator: "\n" + rail) + "\n"
    }.joined()
  }

  func dump(_ children: String...) -> String { Self.root + Self.branches(children) }

  @Test(arguments: [
    ("Role = 'Button'\nText = '[Pay]'\n[Disabled]", "Pay, disabled, button"),
    ("Text = '[Inbox]'", "Inbox"),
    ("Role = 'Image'\nContentDescription = '[Map]'", "Map, image"),
    ("Role = 'Switch'\nText = '[Wifi]'\nToggleableState = 'On'", "Wifi, switch, on"),
    ("Role = 'Checkbox'\nText = '[All]'\nToggleableState = 'Indeterminate'", "All, check box, partly checked"),
    ("Role = 'RadioButton'\nSelected = 'true'\nText = '[Tea]'", "Tea, radio button, checked"),
    ("Text = '[Star]'\nToggleableState = 'Off'", "Star, not checked"),
    ("Role = 'Switch'\nStateDescription = 'Muted'\nText = '[Sound]'\nToggleableState = 'Off'", "Sound, switch, Muted"),
    ("Role = 'Tab'\nSelected = 'true'\nText = '[Home]'", "selected, Home, tab"),
    ("Role = 'DropdownList'\nText = '[Size]'", "Size, drop-down list"),
    ("ContentDescription = '[Liked]'\nText = '[Cats]'", "Liked, Cats"),
    ("ContentDescription = 'Back'\nRole = 'Button'", "Back, button"),
    ("EditableText = 'Ada'\nText = '[Name]'", "Name, Ada, text field"),
    ("EditableText = 'hunter'\nInputText = 'hunter'\nText = '[Code]'\n[Password]", "Code, secure text field"),
    ("Text = 'hunter'\n[Password]", "secure text field"),
  ])
  func aControlIsWordedAsTalkBackWould(details: String, words: String) throws {
    let keyboard = try Keyboard(capture: dump(Self.node(details + "\n" + Self.clicks)))
    #expect(keyboard.spoken == [words])
    #expect(!"\(keyboard)".contains("hunter"))
  }

  @Test func whatCanBeExpandedIsCollapsed() throws {
    let keyboard = try Keyboard(capture: dump(Self.node("Text = '[More]'\nActions = [Expand, OnClick]")))
    #expect(keyboard.spoken == ["More, collapsed"])
  }

  @Test func aSliderSaysItsShare() throws {
    let range = "ProgressBarRangeInfo = 'ProgressBarRangeInfo(current=-1.0, range=-2.0..2.0, steps=0)'"
    let keyboard = try Keyboard(capture: dump(Self.node(range + "\nActions = [SetProgress]")))
    #expect(keyboard.keys.map(\.accessibilityValue) == ["25%"])
    #expect(keyboard.keys.map(\.accessibilityTraits) == [.adjustable])
  }

  @Test(arguments: ["It's 'a', [b]", "one'\ntwo", "a\n| Role = 'b'\nc", "\u{93F}", "🏽", "see Node #4 at (home)"])
  func aLabelMayHoldAnything(label: String) throws {
    let text = dump(Self.node("Text = '[LABEL]'\n" + Self.clicks)).replacing("LABEL", with: label)
    #expect(try Keyboard(capture: text).keys.map(\.label) == [label])
  }

  @Test func anUnmergedTreeIsMerged() throws {
    let row = Self.node(
      "ContentDescription = '[Mail]'\n" + Self.clicks,
      Self.node("ContentDescription = '[Mail]'", id: 2_000_000_002),
      Self.node("", Self.node("ContentDescription = '[Two new]'\nText = '[2]'")),
      Self.node("Text = '[Decoration]'\n[HideFromAccessibility]"),
      Self.node("Role = 'Button'\n" + Self.clicks, left: 50, Self.node("Text = '[Archive]'")))
    let keyboard = try Keyboard(capture: "Printing with useUnmergedTree = 'true'\n" + dump(row))
    #expect(keyboard.spoken == ["Mail, Two new", "Archive, button"])
  }

  @Test func clearedAndHiddenNodesAreNotHeard() throws {
    let cleared = Self.node(Self.clicks + "\nClearAndSetSemantics = 'true'", Self.node("Text = '[Lost]'"))
    let keyboard = try Keyboard(capture: dump(cleared, Self.node("[InvisibleToUser]\n" + Self.clicks, top: 100)))
    #expect(keyboard.spoken == ["unlabelled"])
    #expect(keyboard.faults == ["2 missing-label"])
  }

  @Test func aHeadingThatTakesTapsStillNeedsAName() throws {
    #expect(try Keyboard(capture: dump(Self.node("[Heading]\n" + Self.clicks))).faults == ["2 missing-label"])
  }

  @Test func rowsGroupsAndIndicesDecideTheOrder() throws {
    func key(_ name: String, top: Int, left: Int = 0, index: Int = 0) -> String {
      Self.node("Text = '[\(name)]'\nTraversalIndex = '\(index).0'\n" + Self.clicks, top: top, left: left)
    }
    let group = Self.node("IsTraversalGroup = 'true'", top: 200, key("e", top: 700), key("d", top: 200))
    let text = dump(
      key("f", top: 400), group, key("c", top: 0, left: 100), key("b", top: 40), key("a", top: 800, index: -1))
    #expect(try Keyboard(capture: text).spoken == ["a", "b", "c", "d", "e", "f"])
    #expect(try Keyboard(capture: text, locale: UserLocale("ar")).spoken == ["a", "c", "b", "d", "e", "f"])
  }

  @Test func aKeypadKeepsItsRowsAndTypesItsDigits() throws {
    let keys = ["1", "2, ABC", "3, DEF", "4, GHI"].enumerated().map { index, text in
      Self.node("Text = '[\(text)]'\n" + Self.clicks, top: index / 2 * 100, left: index % 2 * 100)
    }
    let keyboard = try Keyboard(capture: Self.root + Self.branches(keys))
    #expect(
      keyboard.rows.map { $0.map { $0?.action } } == [[.insert("1"), .insert("2")], [.insert("3"), .insert("4")]])
  }

  @Test func aTagChoosesAPart() throws {
    let bar = Self.node("", Self.node("Text = '[Bold]'\n" + Self.clicks))
      .replacing("px\n", with: "px, Tag: 'bar'\n", maxReplacements: 1)
    let text = dump(bar, Self.node("Text = '[Send]'\n" + Self.clicks, top: 100))
    #expect(try Keyboard(capture: text, part: "bar").spoken == ["Bold"])
  }

  @Test func theNodesOfAFailedAssertionAreOneScreen() throws {
    let nodes = ["Yes", "No"].map { Self.node("Text = '[\($0)]'\n\(Self.clicks)\nHas 1 sibling") }
    let ending = "Selector used: (TestTag = 'answer')\n\n\tat Test.run(Test.kt:9)"
    let keyboard = try Keyboard(capture: "Nodes found:\n1) \(nodes[0])2) \(nodes[1])" + ending)
    #expect(keyboard.spoken == ["Yes", "No"])
    #expect(keyboard.origin.gaps.map(\.line) == [2, 7])
  }

  @Test(arguments: ["Has 1 child", "Has 3 children, 2 siblings"])
  func aNodeWithoutItsChildrenIsRefused(ending: String) {
    let error = #expect(throws: InputError.self) { try Keyboard(capture: dump(Self.node(ending))) }
    #expect(error?.description.hasPrefix("capture:2: the dump leaves out the children of this node.") == true)
  }

  @Test func aMessageOfLogcatsGreatestSizeIsRefused() throws {
    func logged(_ length: Int) -> String {
      let node = Self.node("Text = '[\(String(repeating: "a", count: length))]'\n" + Self.clicks)
      return "printToLog:\nPrinting with useUnmergedTree = 'false'\n" + dump(node)
    }
    let cut = logged(4060 - logged(0).utf8.count)
    let error = #expect(throws: InputError.self) { try Keyboard(capture: cut) }
    #expect(error?.line == 7)
    #expect(try Keyboard(capture: logged(5000)).keys.count == 1)
  }

  @Test func nestingAndKeysAreLimited() {
    let levels = (0...200).map { String(repeating: "   ", count: $0) + " |-" + Self.node("") }
    let deep = #expect(throws: InputError.self) { try Keyboard(capture: Self.root + levels.joined()) }
    #expect(deep?.message == "more than 200 levels of nesting, which is the limit")
    let keys = Self.branches(Array(repeating: Self.node("Actions = [OnClick]"), count: 5001))
    let wide = #expect(throws: InputError.self) { try Keyboard(capture: Self.root + keys) }
    #expect(wide?.message == "more than 5000 keys, which is the limit")
  }
}
