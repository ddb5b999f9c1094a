/// A session as it stands, for a view to draw. It can change nothing, and its secrets are masked.
package struct Presentation {
  package struct ShownKeyboard {
    package let rows: [[Key?]]
    /// Nil while the keyboard lacks the focus, or the mark would show an onlooker what is typed.
    package let focus: KeyboardState.Position?
    /// A picker's wheels, which go under the rows.
    package let wheels: [Content]
    package let focusedWheel: Int?
    package let size: Size
  }

  package enum ReadingState {
    /// The caret follows it.
    case onward
    case longLine
  }

  private let stage: Stage

  package var environment: Environment { stage.environment }
  package var narrator: Narrator { environment.narrator }
  package var page: Page { page(marking: markedText) }

  /// The text that the keys go to.
  package var focusedText: ShownText { prompt ?? page.focusedText }
  package var brailleTable: String { stage.environment.styled(stage.surface.style).settings.brailleTable }
  package var wantsKeyReleases: Bool { stage.tools.panel.wantsKeyReleases }
  package var holdsSecret: Bool { stage.surface.holdsSecret }
  /// A program has the keys, and its own screen is the one to show.
  package var showsProgram: Bool { stage.relaysKeys }
  /// The keys of the keyboard that is showing, or of the one that would be.
  package var keyRows: [[Key?]] { stage.tools.panel.state(in: environment).rows }

  /// The open dialog's title, and what has been typed into it.
  package var prompt: ShownText? { prompt(marking: markedText) }

  /// Nil while the keyboard lacks the focus, or an onlooker would see what is typed.
  package var focusedKey: Key? {
    guard stage.tools.panel.hasFocus, Secrecy.showsKeys(on: stage) else { return nil }
    return stage.tools.panel.visible?.focusedKey
  }

  /// What Enter would choose in the open dialog.
  package var choice: String? { choiceContent.map(stage.styledEnvironment.narrator.text) }

  /// The open dialog is a question about the text's selection, which matters more than the question's own line.
  package var asksAboutText: Bool { stage.dialog?.dialog.passage != nil }

  var caretLine: CaretLine { CaretLine(stage: stage) }

  var brailleScene: BrailleScene {
    let cells = (stage.composition as? BrailleInput)?.pendingCells
    let marked = cells ?? markedText
    var text = page(marking: marked).focusedText
    if !asksAboutText, let prompt = prompt(marking: marked) { text = prompt }
    text.isComposingCells = text.isComposing && cells != nil
    let styled = stage.styledEnvironment
    var scene = BrailleScene(text: text, table: brailleTable, narrator: styled.narrator)
    scene.isForReading = stage.surface.style.isForReading && stage.dialog == nil
    scene.isProgram = showsProgram
    // On a braille keyboard, the focus is on no one key.
    if let key = focusedKey, !stage.tools.panel.wantsKeyReleases, let state = stage.tools.panel.visible {
      scene.focus = styled.narrator.written(state.briefContent(of: key) ?? .element(key.element))
      scene.isOnKey = true
    } else if let choiceContent {
      scene.focus = styled.narrator.written(choiceContent)
    }
    return scene
  }

  package var keyboard: ShownKeyboard? {
    let panel = stage.tools.panel
    guard let state = panel.visible else { return nil }
    let picker = stage.surface.focusedField.picker
    return ShownKeyboard(
      rows: state.rows, focus: panel.hasFocus && Secrecy.showsKeys(on: stage) ? state.focus : nil,
      wheels: picker?.wheels.map(\.content) ?? [], focusedWheel: panel.hasFocus ? nil : picker?.focus,
      size: panel.size(in: environment))
  }

  package var reading: ReadingState? {
    guard let reading = stage.reading else { return nil }
    return reading.movesCaret ? .onward : .longLine
  }

  /// While reading on aloud, the caret keeps up with the voice.
  package var spokenWord: Range<Int>? {
    guard reading == .onward, !environment.conditions.readsInPieces else { return nil }
    let text = stage.surface.text
    return text.buffer.wordUnit(at: text.caret)
  }

  /// The fields, then the accessory bar and the input view of the field being edited.
  package var screenItems: [ScreenItem] {
    var fields = stage.surface.screenItems(isEditing: stage.tools.panel.isEditing)
    for index in fields.indices { fields[index].element = Secrecy.masked(fields[index].element) }
    guard stage.tools.panel.isEditing else { return fields }
    let rows = keyRows
    let wheels = stage.surface.focusedField.picker?.wheels ?? []
    let wheelItems = wheels.enumerated().map { index, wheel in
      ScreenItem(
        id: wheel.role.rawValue, element: wheel.element(in: environment.language), row: fields.count + rows.count + 1,
        column: index + 1)
    }
    return fields + ScreenItem.items(in: rows, firstRow: fields.count + 1) + wheelItems
  }

  init(_ stage: Stage) {
    self.stage = stage
  }

  private var choiceContent: Content? { prompt?.isSecret == false ? stage.dialog?.dialog.choice : nil }
  private var markedText: String { stage.composition?.markedText(in: stage.typingEnvironment) ?? "" }

  private func page(marking marked: String) -> Page {
    var page = stage.surface.page(in: environment)
    if stage.dialog == nil { page = page.changingFocusedText { inserting(marked, into: $0) } }
    if let passage = stage.dialog?.dialog.passage {
      page = page.changingFocusedText { text in
        var text = text
        text.document.select(Selection(anchor: passage.upperBound, caret: passage.lowerBound))
        return text
      }
    }
    return page.changingTexts(Secrecy.masked)
  }

  private func prompt(marking marked: String) -> ShownText? {
    guard let open = stage.dialog else { return nil }
    let isSecret = open.dialog.disclosesKey && !Secrecy.showsKeys(on: stage)
    let line = ShownText(label: narrator.text(open.dialog.title), document: open.line.document, isSecret: isSecret)
    return Secrecy.masked(inserting(marked, into: line))
  }

  /// What is being composed goes at the caret, as a selection.
  private func inserting(_ marked: String, into text: ShownText) -> ShownText {
    guard !holdsSecret, !marked.isEmpty else { return text }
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
