import SpeakboardCore

/// Supplies what an app sets in code, which its interface file cannot show.
package enum Overrides {
  /// A file with this ending, beside a keyboard's own, is applied without being asked for.
  package static let suffix: String = ".overrides.json"

  static func apply(_ json: JSON, to keyboards: inout [Keyboard], locale: UserLocale) throws(InputError) {
    try json.allow(["all", "keys", "format"], in: "overrides file")
    guard let entries = json["keys"].map(\.members) ?? [] else {
      throw json.mistake("\"keys\" must be an object in { }")
    }
    let keys = keyboards.flatMap(\.keys)
    func names(_ key: Key) -> [String] { [key.id, key.title, key.label, key.image ?? ""].filter { !$0.isEmpty } }
    for (name, value) in entries where !keys.contains(where: { names($0).contains(name) }) {
      throw .unknown("key", name, known: keys.map(\.id), line: value.line)
    }
    func overridden(_ key: Key?) throws(InputError) -> Key? {
      guard var key else { return nil }
      let isKey = key.accessibilityTraits.isDisjoint(with: [.staticText, .textField, .secureTextField, .adjustable])
      let changes = (isKey ? [json["all"]] : []) + entries.filter { names(key).contains($0.name) }.map(\.value)
      for case let change? in changes {
        // A null says that the app hides the key.
        if change.isNull { return nil }
        try KeyProperties(locale: locale).apply(change, to: &key)
      }
      return key
    }
    for index in keyboards.indices {
      for (layer, rows) in keyboards[index].layers.map(\.rows).enumerated() {
        keyboards[index].layers[layer].rows = try rows.map { row throws(InputError) in try row.map(overridden) }
      }
    }
  }
}
