import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// A session as it stands, for a view to draw. It can change nothing, and its secrets are masked.
package struct Presentation {
  package struct ShownKeyboard {
    package let rows: [[Key?]]
    /// Nil while the keyboard lacks the focus, or while marking the focused key would show an onlooker a secret.
    package let focus: KeyboardState.Position?
    /// A picker's wheels, which go under the rows.
    package let wheels: [Content]
    package let focusedWheel: Int?
    package let size: Size
  }

  package enum ReadingState {
    /// Reading on through the text, with the caret following.
    case onward
    case longLine
  }

  private let state: SessionState

  package var environment: Environment { state.environment }
  package var narrator: Narrator { environment.narrator }
  /// The narrator of announcements, which knows the text's profile and its own keys.
  package var styledNarrator: Narrator { state.styledEnvironment.narrator }
  package var page: Page { page(marking: markedText) }

  /// The text that the keys go to.
  package var focusedText: ShownText { prompt ?? page.focusedText }
  package var brailleTable: String { state.environment.styled(state.surface.style).settings.brailleTable }
  /// A line's indentation has a meaning, so its further rows on the screen keep it.
  package var keepsIndentation: Bool { [.code, .configuration].contains(state.surface.style.kind) }
  package var hasKeyboardFocus: Bool { state.tools.panel.hasFocus }
  package var wantsKeyReleases: Bool { state.tools.panel.wantsKeyReleases }
  package var holdsSecret: Bool { Secrecy.isOn(state) }
  /// A program has the keys, and its own screen is the one to show.
  package var showsProgram: Bool { state.relaysKeys }
  /// The keys of the keyboard that is showing, or of the one that would be.
  package var keyRows: [[Key?]] { state.tools.panel.state(in: environment).rows }

  /// The open dialog's title, and what has been typed into it.
  package var prompt: ShownText? { prompt(marking: markedText) }

  /// Nil while the keyboard lacks the focus, or an onlooker would see what is typed.
  package var focusedKey: Key? {
    guard state.tools.panel.hasFocus, Secrecy.showsKeys(on: state) else { return nil }
    return state.tools.panel.visible?.focusedKey
  }

  /// What Enter would choose in the open dialog.
  package var choice: String? { choiceContent.map(state.styledEnvironment.narrator.text) }

  /// The open dialog is a question about the text's selection, which matters more than the question's own line.
  package var asksAboutText: Bool { state.dialog?.dialog.passage != nil }

  package var caretLine: CaretLine { CaretLine(state: state) }

  package var brailleScene: BrailleScene {
    let cells = Secrecy.showsKeys(on: state) ? state.composition?.pendingCells : nil
    let marked = cells ?? markedText
    var text = page(marking: marked).focusedText
    if !asksAboutText, let prompt = prompt(marking: marked) { text = prompt }
    text.isComposingCells = text.isComposing && cells != nil
    let styled = state.styledEnvironment
    var scene = BrailleScene(text: text, table: brailleTable, narrator: styled.narrator)
    scene.isForReading = state.surface.style.isForReading && state.dialog == nil
    scene.isProgram = showsProgram
    // On a braille keyboard, no single key has the focus.
    if let key = focusedKey, !state.tools.panel.wantsKeyReleases, let keyboard = state.tools.panel.visible {
      scene.focus = styled.narrator.written(keyboard.briefContent(of: key) ?? .element(key.element))
      scene.isOnKey = true
    } else if let choiceContent {
      scene.focus = styled.narrator.written(choiceContent)
    }
    return scene
  }

  package var keyboard: ShownKeyboard? {
    let panel = state.tools.panel
    guard let keyboard = panel.visible else { return nil }
    let picker = state.surface.form?.field.picker
    return ShownKeyboard(
      rows: keyboard.rows, focus: panel.hasFocus && Secrecy.showsKeys(on: state) ? keyboard.focus : nil,
      wheels: picker?.wheels.map(\.content) ?? [], focusedWheel: panel.hasFocus ? nil : picker?.focus,
      size: panel.size(in: environment))
  }

  package var reading: ReadingState? {
    guard let reading = state.reading else { return nil }
    return reading.movesCaret ? .onward : .longLine
  }

  /// The word being spoken while reading on aloud. It is the word at the caret, which keeps up with the voice.
  package var spokenWord: Range<Int>? {
    guard reading == .onward, !environment.conditions.readsInPieces else { return nil }
    let text = state.surface.text
    return text.buffer.wordUnit(at: text.caret)
  }

  /// The fields, then the accessory bar and the input view of the field being edited.
  package var screenItems: [ScreenItem] {
    var fields = state.surface.form?.screenItems(isEditing: state.tools.panel.isEditing) ?? []
    for index in fields.indices { fields[index].element = Secrecy.masked(fields[index].element) }
    guard state.tools.panel.isEditing else { return fields }
    let rows = keyRows
    let wheels = state.surface.form?.field.picker?.wheels ?? []
    let wheelItems = wheels.enumerated().map { index, wheel in
      ScreenItem(
        id: wheel.role.rawValue, element: wheel.element(in: environment.language), row: fields.count + rows.count + 1,
        column: index + 1)
    }
    return fields + ScreenItem.items(in: rows, firstRow: fields.count + 1) + wheelItems
  }

  init(_ state: SessionState) {
    self.state = state
  }

  private var choiceContent: Content? { Secrecy.showsDialog(on: state) ? state.dialog?.dialog.choice : nil }
  private var markedText: String {
    guard Secrecy.showsKeys(on: state) else { return "" }
    return state.composition?.markedText(in: state.typingEnvironment) ?? ""
  }

  private func page(marking marked: String) -> Page {
    var page = state.surface.page(in: environment)
    if state.dialog == nil { page = page.changingFocusedText { inserting(marked, into: $0) } }
    if let passage = state.dialog?.dialog.passage {
      page = page.changingFocusedText { text in
        var text = text
        text.document.select(Selection(anchor: passage.upperBound, caret: passage.lowerBound))
        return text
      }
    }
    return page.changingTexts(Secrecy.masked)
  }

  private func prompt(marking marked: String) -> ShownText? {
    guard let open = state.dialog else { return nil }
    let isMasked = !Secrecy.showsDialog(on: state)
    let line = ShownText(label: narrator.text(open.dialog.title), document: open.line.document, isMasked: isMasked)
    return Secrecy.masked(inserting(marked, into: line))
  }

  /// The text with what is being composed put in at the caret, as a selection.
  private func inserting(_ marked: String, into text: ShownText) -> ShownText {
    guard !marked.isEmpty else { return text }
    let range = text.document.selection.range
    var buffer = text.document.buffer
    buffer.replace(range, with: ArraySlice(marked.utf8))
    var shown = text
    shown.isComposing = true
    shown.document = Document(buffer)
    shown.document.select(Selection(anchor: range.lowerBound, caret: range.lowerBound + marked.utf8.count))
    return shown
  }
}
