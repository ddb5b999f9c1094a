import SpeakboardText

/// Swift is read as an iPhone's build compiles it, which leaves out what an `#if` keeps for other builds.
package enum OtherBuilds {
  /// One `#if` that is open.
  private struct Choice {
    var isForOtherPlatform = false
    var isUnderFlag = false
    var hasButtonUnderFlag = false
    var clauseCount = 0
  }

  private static let platforms = [
    "os(macOS)", "os(OSX)", "os(tvOS)", "os(watchOS)", "os(visionOS)", "canImport(AppKit)",
  ]

  /// Whether a file has a button for another platform, or under a flag of the project's that has an alternative.
  package static func haveButtons(in text: String) -> Bool {
    guard text.containsBytes(of: "#if"), text.containsBytes(of: "Button") else { return false }
    var open: [Choice] = []
    for line in text.lines {
      let code = line.drop(while: \.isWhitespace)
      if code.hasPrefix("#if") { open.append(Choice()) }
      guard let last = open.indices.last else { continue }
      if code.hasPrefix("#endif") {
        let choice = open.removeLast()
        if choice.hasButtonUnderFlag, choice.clauseCount > 1 { return true }
      } else if code.hasPrefix("#if") || code.hasPrefix("#else") {
        let isPlain = !code.contains("!") && !code.contains("os(iOS)")
        open[last].isForOtherPlatform = isPlain && platforms.contains(where: line.containsBytes)
        open[last].isUnderFlag = isPlain && code.contains(" ") && !code.contains("(") && !code.contains("DEBUG")
        open[last].clauseCount += 1
      } else if line.containsBytes(of: "Button") {
        if open.contains(where: \.isForOtherPlatform) { return true }
        if open[last].isUnderFlag { open[last].hasButtonUnderFlag = true }
      }
    }
    return false
  }
}
