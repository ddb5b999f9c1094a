/// Typing with one or two switches: the focus steps through rows, then through the keys of the chosen row.
///
/// With the timer, Space or Enter chooses. With two switches, Space steps and Enter chooses.
struct SwitchScanner: Sendable {
  struct Item: Sendable {
    var content: Content
    var position: KeyboardState.Position?
    var key: Key?
    var input: Input?

    /// Without its state, which would make a row's name hard to follow.
    var name: Content { key.map { .label($0.label) } ?? content }
  }

  enum Outcome {
    case moved([Event])
    case chose(Item)

    var events: [Event] { if case .moved(let events) = self { events } else { [] } }
  }

  /// The timer rests after this many rounds with no press, so that it does not talk all night.
  private static let rounds = 3

  private var row = 0
  /// Nil while stepping through rows. One past the last key is the way back.
  private var column: Int?
  private var steps = 0
  private var isResting = false

  /// The row under the keyboard, with what a switch user cannot reach by a shortcut.
  static func commandKeys(_ isForDocument: Bool, in environment: Environment) -> [Key?] {
    let ending: [ScanLabel] = isForDocument ? [.save, .quit, .enter] : [.enter, .quit]
    return ([.backspace] + ending + [.readLine, .left, .right, .up, .down, .undo, .escape]).map { label in
      Key(environment.language.text(label), id: label.rawValue, action: .command(label.rawValue))
    }
  }

  func pause(in environment: Environment) -> Double? {
    environment.settings.scanning == .timer && !isResting ? Double(environment.settings.scanPace) / 1000 : nil
  }

  mutating func start(_ workspace: inout Workspace, dialog: (any Dialog)?, in environment: Environment) -> [Event] {
    let keyboard = workspace.panel.state(in: environment).keyboard
    if workspace.field.picker == nil { _ = workspace.panel.switchTo(keyboard, for: workspace.field, in: environment) }
    let hint: Event = .say(environment.settings.scanning == .timer ? .scanTimerHint : .scanStepHint)
    return [hint] + restart(after: [], &workspace, dialog: dialog, in: environment)
  }

  /// Goes back to the first row, unless `events` are about to end the session or to have the shell speak.
  mutating func restart(
    after events: [Event], _ workspace: inout Workspace, dialog: (any Dialog)?, in environment: Environment
  )
    -> [Event]
  {
    self = SwitchScanner()
    for event in events {
      switch event {
      case .input(.didSubmit), .input(.didCancel), .request(.quit), .request(.save):
        row = -1
        return []
      default: break
      }
    }
    return workspace.beginEditing(in: environment) + announce(&workspace, dialog: dialog, in: environment)
  }

  /// Nil for a key that is not a switch.
  mutating func handle(
    _ key: Keystroke, _ workspace: inout Workspace, dialog: (any Dialog)?, in environment: Environment
  )
    -> Outcome?
  {
    guard key.typed == " " || key == Keystroke(.named(.enter)) else {
      workspace.panel.highlight(nil)
      return nil
    }
    let rows = rows(workspace, dialog: dialog, in: environment)
    steps = 0
    if isResting || !rows.indices.contains(row) {
      return .moved(restart(after: [], &workspace, dialog: dialog, in: environment))
    }
    if environment.settings.scanning == .step, key.typed == " " {
      return .moved(step(&workspace, dialog: dialog, in: environment))
    }
    if let column, column < rows[row].count { return .chose(rows[row][column]) }
    if column == nil, rows[row].count == 1 { return .chose(rows[row][0]) }
    column = column == nil ? 0 : nil
    return .moved(announce(&workspace, dialog: dialog, in: environment))
  }

  mutating func step(_ workspace: inout Workspace, dialog: (any Dialog)?, in environment: Environment) -> [Event] {
    let rows = rows(workspace, dialog: dialog, in: environment)
    guard !rows.isEmpty else { return [] }
    steps += 1
    if let current = column, rows.indices.contains(row) {
      column = (current + 1) % (rows[row].count + 1)
      if steps >= 2 * (rows[row].count + 1) { (column, steps) = (nil, 0) }
    } else {
      (row, column) = ((row + 1) % rows.count, nil)
      isResting = steps >= Self.rounds * rows.count
      if isResting { return [.say(.scanResting)] }
    }
    return announce(&workspace, dialog: dialog, in: environment)
  }

  private func announce(_ workspace: inout Workspace, dialog: (any Dialog)?, in environment: Environment) -> [Event] {
    let rows = rows(workspace, dialog: dialog, in: environment)
    guard rows.indices.contains(row), let first = rows[row].first, let last = rows[row].last else { return [] }
    let item = column.map { rows[row].indices.contains($0) ? rows[row][$0] : Item(content: .phrase(.scanBack)) }
    workspace.panel.highlight((item ?? first).position)
    let range: Content =
      rows[row].count == 1 ? first.content : .phrase(.scanRow, ["first": first.name, "last": last.name])
    let events: [Event] = [.say(item?.content ?? range)]
    return workspace.field.kind == .secure ? events.spokenOnly : events
  }

  private func rows(_ workspace: Workspace, dialog: (any Dialog)?, in environment: Environment) -> [[Item]] {
    if let question = dialog as? Question {
      let answers = question.answers.map { Item(content: $0.title, input: .text(String($0.letter), .typed)) }
      return (answers + [Item(content: .term(KeyLabel.cancel), input: .command(.escape))]).map { [$0] }
    }
    let state = workspace.panel.state(in: environment)
    return Dictionary(grouping: state.positions, by: \.row).sorted { $0.key < $1.key }.map { _, positions in
      positions.compactMap { position in
        state.key(at: position).map { Item(content: .element($0.element), position: position, key: $0) }
      }
    }
  }
}
