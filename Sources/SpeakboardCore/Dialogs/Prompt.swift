/// Asks for one line of text.
struct Prompt: Dialog {
  let title: Content
  let takesText: Bool = true
  private let answer: @Sendable (String) -> Message

  var opening: [Event] { [.say(title)] }

  init(_ title: Content, answer: @escaping @Sendable (String) -> Message) {
    self.title = title
    self.answer = answer
  }

  func handle(_ input: Input, typed: String, in environment: Environment) -> DialogStep {
    switch input {
    case .command(.enter, _): .close([.send(answer(typed))])
    case .command(.readLine, _): .stay([.say(.list([title, .text(typed)]))])
    case .command(let command, _) where ![.moving, .editing].contains(command.group):
      .stay([.say(.list([title, .phrase(.promptHint)]), cue: .refusal)])
    default: .edit
    }
  }
}
