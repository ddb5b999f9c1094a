/// What a dialog decided.
package enum Intent: Sendable {
  case input(Input)
  case report([Event])
  case edit(Editor.Step)
  case correct(Range<Int>, String)
  case insertCharacter(String)
  /// With no value, the user is asked for one.
  case changeSetting(Setting, String?)
}

package enum DialogStep {
  case stay([Event])
  /// With no intent, it was cancelled.
  case close(Intent?)
}

/// A prompt, question or menu that has the keys until it is answered or left.
package protocol Dialog: Sendable {
  var title: Content { get }
  /// What the user is typing, for the bottom line.
  var typed: Document { get }
  var opening: [Event] { get }
  /// What Escape does, if more than closing.
  var cancellation: Intent? { get }
  var isPrivate: Bool { get }
  mutating func handle(_ input: Input, text: inout TextEditor, in environment: Environment) -> DialogStep
}

extension Dialog {
  package var typed: Document { Document() }
  package var cancellation: Intent? { nil }
  package var isPrivate: Bool { false }
}

/// Asks for one line of text.
struct Prompt: Dialog {
  let title: Content
  private let accept: @Sendable (String) -> Intent
  private var field = Field(id: "prompt", label: "")

  var typed: Document { field.document }
  var opening: [Event] { [.say(title)] }

  init(_ title: Content, accept: @escaping @Sendable (String) -> Intent) {
    self.title = title
    self.accept = accept
  }

  mutating func handle(_ input: Input, text: inout TextEditor, in environment: Environment) -> DialogStep {
    switch input {
    case .command(.enter, _): .close(accept(field.text))
    case .command(.readLine, _): .stay([.say(.list([title, .text(field.text)]))])
    case .command(let command, _) where ![.moving, .editing].contains(command.group):
      .stay([.say(.list([title, .phrase(.promptHint)]), cue: .refusal)])
    default: .stay(text.perform(input, on: &field, in: environment))
    }
  }
}
