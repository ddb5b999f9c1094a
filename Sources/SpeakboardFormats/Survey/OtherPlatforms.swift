import SpeakboardText

/// Swift is read as an iPhone's build compiles it, which leaves out what an `#if` keeps for other platforms.
package enum OtherPlatforms {
  private static let conditions = [
    "os(macOS)", "os(OSX)", "os(tvOS)", "os(watchOS)", "os(visionOS)", "canImport(AppKit)",
  ]

  /// Whether a file has a button that only another platform's build compiles.
  package static func haveButtons(in text: String) -> Bool {
    guard conditions.contains(where: text.containsBytes) else { return false }
    // For each open `#if`, whether its current clause is for another platform.
    var clauses: [Bool] = []
    for line in text.lines {
      let code = line.drop(while: \.isWhitespace)
      if code.hasPrefix("#else") || code.hasPrefix("#endif") { _ = clauses.popLast() }
      if code.hasPrefix("#if") || code.hasPrefix("#else") {
        clauses.append(
          conditions.contains(where: line.containsBytes) && !code.contains("!") && !code.contains("os(iOS)"))
      } else if clauses.contains(true), line.containsBytes(of: "Button") {
        return true
      }
    }
    return false
  }
}
