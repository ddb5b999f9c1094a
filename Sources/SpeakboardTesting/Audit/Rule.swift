import SpeakboardCore
import SpeakboardFormats

package typealias Fault = (key: Key, message: String)

/// One thing that the audit looks for.
package protocol Rule: Sendable {
  var id: String { get }
  var severity: Finding.Severity { get }
  var summary: String { get }
  func faults(in subject: Subject) -> [Fault]
}

/// A keyboard under audit.
package struct Subject {
  let keyboard: Keyboard
  let narrator: Narrator
  let pronouncer: (@Sendable (Utterance) -> String?)?
  /// For each layer, the keys that can be reached and pressed. Text and fields are left out.
  let layers: [[Key]]

  var keys: [Key] { Array(layers.joined()) }
  var locale: UserLocale { narrator.vocabulary.locale }

  init(keyboard: Keyboard, narrator: Narrator, pronouncer: (@Sendable (Utterance) -> String?)?) {
    self.keyboard = keyboard
    self.narrator = narrator
    self.pronouncer = pronouncer
    layers = keyboard.layers.map { layer in
      layer.rows.joined().compactMap { $0 }.filter {
        $0.isAccessibilityElement
          && ($0.action != .none || $0.accessibilityTraits.isDisjoint(with: KeyMeaning.passiveTraits))
      }
    }
  }

  /// What the user hears on the key, in quotes.
  func heard(_ key: Key) -> String { "\"\(narrator.text(.element(key.element)))\"" }

  /// Each key that shares its `sound` with an earlier key of its layer that does something else.
  func clashes(by sound: (Key) -> String?) -> [(key: Key, earlier: Key)] {
    layers.flatMap { keys in
      var first: [String: Key] = [:]
      return keys.compactMap { key -> (Key, Key)? in
        guard !key.label.isEmpty, !PlaceholderLabel.isPlaceholder(key), let sound = sound(key) else { return nil }
        guard let earlier = first[sound] else {
          first[sound] = key
          return nil
        }
        return key.doesTheSame(as: earlier) ? nil : (key, earlier)
      }
    }
  }
}

extension Key {
  var typesItsLabel: Bool { action == .insert(label) }
  var labelWords: [String] { label.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init) }
  /// How a message can point to it.
  var appearance: String {
    if !title.trimmed.isEmpty { return "the \(title) key" }
    return image.map { "the key with the image \($0)" } ?? (label.isEmpty ? "a key" : "the key labelled \(label)")
  }

  /// An imported key's action may have been guessed from the very label that is wrong, so its wiring counts too.
  fileprivate func doesTheSame(as other: Key) -> Bool {
    guard action == other.action else { return false }
    if case .insert(let text) = action, text.count == 1 { return true }
    return action == .shift || (origin.wiring == other.origin.wiring && (action != .none || image == other.image))
  }
}
