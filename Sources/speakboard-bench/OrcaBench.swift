import SpeakboardHarness

/// Holds the audit's rules for terminal programs against what the real Orca says in real programs.
enum OrcaBench {
  private static let rules = ["cursor-not-on-focus", "state-by-colour", "animation", "repaint", "picture-characters"]
  private static let leastAgreement = 0.9

  static func run() throws {
    let results = try OrcaTrial.all().map { trial in
      let fired = try trial.firedRules()
      let heard = try OrcaListener(of: trial).harms
      Report.line("\(trial.name). The audit: \(list(fired)). Orca: \(list(heard)).")
      return (fired: fired, heard: heard)
    }
    for rule in rules {
      let both = results.count { $0.fired.contains(rule) && $0.heard.contains(rule) }
      let onlyFired = results.count { $0.fired.contains(rule) } - both
      let onlyHeard = results.count { $0.heard.contains(rule) } - both
      let agreed = results.count - onlyFired - onlyHeard
      Report.goal(
        "\(rule): \(agreed) of \(results.count) agree. Both \(both), only the audit \(onlyFired), only Orca "
          + "\(onlyHeard). The goal is 90 percent.",
        isMet: Double(agreed) >= Double(results.count) * leastAgreement)
    }
    Report.line("All five rules agree in \(results.count { $0.fired == $0.heard }) of \(results.count) trials.")
  }

  private static func list(_ ids: Set<String>) -> String {
    ids.isEmpty ? "nothing" : rules.filter(ids.contains).joined(separator: ", ")
  }
}
