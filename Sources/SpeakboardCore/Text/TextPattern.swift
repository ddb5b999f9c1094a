import Foundation

/// A regular expression that gives up, and does not hang, when it runs away.
package struct TextPattern {
  package enum Fit {
    case none, prefix, whole
  }

  package struct Runaway: Error {}

  /// Foundation reports backtracking and ordinary progress alike, so only time can tell them apart.
  private static let patience = Duration.seconds(2)
  private static let patiencePerCharacter = Duration.nanoseconds(500)
  /// A match is progress, and handing it over takes time of its own.
  private static let patiencePerMatch = Duration.microseconds(200)

  let expression: NSRegularExpression

  package init?(_ pattern: String, options: NSRegularExpression.Options = []) {
    guard let expression = try? NSRegularExpression(pattern: pattern, options: options) else { return nil }
    self.expression = expression
  }

  package func fit(of text: String) -> Fit {
    // The empty alternative always matches. Without it, ICU reports reaching the end of any text that is too short.
    guard let whole = TextPattern("(?:\(expression.pattern))\\z|") else { return .none }
    var fit = Fit.none
    try? whole.scan(text, options: .anchored) { match, flags in
      if match?.range.length == text.utf16.count {
        fit = .whole
      } else if fit == .none, flags.contains(.hitEnd) {
        fit = .prefix
      }
    }
    return fit
  }

  func scan(
    _ text: String, options: NSRegularExpression.MatchingOptions = [],
    visit: (NSTextCheckingResult?, NSRegularExpression.MatchingFlags) -> Void
  ) throws(Runaway) {
    let range = NSRange(location: 0, length: text.utf16.count)
    let allowed = Self.patience + Self.patiencePerCharacter * range.length
    var deadline = SuspendingClock.now + allowed
    var failed = false
    withoutActuallyEscaping(visit) { visit in
      expression.enumerateMatches(in: text, options: options.union([.reportProgress, .reportCompletion]), range: range)
      {
        match, flags, stop in
        if !flags.contains(.progress) { visit(match, flags) }
        if match != nil { deadline = min(deadline + Self.patiencePerMatch, SuspendingClock.now + allowed) }
        failed = failed || SuspendingClock.now > deadline || flags.contains(.internalError)
        if failed { stop.pointee = true }
      }
    }
    if failed { throw Runaway() }
  }
}
