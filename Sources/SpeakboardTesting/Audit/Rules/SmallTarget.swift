import SpeakboardCore

struct SmallTarget: Rule {
  let id: String = "small-target"
  let severity: Finding.Severity = .warning
  let summary: String = "Keys are too small to find by touch."

  /// In points. A phone's letter keys are narrow but tall, so a key may be under one of these in one direction.
  private static let (narrowest, comfortable) = (24, 32)

  /// Once for each size, since one change mends them all.
  func faults(in subject: Subject) -> [Fault] {
    var small: [(size: Size, keys: [Key])] = []
    for key in subject.keys {
      guard let size = key.origin.size, size.width > 0, size.height > 0,
        min(size.width, size.height) < Self.narrowest || max(size.width, size.height) < Self.comfortable
      else { continue }
      if let index = small.firstIndex(where: { $0.size == size }) {
        small[index].keys.append(key)
      } else {
        small.append((size, [key]))
      }
    }
    return small.map { size, keys in
      let others = keys.count > 1 ? ", like \(keys.count - 1) more," : ""
      return (
        keys[0],
        "The key heard as \(subject.heard(keys[0]))\(others) is \(size.width) by \(size.height) points, and easy to miss by touch. Make it at least \(Self.comfortable) each way."
      )
    }
  }
}
