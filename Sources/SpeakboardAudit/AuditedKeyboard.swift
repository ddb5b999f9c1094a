import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// A keyboard under audit.
package struct AuditedKeyboard {
  let keyboard: Keyboard
  let narrator: Narrator
  let pronouncer: (@Sendable (Utterance) -> String?)?
  /// For each layer, the keys that can be reached and pressed. Text, fields and keys of unknown name are left out.
  let layers: [[Key]]
  /// The keys that start hidden, filtered in the same way as `layers`.
  let hiddenKeys: [Key]

  /// The keys of every layer, and those that SwiftUI shows in other states of the app.
  var keys: [Key] { layers.joined() + hiddenKeys.filter { isScreen && !$0.mayGetNameWhenShown } }
  var isScreen: Bool { keyboard.origin.kind != .keyboard }
  /// What a message calls one of the keys.
  var noun: String { isScreen ? "control" : "key" }
  var locale: UserLocale { narrator.vocabulary.locale }

  init(keyboard: Keyboard, narrator: Narrator, pronouncer: (@Sendable (Utterance) -> String?)?) {
    self.keyboard = keyboard
    self.narrator = narrator
    self.pronouncer = pronouncer
    layers = keyboard.layers.map { layer in layer.rows.joined().compactMap { $0 }.filter(\.canBeJudged) }
    hiddenKeys = keyboard.origin.hiddenKeys.filter(\.canBeJudged)
  }

  /// What the user hears on the key, in quotes.
  func heard(_ key: Key) -> String { "\"\(narrator.text(.element(key.element)))\"" }

  /// Each key that shares its `sound` with an earlier key of its layer that does something else.
  /// On a screen, only the pictures of one row are compared, since words and places tell other controls apart.
  func clashes(by sound: (Key) -> String?) -> [(key: Key, earlier: Key)] {
    var clashes: [(key: Key, earlier: Key)] = []
    for keys in isScreen ? bars : layers {
      var firstBySound: [String: Key] = [:]
      for key in keys where key.origin.certainty == .certain {
        guard !key.label.isEmpty, !PlaceholderLabel.isPlaceholder(key), let sound = sound(key) else { continue }
        if let earlier = firstBySound[sound] {
          if !key.doesTheSame(as: earlier) { clashes.append((key, earlier)) }
        } else {
          firstBySound[sound] = key
        }
      }
    }
    return clashes
  }

  /// How a message refers to a key, such as "the 7 key".
  func appearance(of key: Key) -> String {
    if key.origin.dialect == .androidToolbar { return "the toolbar's navigation icon" }
    if !key.title.trimmed.isEmpty { return "the \(key.title) \(noun)" }
    if key.image == "?" { return "the \(noun) with an image" }
    if let image = key.image { return "the \(noun) with the image \(image)" }
    return key.label.trimmed.isEmpty ? "a \(noun)" : "the \(noun) labelled \(key.label)"
  }

  private var bars: [[Key]] {
    keyboard.rows.map { row in
      let pictures = row.compactMap { $0 }.filter { $0.canBeJudged && $0.image != nil && $0.origin.imageName != .asset }
      // Two uses of one picture are most likely one action on two things.
      var images: Set<String?> = []
      return pictures.filter { images.insert($0.image).inserted }
    }
  }
}

extension Key {
  var typesItsLabel: Bool { action == .insert(label) }
  var labelWords: [String] { label.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init) }

  /// The text that the key types. Nil for a key that does something else.
  var insertedText: String? { if case .insert(let text) = action { text } else { nil } }

  /// SwiftUI states a view's name along with the view. Other frameworks' code may name one only when it shows it.
  var mayGetNameWhenShown: Bool { origin.startsHidden && origin.dialect != .swiftUI }

  fileprivate var canBeJudged: Bool { isAccessibilityElement && isPressable && origin.certainty != .unknown }

  var isPressable: Bool {
    action != .none || !isPassive
  }

  /// An imported key's action may have been guessed from the very label that is wrong, so its wiring counts too.
  fileprivate func doesTheSame(as other: Key) -> Bool {
    guard action == other.action else { return false }
    switch action {
    case .insert(let text) where text.count == 1: return true
    case .shift: return true
    case .none: return origin.wiring == other.origin.wiring && image == other.image
    default: return origin.wiring == other.origin.wiring
    }
  }
}
