/// Recent announcements, to hear again.
struct AnnouncementHistory: Sendable {
  private static let capacity = 100

  private var entries: [[Announcement]] = []
  private var index = 0

  mutating func record(_ announcements: [Announcement]) {
    let kept = announcements.filter { !$0.isPrivate && $0.origin == nil }
    guard !kept.isEmpty else { return }
    entries.append(kept)
    if entries.count > Self.capacity { entries.removeFirst() }
    index = entries.count - 1
  }

  /// Steps back or forward. A step of zero repeats the newest.
  mutating func replay(step: Int) -> [Event] {
    let target = step == 0 ? entries.count - 1 : index + step
    guard entries.indices.contains(target) else { return [.edge(step > 0 ? .bottom : .top)] }
    index = target
    return entries[target].map(Event.announce)
  }
}
