import SpeakboardCore
import SpeakboardFormats
import Testing

/// What Flutter's `debugDumpSemanticsTree()` prints.
struct FlutterDumpTests {
  static func node(_ details: String, top: Int = 0, left: Int = 0, _ children: [String] = []) -> String {
    let rect = "Rect.fromLTRB(\(left).0, \(top).0, \(left + 50).0, \(top + 50).0)"
    let direction = details.contains("textDirection") ? "" : "\ntextDirection: ltr"
    let own = "\(rect)\n\(details)\(direction)".split(separator: "\n").map { (children.isEmpty ? "  " : "│ ") + $0 }
    let branches = children.enumerated().map { index, child in
      let isLast = index == children.count - 1
      let lines = child.split(separator: "\n").joined(separator: isLast ? "\n  " : "\n│ ")
      return "│\n" + (isLast ? "└─" : "├─") + lines
    }
    return (["SemanticsNode#7"] + own + branches).joined(separator: "\n")
  }

  func dump(_ children: String..., root: String = "") -> String {
    Self.node(root, children).replacing("\n", with: "\n ") + "\n"
  }

  func key(_ name: String, top: Int = 0, left: Int = 0, more: String = "") -> String {
    Self.node("actions: tap\nlabel: \"\(name)\"\n" + more, top: top, left: left)
  }

  @Test(arguments: [
    ("flags: isButton, hasEnabledState\nlabel: \"Pay\"", "Pay, disabled, button"),
    ("actions: tap\nflags: isButton\ntooltip: \"Back\"", "Back, button"),
    ("actions: tap\nlabel: \"Back\"\ntooltip: \"Back\"", "Back"),
    ("flags: hasCheckedState, isChecked\nlabel: \"Milk\"", "Milk, check box, checked"),
    ("flags: hasCheckedState, isCheckStateMixed\nlabel: \"All\"", "All, check box, partly checked"),
    ("flags: hasCheckedState,\n  isInMutuallyExclusiveGroup\nlabel: \"Tea\"", "Tea, radio button, not checked"),
    ("flags: hasToggledState\nlabel: \"Wifi\"", "Wifi, switch, off"),
    ("actions: tap\nflags: isSelected\nlabel: \"Home\"\nrole: tab", "selected, Home, tab"),
    ("flags: isButton, hasExpandedState, isExpanded\nlabel: \"More\"", "More, expanded, button"),
    ("flags: isLink\nlabel: \"Terms\" [SpellOutStringAttribute(TextRange(start: 0, end: 1))]", "Terms, link"),
    ("actions: decrease, increase\nlabel: \"Size\"\nvalue: \"Large\"", "Size, Large, adjustable"),
    ("flags: isTextField\nlabel: \"Name\"\nvalue: \"Ada\"", "Name, Ada, text field"),
    ("flags: isTextField, isObscured\nlabel: \"Code\"\nvalue: \"hunter\"", "Code, secure text field"),
  ])
  func aControlIsWordedAsTalkBackWould(details: String, words: String) throws {
    let keyboard = try Keyboard(capture: dump(Self.node(details)))
    #expect(keyboard.spoken == [words])
    #expect(!"\(keyboard)".contains("hunter"))
  }

  @Test(arguments: [
    ("label: \"a \"b\", [c]\"", "a \"b\", [c]"),
    ("label: \"a long\n  line\"", "a long\nline"),
    ("label:\n  \"say \"a\"\n  flags: isButton\"", "say \"a\"\nflags: isButton"),
    ("label: \"early\nversions\"", "early\nversions"),
    ("label: \"\u{93F}\"", "\u{93F}"),
    ("label: \"\u{202B}שלום\u{202C}\"", "שלום"),
    ("label:\n  \"see\n  SemanticsNode#4\n  now\"", "see\nSemanticsNode#4\nnow"),
  ])
  func aLabelMayHoldAnything(printed: String, label: String) throws {
    #expect(try Keyboard(capture: dump(Self.node("actions: tap\n" + printed))).keys.map(\.label) == [label])
  }

  @Test func mergedNodesAreOneElement() throws {
    let parts = ["label: \"Quiet\"", "actions: tap\nflags: hasToggledState, isToggled\nhint: \"Until noon\""]
    let row = Self.node("merge boundary ⛔️\nlabel: \"Alarm\"", parts.map { Self.node("merged up ⬆️\n" + $0) })
    let keyboard = try Keyboard(capture: dump(row))
    #expect(keyboard.spoken == ["Alarm Quiet, switch, on"])
    #expect(keyboard.keys.map(\.accessibilityHint) == ["Until noon"])
  }

