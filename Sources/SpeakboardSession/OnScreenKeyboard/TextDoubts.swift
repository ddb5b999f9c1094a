import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Keeps a test from passing on a guess. Once a key with an unknown effect is pressed, the text is unknown.
///
/// The guess is still carried out, so that a form can go on, but nothing that it left in the text is spoken.
struct TextDoubts: Sendable {
  /// False for a person, who would rather type with the guess than not at all.
  var areKept: Bool = false
  /// The first key with an unknown effect that was pressed outside a form. A field holds its own.
  fileprivate var keyInDocument: Key?
  /// The key that is now changing an unknown text. Its name is said in place of the change.
  var editingKey: Key?
}

extension SessionState {
  /// The first key whose effect on the focused text is unknown. Nil while that text is known.
  var doubtedKey: Key? {
    guard let form = surface.form else { return doubts.keyInDocument }
    return form.field.doubtedKey
  }

  /// Takes note of a key before it is carried out. A terminal's text is what its program shows, and is never in doubt.
  mutating func noteDoubt(about key: Key) {
    guard doubts.areKept, surface.terminal == nil else { return }
    if doubtedKey == nil, !key.hasKnownEffect(on: surface.text) {
      if surface.form == nil { doubts.keyInDocument = key } else { surface.form?.field.doubtedKey = key }
    }
    if doubtedKey != nil, key.mayEdit { doubts.editingKey = key }
  }

  /// The events, without what they claim about a text that is unknown.
  func withoutClaims(_ events: [Event]) -> [Event] {
    guard doubts.areKept, doubtedKey != nil else { return events }
    return events.changingAnnouncements { announcement in
      if let key = doubts.editingKey {
        if announcement.disclosure == .text || key.action == .none { announcement = key.echo }
      } else if announcement.disclosure == .text, announcement.describesText {
        announcement.content = .phrase(.unknownText)
      }
    }
  }
}

extension Key {
  fileprivate var mayEdit: Bool {
    guard origin.effect != .nothing, !accessibilityTraits.contains(.notEnabled) else { return false }
    switch action {
    case .insert, .deleteBackward, .clear: return true
    case .none: return origin.effect == .guessed
    default: return false
    }
  }

  /// What can be said of a press whatever the text is: the text that the key types, or else its name.
  fileprivate var echo: Announcement {
    var echo = Announcement(content: label.isEmpty ? .element(element) : .label(label), cue: .entry, isEdit: true)
    echo.disclosure = .key
    if case .insert(let text) = action, text == label || origin.effect != .guessed {
      echo.content = .excerpt(text)
      echo.disclosure = .text
    }
    return echo
  }

  fileprivate func hasKnownEffect(on text: Document) -> Bool {
    switch origin.effect {
    case .stated, .followed, .nothing: return true
    case .guessed: return false
    case .followedAtEnd(let needsText):
      let end = text.buffer.count
      return text.selection.range == end..<end && (end > 0 || !needsText)
    }
  }
}

extension Announcement {
  /// Whether this tells what the text holds or where it ends. The echo of a typed key does neither.
  fileprivate var describesText: Bool {
    guard cue != .entry else { return false }
    return cue == .edge || content == .phrase(.blank) || content.concealed != content
  }
}
