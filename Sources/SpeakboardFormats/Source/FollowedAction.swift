import SpeakboardKeyboards
import SpeakboardNarration

extension Key {
  /// Takes the action that the Swift reader found in the key's code. The key stays as it is if none was found.
  mutating func takeFollowedAction(from record: ReaderRecord) {
    guard let name = record["effect"] else { return }
    origin.effect = record["isAtEnd"] == "true" ? .followedAtEnd(needsText: record["needsText"] == "true") : .followed
    switch name {
    case "insert": action = record["typed"] == "\n" ? .return : .insert(record["typed"] ?? "")
    case "delete": action = .deleteBackward
    case "clear": action = .clear
    case "dismiss": action = .dismiss
    case "nextKeyboard": action = .nextKeyboard
    case "nothing": origin.effect = .nothing
    default: origin.effect = .guessed
    }
  }
}
