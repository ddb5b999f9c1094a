import SpeakboardNarration
import SpeakboardText

/// A prompt, question or menu that has the keys until it is answered or left.
package protocol Dialog: Sendable {
  var title: Content { get }
  var opening: [Event] { get }
  /// The item or the answer that Enter would choose.
  var choice: Content? { get }
  /// The part of the text that the dialog asks about. A view marks that part, and shows it in place of the dialog.
  var passage: Range<Int>? { get }
  /// What Escape does.
  var cancellation: [Event] { get }
  /// Whether what is typed is text, which may come through an on-screen layout, and not an answer or a name.
  var takesText: Bool { get }
  /// Whether Quit closes the dialog unanswered.
  var givesWayToQuit: Bool { get }
  /// Whether the dialog's items would give away which on-screen key the user is at.
  var disclosesKey: Bool { get }
  /// What a switch steps through in place of the keyboard, if anything.
  var switchRows: [SwitchRow] { get }
  /// Seconds after which, with no further key, Enter is pressed for the user.
  var pause: Double? { get }

  /// Called before the dialog opens for someone with a switch, to whom it must name no keys.
  mutating func prepareForSwitches()
  /// `typed` is the dialog's line of text.
  mutating func handle(_ input: Input, typed: String, in environment: Environment) -> DialogStep
  /// Called after each `DialogStep.edit`, with the new line.
  mutating func didEdit(_ typed: String, in environment: Environment) -> [Event]
}

/// Choices that a switch reaches by first choosing their row.
package struct SwitchRow: Sendable {
  /// With no name, the row is called after its choices.
  package var name: Content?
  package var choices: [(title: Content, input: Input)]

  static let cancel: SwitchRow = SwitchRow(choices: [(.term(KeyLabel.cancel), .command(.escape))])
}

package enum DialogStep {
  case stay([Event])
  /// The input belongs to the dialog's line of text.
  case edit
  /// Replaces the dialog's line of text.
  case replace(String, [Event])
  case close([Event])
}

extension Dialog {
  package var cancellation: [Event] { [.say(.cancelled)] }
  package var choice: Content? { nil }
  package var passage: Range<Int>? { nil }
  package var pause: Double? { nil }
  package var takesText: Bool { false }
  package var givesWayToQuit: Bool { true }
  package var disclosesKey: Bool { false }
  package var switchRows: [SwitchRow] { [] }

  package func prepareForSwitches() {}
  package func didEdit(_ typed: String, in environment: Environment) -> [Event] { [] }
}
