import SpeakboardKeyboards

struct UnreadKeys: Rule {
  let id: String = "unread-keys"
  let severity: Finding.Severity = .error
  let summary: String = "Some or all of a keyboard's keys could not be worked out from its source."

  /// Reports one fault for a keyboard with unread keys, so that a lack of findings is never taken for a pass.
  func faults(in subject: AuditedKeyboard) -> [Fault] {
    let keyboard = subject.keyboard
    let unknown = keyboard.keys.filter { $0.origin.certainty == .unknown && $0.isPressable }
    let places = unknown.map(\.origin.place) + keyboard.origin.gaps
    guard keyboard.origin.kind == .unread || !places.isEmpty else { return [] }
    var key = Key("", id: keyboard.name)
    key.origin.file = places.first?.file
    key.origin.line = places.first?.line ?? keyboard.origin.line
    let message = "\(Self.reason(for: keyboard, unknownCount: unknown.count)) Check a capture of the running app."
    return [Fault(key: key, message: message, isOnlyWarning: keyboard.origin.kind != .unread)]
  }

  private static func reason(for keyboard: Keyboard, unknownCount: Int) -> String {
    if keyboard.origin.kind == .unread { return "\(keyboard.name) looks like a keyboard, and could not be read." }
    guard unknownCount > 0 else { return "What \(keyboard.name) shows here could not be worked out." }
    let count = unknownCount == 1 ? "name of 1 key" : "names of \(unknownCount) keys"
    return "The \(count) in \(keyboard.name) could not be worked out."
  }
}
