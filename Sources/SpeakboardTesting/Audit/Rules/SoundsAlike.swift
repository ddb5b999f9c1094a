import SpeakboardCore

struct SoundsAlike: Rule {
  let id: String = "sounds-alike"
  let severity: Finding.Severity = .warning
  let summary: String = "Different labels are pronounced the same."

  func faults(in subject: Subject) -> [Fault] {
    guard let pronouncer = subject.pronouncer else { return [] }
    let clashes = subject.clashes { key in
      pronouncer(subject.narrator.utterance(.label(key.label))).map { $0.filter { !"ˈˌ ".contains($0) } }.flatMap {
        $0.isEmpty ? nil : $0
      }
    }
    return clashes.filter { $0.key.label.lowercased() != $0.earlier.label.lowercased() }.map { key, earlier in
      (
        key,
        "The user cannot tell \(subject.heard(key)) from \(subject.heard(earlier)) (\(earlier.id)), since they sound the same. Reword one label."
      )
    }
  }
}
