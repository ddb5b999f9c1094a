import SpeakboardAudit

extension Arguments {
  /// The command line adds to the lists of the project's file, and replaces its baseline and locales.
  func auditOptions(around paths: [String]) throws(InputError) -> AuditOptions {
    var options = try AuditOptions(around: paths)
    try options.disable(values(of: .disable))
    try options.choose(locales: values(of: .locale))
    options.exclude(values(of: .exclude))
    if has(.strict) { options.isStrict = true }
    if has(.keyboardsOnly) { options.isForKeyboardsOnly = true }
    if let path = self[.baseline] { options.baseline = path }
    return options
  }
}
