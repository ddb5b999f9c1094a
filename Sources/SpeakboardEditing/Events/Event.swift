import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// What a layer or a surface reports.
package enum Event: Sendable {
  case announce(Announcement)
  case request(Request)
  case input(InputEvent)
  case pressed(Key)
  /// The message goes down the layers from the top, and the resulting events take this event's place.
  case send(Message)
  /// The follow-up goes straight to the part that handles it, and the resulting events take this event's place.
  case then(FollowUp)

  /// For a message or a follow-up that no part of the session takes, which is a bug.
  package static let untaken: Event = .refuse(.internalFault)

  package static func say(_ content: Content, cue: Cue? = nil, isEdit: Bool = false) -> Event {
    .announce(Announcement(content: content, cue: cue, isEdit: isEdit))
  }

  package static func say(_ phrase: Phrase, _ arguments: [String: Content] = [:], cue: Cue? = nil) -> Event {
    .say(.phrase(phrase, arguments), cue: cue)
  }

  /// The words stand in for the cue in print, and when cues are off.
  package static func sound(_ cue: Cue, meaning content: Content) -> Event {
    .announce(Announcement(content: content, cue: cue, isCueOnly: true))
  }

  package static func refuse(_ phrase: Phrase, _ arguments: [String: Content] = [:]) -> Event {
    .say(phrase, arguments, cue: .refusal)
  }

  package static func refuse(_ refusal: Refusal) -> Event { .say(refusal.content, cue: .refusal) }

  package static func refuse(_ failure: IOError) -> Event { .say(failure.content, cue: .refusal) }

  package static func edge(_ phrase: Phrase) -> Event { .say(phrase, cue: .edge) }

  package static func open(_ dialog: some Dialog) -> Event { .then(.open(dialog)) }

  package static func run(_ command: Command) -> Event { .send(.input(.command(command))) }

  package static func documents(_ step: DocumentsStep) -> Event { .then(.documents(step)) }

  package static func document(_ step: DocumentStep) -> Event { .documents(.current(step)) }

  static func search(_ step: SearchStep) -> Event { .documents(.search(step)) }

  package static func shell(_ step: ShellStep) -> Event { .documents(.shell(step)) }

  package static func project(_ step: ProjectStep) -> Event { .documents(.project(step)) }
}

extension [Event] {
  package var announcements: [Announcement] {
    compactMap { event in
      guard case .announce(let announcement) = event else { return nil }
      return announcement
    }
  }

  /// Marks the announcements as visible in a view of the caret's line, except an edge, which changes nothing there.
  package var inText: [Event] { changingAnnouncements { $0.isInText = $0.cue != .edge } }

  /// Marks what the announcements could give away, unless they are marked already.
  package func disclosing(_ disclosure: Announcement.Disclosure) -> [Event] {
    changingAnnouncements { $0.disclosure = $0.disclosure ?? disclosure }
  }

  package func changingAnnouncements(_ change: (inout Announcement) -> Void) -> [Event] {
    map { event in
      guard case .announce(var announcement) = event else { return event }
      change(&announcement)
      return .announce(announcement)
    }
  }
}
