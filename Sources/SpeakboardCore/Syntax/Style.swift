/// What decides how a text is spoken, beside the user's settings.
struct Style: Equatable, Sendable {
  var syntax: Syntax = Syntax()
  /// Nothing can change it, so its markup need not be heard, and letters are free to be commands.
  var isForReading: Bool = false
  /// The `text-language` setting, if it was changed for this text.
  var language: String?

  var kind: FileKind { syntax.kind }
}
