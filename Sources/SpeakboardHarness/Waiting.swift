import Foundation
import SpeakboardSystem

/// Something that the tests or the benchmark waited for, or needed, did not come.
package struct HarnessError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}

/// Polls until `isDone`. The limit only turns a hang into a failure.
package func wait(for what: String, seconds: Double = 30, until isDone: () throws -> Bool) throws {
  let deadline = uptime() + seconds
  while try !isDone() {
    guard uptime() < deadline else { throw HarnessError("gave up waiting for \(what)") }
    Thread.sleep(forTimeInterval: 0.001)
  }
}
