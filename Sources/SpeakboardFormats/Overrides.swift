import SpeakboardCore

/// Supplies what an app sets in code, which its interface file cannot show.
package struct Overrides {
  /// A file with this ending, beside a keyboard's own, is applied without being asked for.
  package static let suffix: String = ".overrides.json"

  /// What `all` does not apply to.
  private static let traitsOfNonKeys: Traits = [.staticText, .textField, .secureTextField, .adjustable]

  private let forAllKeys: JSON?
  private let forNamedKeys: [JSON.Member]
  private let properties: KeyProperties

  init(_ json: JSON, locale: UserLocale) throws(InputError) {
    try json.allow(["all", "keys", "format"], in: "overrides file")
    if let keys = json["keys"] {
      guard let members = keys.members else { throw json.mistake("\"keys\" must be an object in { }") }
      forNamedKeys = members
    } else {
      forNamedKeys = []
    }
    forAllKeys = json["all"]
    properties = KeyProperties(locale: locale)
  }

  func apply(to keyboards: inout [Keyboard]) throws(InputError) {
    try checkNames(against: keyboards.flatMap(\.keys))
    for index in keyboards.indices {
      for layer in keyboards[index].layers.indices {
        let rows = keyboards[index].layers[layer].rows
        keyboards[index].layers[layer].rows = try rows.map { row throws(InputError) in try row.map(overridden) }
      }
    }
  }

  private static func key(_ key: Key, isCalled name: String) -> Bool {
    guard !name.isEmpty else { return false }
    return name == key.id || name == key.title || name == key.label || name == key.image
  }

  private func checkNames(against keys: [Key]) throws(InputError) {
    for (name, change) in forNamedKeys {
      guard keys.contains(where: { Self.key($0, isCalled: name) }) else {
        throw .unknown("key", name, known: keys.map(\.id), line: change.line)
      }
    }
  }

  private func overridden(_ original: Key?) throws(InputError) -> Key? {
    guard let original else { return nil }
    var key = original
    if let forAllKeys, original.accessibilityTraits.isDisjoint(with: Self.traitsOfNonKeys) {
      try properties.apply(forAllKeys, to: &key)
    }
    for (name, change) in forNamedKeys where Self.key(original, isCalled: name) {
      // A null says that the app hides the key.
      if change.isNull { return nil }
      try properties.apply(change, to: &key)
    }
    return key
  }
}
