/// What kind of thing an element is, and what state it is in. The names follow `UIAccessibilityTraits`.
public struct Traits: OptionSet, Hashable, Sendable {
  /// Has no word of its own, and removes "button".
  public static let keyboardKey: Traits = Traits(rawValue: 1 << 0)
  /// Spoken as "button".
  public static let button: Traits = Traits(rawValue: 1 << 1)
  /// Spoken as "selected", before the label.
  public static let selected: Traits = Traits(rawValue: 1 << 2)
  /// Spoken as "dimmed". The key cannot be pressed.
  public static let notEnabled: Traits = Traits(rawValue: 1 << 3)
  /// Spoken as "switch", followed by the value.
  public static let toggle: Traits = Traits(rawValue: 1 << 4)
  /// Spoken as "text field".
  public static let textField: Traits = Traits(rawValue: 1 << 5)
  /// Spoken as "secure text field".
  public static let secureTextField: Traits = Traits(rawValue: 1 << 6)
  /// Spoken as "multi-line text field".
  public static let textView: Traits = Traits(rawValue: 1 << 7)
  /// Spoken as "heading".
  public static let header: Traits = Traits(rawValue: 1 << 8)
  /// Spoken as "link".
  public static let link: Traits = Traits(rawValue: 1 << 9)
  /// Spoken as "adjustable".
  public static let adjustable: Traits = Traits(rawValue: 1 << 10)
  /// Spoken as "image".
  public static let image: Traits = Traits(rawValue: 1 << 11)
  /// Spoken as "search field".
  public static let searchField: Traits = Traits(rawValue: 1 << 12)
  /// Marks text that cannot be edited. No word is spoken for this trait.
  public static let staticText: Traits = Traits(rawValue: 1 << 13)
  /// Marks an element that plays its own sound. No word is spoken for this trait.
  public static let playsSound: Traits = Traits(rawValue: 1 << 14)
  /// TalkBack's word for a `toggle` that is a check box.
  package static let checkBox: Traits = Traits(rawValue: 1 << 15)
  /// TalkBack's word for a `toggle` that is a radio button.
  package static let radioButton: Traits = Traits(rawValue: 1 << 16)
  /// TalkBack's word for `notEnabled`.
  package static let disabled: Traits = Traits(rawValue: 1 << 17)

  /// Each trait with its name, in the order in which JSON output lists them.
  private static let named: KeyValuePairs<String, Traits> = [
    "keyboardKey": .keyboardKey,
    "button": .button,
    "selected": .selected,
    "notEnabled": .notEnabled,
    "toggle": .toggle,
    "textField": .textField,
    "secureTextField": .secureTextField,
    "textView": .textView,
    "header": .header,
    "link": .link,
    "adjustable": .adjustable,
    "image": .image,
    "searchField": .searchField,
    "staticText": .staticText,
    "playsSound": .playsSound,
    "checkBox": .checkBox,
    "radioButton": .radioButton,
    "disabled": .disabled,
  ]

  package static let allNames: [String] = named.map(\.key)

  /// The set as bits.
  public let rawValue: UInt32

  /// The names that layout files and JSON output use.
  public var names: [String] {
    Self.named.filter { contains($0.value) }.map(\.key)
  }

  /// Makes a set from its bits.
  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  package init?(name: String) {
    var wanted = name.lowercased()
    // UIKit calls the toggle trait `toggleButton`.
    if wanted == "togglebutton" { wanted = "toggle" }
    guard let found = Self.named.first(where: { $0.key.lowercased() == wanted }) else { return nil }
    self = found.value
  }
}
