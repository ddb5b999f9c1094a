import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// What the layers share, which is also all that a view may show.
struct SessionState: Sendable {
  var surface: any Surface
  var tools: EditingTools
  var environment: Environment
  var dialog: OpenDialog?
  var composition: (any Composition)?
  /// Once the user has switched the input method, the key that switches it is no longer passed to a program.
  var hasSwitchedInputMethod: Bool = false
  var doubts: TextDoubts = TextDoubts()
  var reading: Reading?
  /// Reading on has reached the end, and no key has come since, so text that a pipe adds is read too.
  var readsAddedText: Bool = false
  var isWaitingForJob: Bool = false
  /// The remaining inputs of the key that started the job, which wait until the job ends.
  var inputsAfterJob: [Input] = []

  /// A program has the keys, with no dialog over it.
  var relaysKeys: Bool { surface.relaysKeys && dialog == nil }

  /// Reading on is keeping the voice busy.
  var isReadingAloud: Bool { reading != nil && !environment.conditions.readsInPieces }

  /// Where typed text would go.
  var focusedText: Document { dialog?.line.document ?? surface.text }

  /// The environment with the profile and the key map that suit the surface's text.
  var styledEnvironment: Environment {
    var styled = environment.styled(surface.style)
    if surface.style.isForReading { styled.settings.keyMap = styled.settings.keyMap.forReading }
    return styled
  }

  /// The environment for the keyboard, styled only for braille, whose table a profile may set.
  var typingEnvironment: Environment {
    tools.panel.isBraille || composition?.isBraille == true ? environment.styled(surface.style) : environment
  }

  func isSwitch(_ key: Keystroke) -> Bool {
    environment.isScanning && (key.typed == " " || key == Keystroke(.named(.enter)))
  }

  /// What a key means now. In a text for reading, letters are commands, unless a dialog or the keyboard has the focus.
  func input(for key: Keystroke) -> Input? {
    if case .dots(let dots) = key.code { return .text(BrailleCell(dots: dots).text, .typed) }
    if let command = composition?.command(for: key, in: environment) { return .command(command) }
    if relaysKeys { return relayedInput(for: key) }
    let lettersAreFree = surface.style.isForReading && dialog == nil && !tools.panel.hasFocus
    return (lettersAreFree ? styledEnvironment : environment).input(for: key)
  }

  /// A program gets every key but the one for review, and those that work an on-screen keyboard or a composition.
  private func relayedInput(for key: Keystroke) -> Input {
    if environment.settings.keyMap.keys(for: .review).contains(key) { return .command(.review) }
    guard let input = environment.input(for: key) else { return .key(key) }
    let composes = composition != nil || environment.settings.inputMethod == .japanese
    switch input {
    case .route: return input
    case .text(_, .typed) where composes || tools.panel.visible != nil: return input
    case .command(let command, false) where tools.panel.isWorked(by: command): return input
    case .command(let command, _) where composition?.uses(command) == true || isKept(command, on: key): return input
    default: return .key(key)
    }
  }

  /// Whether to keep this key from the program. The keys for completion and the input method are kept only for a user
  /// who has shown that they use those features.
  private func isKept(_ command: Command, on key: Keystroke) -> Bool {
    let settings = environment.settings
    switch command {
    case .complete: return settings.prediction == .on || tools.panel.hasFocus || settings.keyMap.isBoundByUser(key)
    case .inputMethod: return settings.inputMethod == .japanese || hasSwitchedInputMethod
    default: return false
    }
  }

  /// Runs `work` on the surface, under its profile. `work` returns nil if the surface lacks a part that is needed.
  mutating func onSurface(_ work: (inout any Surface, inout EditingTools, Environment) -> [Event]?) -> [Event] {
    let environment = Secrecy.environment(on: self)
    return work(&surface, &tools, environment)?.disclosing(.text) ?? [.untaken]
  }
}

/// A dialog in use, with the line that is typed into it.
struct OpenDialog: Sendable {
  var dialog: any Dialog
  var line: PlainText = PlainText(document: Document(), isMultiLine: false)
  /// The on-screen keyboard had the focus when the dialog opened, and gets it back afterwards.
  var interruptedKeyboard: Bool
}