  @Test func aHiddenNodeIsReadOnlyInAScrollView() throws {
    let list = Self.node("actions: scrollUp", [key("below", more: "HIDDEN")])
    let text = dump(list, key("covered", top: 60, more: "HIDDEN"), key("empty", top: 120, more: "invisible"))
    #expect(try Keyboard(capture: text).spoken == ["below"])
  }

  @Test func aDialogsOwnLabelIsNoStop() throws {
    let dialog = Self.node("flags: scopesRoute, namesRoute\nlabel: \"Alert\"", [key("Close")])
    #expect(try Keyboard(capture: dump(dialog)).spoken == ["Close"])
  }

  @Test func aNodeThatTakesTapsNeedsAName() throws {
    let wrapper = Self.node("flags: isButton", top: 60, [key("Named")])
    let keyboard = try Keyboard(capture: dump(Self.node("actions: tap"), wrapper))
    #expect(keyboard.spoken == ["unlabelled", "Named"])
    #expect(keyboard.faults == ["5 missing-label"])
  }

  @Test func aButtonWithNothingToSayInsideItIsStillAButton() throws {
    let keyboard = try Keyboard(capture: dump(Self.node("flags: isButton", [Self.node("")])) + "\n")
    #expect(keyboard.keys.map(\.accessibilityTraits) == [.button])
  }

  @Test(arguments: ["", "\n"]) func aLabelEndsADumpOnlyWithTheEmptyLine(ending: String) throws {
    let trimmed = "SemanticsNode#0\n │\n └─SemanticsNode#1\n     label: \"Item 1\""
    #expect(try Keyboard(capture: trimmed + "\n\n").keys.map(\.label) == ["Item 1"])
    let error = #expect(throws: InputError.self) { try Keyboard(capture: trimmed + ending) }
    #expect(error?.message.contains("add the empty line") == true)
  }

  @Test func aTreeWithNothingToStopOnIsNoPass() {
    let error = #expect(throws: InputError.self) { try Keyboard(capture: dump(Self.node(""))) }
    #expect(error?.message.hasPrefix("the tree has nothing that a screen reader stops on") == true)
  }

  @Test func paintOrderIsSortedIntoReadingOrder() throws {
    let transform = " with transform\n  [[1.0,2.4e-16,0.0,0.0]; [0.0,1.0,0.0,200.0];\n  [0,0,1,0]; [0,0,0,1]]\n"
    let moved = key("d").replacing("50.0)\n", with: "50.0)" + transform)
    let keys = [moved, key("c", top: 50), key("b", left: 50), key("a")]
    #expect(try Keyboard(capture: dump(keys[0], keys[1], keys[2], keys[3])).spoken == ["a", "b", "c", "d"])
    let mirrored = dump(keys[0], keys[1], keys[2], keys[3], root: "textDirection: rtl")
    #expect(try Keyboard(capture: mirrored).spoken == ["b", "a", "c", "d"])
  }

  @Test func sortKeysComeBeforePlaces() throws {
    let first = key("a", top: 100, more: "sortKey: OrdinalSortKey#1a2b3(order: 1.0)")
    let second = key("b", more: "sortKey: OrdinalSortKey#4c5d6(order: 2.0)")
    #expect(try Keyboard(capture: dump(first, second)).spoken == ["a", "b"])
  }

  @Test func theRootsLineMayHaveWordsOfItsOwn() throws {
    #expect(try Keyboard(capture: "Tree: " + dump(key("a"))).spoken == ["a"])
  }

  @Test func aNodeThatAnotherMessageNamesIsNoDump() throws {
    #expect(try Keyboard(capture: "semantics node: SemanticsNode#0\n" + dump(key("a")), part: "1").spoken == ["a"])
  }

  @Test func aNoticeInPlaceOfATreeIsExplained() {
    let error = #expect(throws: InputError.self) { try Keyboard(capture: "\nflutter: Semantics not generated.\n") }
    #expect(error?.description.hasPrefix("capture:2: Flutter printed no tree, since semantics were off.") == true)
  }
}
