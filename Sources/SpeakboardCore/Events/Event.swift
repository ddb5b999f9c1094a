/// Something that happened to a form, for a library user to observe. More cases may be added.
public enum InputEvent: Equatable, Sendable {
  case didBeginEditing(field: String)
  case didEndEditing(field: String)
  /// Also sent when the keyboard that is showing changes.
  case keyboardDidShow(Size)
  case keyboardDidHide(Size)
  case didSubmit
  case didCancel
}

/// Work that only the program around the session can do.
package enum Request: Equatable, Sendable {
  case save(SaveRequest)
  /// Unsaved edits are discarded.
  case quit
  case copy(String)
  case storeSetting(name: String, value: String)
  case storeWord(String)
  case storeRecentCharacters([String])
  case recover(Bool)
}

/// A fact that the model reports.
package enum Event: Sendable {
  case announce(Announcement)
  case request(Request)
  case input(InputEvent)
  case pressed(Key)
  case open(any Dialog)

  static func say(_ content: Content, cue: Cue? = nil, isEdit: Bool = false) -> Event {
    .announce(Announcement(content: content, cue: cue, isEdit: isEdit))
  }

  static func say(_ phrase: Phrase, _ arguments: [String: Content] = [:], cue: Cue? = nil) -> Event {
    .say(.phrase(phrase, arguments), cue: cue)
  }

  static func refuse(_ phrase: Phrase, _ arguments: [String: Content] = [:]) -> Event {
    .say(phrase, arguments, cue: .refusal)
  }

  static func refuse(_ refusal: Refusal) -> Event { .say(refusal.content, cue: .refusal) }

  static func edge(_ phrase: Phrase) -> Event { .say(phrase, cue: .edge) }
}

extension [Event] {
  /// With the user's text replaced by one fixed word.
  var concealed: [Event] { changingAnnouncements { $0.content = $0.content.concealed } }

  /// To be spoken aloud and left out of every record.
  var spokenOnly: [Event] { changingAnnouncements { $0.isPrivate = true } }

  private func changingAnnouncements(_ change: (inout Announcement) -> Void) -> [Event] {
    map { event in
      guard case .announce(var announcement) = event else { return event }
      change(&announcement)
      return .announce(announcement)
    }
  }
}

/// All that came of one key.
public struct Response: Sendable {
  /// What to say, in order, after cutting off what is being said.
  public var utterances: [Utterance] = []
  /// What happened to the form.
  public var events: [InputEvent] = []
  package var requests: [Request] = []
  /// To be journalled before anything is said.
  package var changes: [Change] = []

  package init() {}

  /// The words of each utterance that is not private.
  public var phrases: [String] { utterances.filter { !$0.isPrivate }.map(\.text) }
}
