import SpeakboardText

/// Keeps what has been read of a project, for all the files in it.
package struct ProjectCache<Value: Sendable>: Sendable {
  private let values = Locked<[String: Value]>([:])

  package init() {}

  package func value(for key: String, _ make: () -> Value) -> Value {
    values.withLock { values in
      if let known = values[key] { return known }
      let made = make()
      values.updateValue(made, forKey: key)
      return made
    }
  }
}
