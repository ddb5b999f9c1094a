/// What decides how a text is spoken, beside the user's settings.
package struct Style: Equatable, Sendable {
  package var syntax: Syntax
  /// The text cannot be changed, so its markup need not be heard, and letter keys are free to be commands.
  package var isForReading: Bool
  /// The `text-language` setting, if it was changed for this text.
  package var language: String?

  /// The text is a document's, and not that of a field or a prompt.
  package var isDocument: Bool = false

  package var kind: FileKind { syntax.kind }
  /// Whether a greater-than sign that starts a line quotes it. In what a program prints, it means other things.
  package var hasQuotedLines: Bool { isDocument && kind == .prose && (syntax.isMail || !isForReading) }

  package init(syntax: Syntax = Syntax(), isForReading: Bool = false) {
    self.syntax = syntax
    self.isForReading = isForReading
  }
}
