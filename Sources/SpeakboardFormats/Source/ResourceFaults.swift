import SpeakboardText

/// The tables of strings and styles that could not be read. A screen is still read without them, and the user is told.
package struct ResourceFaults: Sendable {
  private let errors = Locked<[InputError]>([])

  package var all: [InputError] { errors.withLock { $0 }.sorted { $0.description < $1.description } }

  /// Nil if `read` fails.
  func attempt<Value>(_ path: String, _ read: () throws -> Value) -> Value? {
    do {
      return try InputError.inFile(path, read)
    } catch {
      errors.withLock { if !$0.contains(error) { $0.append(error) } }
      return nil
    }
  }
}
