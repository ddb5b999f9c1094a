import SpeakboardKeyboards
import SpeakboardNarration

struct SoundsAlike: Rule {
  let id: String = "sounds-alike"
  let severity: Finding.Severity = .warning
  let summary: String = "Different labels are pronounced the same."
  let remedy: Remedy? = .label

  private static let stressAndSpaces = "ˈˌ "

  func faults(in subject: AuditedKeyboard) -> [Fault] {
    guard let pronouncer = subject.pronouncer else { return [] }
    let clashes = subject.clashes { key in
      // A phone's screen reader has names of its own for single characters.
      if key.origin.dialect != nil, key.label.count == 1 { return nil }
      guard let phonemes = pronouncer(subject.narrator.utterance(.label(key.label))) else { return nil }
      let sound = phonemes.filter { !Self.stressAndSpaces.contains($0) }
      return sound.isEmpty ? nil : sound
    }
    // Labels that are the same are left to duplicate-label.
    let spelledApart = clashes.filter { $0.key.label.lowercased() != $0.earlier.label.lowercased() }
    return spelledApart.map { key, earlier in
      let message = """
        The user cannot tell \(subject.heard(key)) from \(subject.heard(earlier)) (\(earlier.id)), \
        since they sound the same. Reword one label.
        """
      return Fault(key: key, message: message)
    }
  }
}
