import Foundation
import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardText

extension Audit {
  /// Checks every keyboard and screen in a folder, and leaves out the findings that the baseline file lists.
  /// A `.speakboard.json` in or above the folder applies too.
  ///
  /// Throws if a file cannot be read, if nothing can be read, or if a disabled rule does not exist. Swift source needs
  /// the `speakboard` command, and is an `unread-source` finding here.
  public func findings(inFolder path: String, baseline: String? = nil) throws(InputError) -> [Finding] {
    // A folder with the name of a built-in keyboard gets "./" before it, so that it is not taken for that keyboard.
    let folder = Keyboard(builtIn: path) == nil ? path : "./" + path
    var options = try AuditOptions(around: [folder])
    try options.disable(disabledRules.sorted())
    let accepted = try (baseline ?? options.baseline).map(Baseline.init(path:))
    var audit = ProjectAudit(of: [folder], options: options, loader: KeyboardLoader(locale: locale))
    audit.pronouncer = { $0.identifier == locale.identifier ? pronouncer : nil }
    let outcome = audit.run()
    if let error = outcome.errors.first { throw error }
    let findings = outcome.report(against: accepted).findings
    guard outcome.hasReadAnything else {
      throw InputError(findings.first?.message ?? "found nothing to check", file: findings.first?.file ?? path)
    }
    return findings
  }

  /// Checks the folder at a file URL, as the form that takes paths does.
  public func findings(inFolder url: URL, baseline: URL? = nil) throws(InputError) -> [Finding] {
    try findings(inFolder: url.localPath(), baseline: baseline?.localPath())
  }
}
