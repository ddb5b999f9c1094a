import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardTerminal
import SpeakboardText

/// Typing with one or two switches: the focus steps through rows, then through the keys of the chosen row.
///
/// With the timer, Space or Enter chooses. With two switches, Space steps and Enter chooses.
struct ScanningLayer: Layer {
  /// The timer rests after this many rounds with no press, so that it does not talk all night.
  private static let rounds = 3
  /// Seconds on a row, with two switches, before the rest of its keys are said.
  private static let hesitation = 1.0

  private var wasOn = false
  private var hasChosen = false
  /// Nil while the scan waits to go to the first row.
  private var row: Int? = 0
  /// Nil while stepping through rows. The column after the last key is the stop that goes back to the rows.
  private var column: Int?
  private var steps = 0
  private var isResting = false
  private var hasUnsaidKeys = false

  func pause(on state: SessionState) -> Double? {
    let settings = state.environment.settings
    if state.isReadingAloud { return nil }
    if settings.scanning == .step, hasUnsaidKeys { return Self.hesitation }
    return settings.scanning == .timer && !isResting ? Double(settings.scanPace) / 1000 : nil
  }

  mutating func endPause(on state: inout SessionState) -> [Event] {
    state.environment.settings.scanning == .step ? sayRestOfRow(on: state) : step(on: &state)
  }

  mutating func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    guard state.environment.isScanning else { return nil }
    switch message {
    case .key(let key) where state.isSwitch(key):
      return handleSwitch(isStepping: key.typed == " " && state.environment.settings.scanning == .step, on: &state)
    case .key:
      hasUnsaidKeys = false
      state.tools.panel.highlight(nil)
      state.environment.isChoosingKey = false
      return nil
    default: return nil
    }
  }

  mutating func conclude(after events: [Event], on state: inout SessionState) -> [Event] {
    let isOn = state.environment.isScanning
    let hasStarted = !exchange(&wasOn, with: isOn) && isOn
    if hasStarted { return start(on: &state) }
    let awaitsProgram = hasChosen && state.surface.terminal?.awaitsAnswer == true
    guard !state.isWaitingForJob, !awaitsProgram, !state.isReadingAloud, exchange(&hasChosen, with: false) else {
      return []
    }
    guard events.contains(where: Self.isAnsweredElsewhere) else { return restart(on: &state) }
    rewind(to: nil)
    return []
  }

  /// Whether the event ends the session or starts work on files, so that the scan should not be announced yet.
  private static func isAnsweredElsewhere(_ event: Event) -> Bool {
    switch event {
    case .input(.didSubmit), .input(.didCancel), .request(.quit), .request(.abort), .request(.files): true
    default: false
    }
  }

  private mutating func start(on state: inout SessionState) -> [Event] {
    // Showing the keyboard again gives it the row of commands.
    _ = state.tools.panel.switchTo(state.tools.panel.state(in: state.environment).keyboard, in: state.environment)
    return [.say(state.environment.settings.scanning == .timer ? .scanTimerHint : .scanStepHint)] + restart(on: &state)
  }

  private mutating func restart(on state: inout SessionState) -> [Event] {
    rewind(to: 0)
    return state.beginEditing() + announce(on: &state)
  }

  private mutating func rewind(to row: Int?) {
    self.row = row
    column = nil
    steps = 0
    isResting = false
    hasUnsaidKeys = false
  }

  private mutating func handleSwitch(isStepping: Bool, on state: inout SessionState) -> [Event] {
    let rows = ScanItem.rows(on: state)
    steps = 0
    hasChosen = false
    defer { state.environment.isChoosingKey = !hasChosen && state.environment.settings.scanning == .timer }
    guard !isResting, let row, row < rows.count else { return restart(on: &state) }
    if isStepping { return step(on: &state) }
    let items = rows[row]
    if let column, column < items.count { return choose(items[column]) }
    if column == nil, items.count == 1 { return choose(items[0]) }
    column = column == nil ? 0 : nil
    return announce(on: &state)
  }

  private mutating func choose(_ item: ScanItem) -> [Event] {
    hasChosen = true
    // The scan is rewound now, since a quick user may press again before a terminal's program has answered.
    rewind(to: 0)
    return [.send(item.message)]
  }

  private mutating func step(on state: inout SessionState) -> [Event] {
    let rows = ScanItem.rows(on: state)
    guard !rows.isEmpty else { return [] }
    steps += 1
    if let row, row < rows.count, let current = column {
      let stops = rows[row].count + 1
      column = (current + 1) % stops
      if steps >= 2 * stops { rewind(to: row) }
    } else {
      row = ((row ?? -1) + 1) % rows.count
      column = nil
      isResting = steps >= Self.rounds * rows.count
      if isResting {
        state.environment.isChoosingKey = false
        return [.say(.scanResting)] + (state.surface.terminal == nil ? [] : [.then(.catchUpWithTerminal)])
      }
    }
    return announce(on: &state)
  }

  private mutating func announce(on state: inout SessionState) -> [Event] {
    state.adaptKeyboard()
    hasUnsaidKeys = false
    let rows = ScanItem.rows(on: state)
    guard let row, row < rows.count else { return [] }
    let items = rows[row]
    let stop = column ?? 0
    guard stop < items.count else {
      state.tools.panel.highlight(nil)
      return [.say(.scanBack)].disclosing(.key)
    }
    state.tools.panel.highlight(items[stop].position)
    guard column == nil, items.count > 1 else { return [.say(items[stop].content)].disclosing(.key) }
    return [.say(name(ofRow: items, isSecondRound: steps >= rows.count, on: state))].disclosing(.key)
  }

  /// A row is named by its first and last keys, unless the keyboard's order is unfamiliar. Then the first key stands
  /// for the row, and someone who hesitates hears the rest.
  private mutating func name(ofRow items: [ScanItem], isSecondRound: Bool, on state: SessionState) -> Content {
    if let name = items[0].rowName { return name }
    guard state.tools.panel.isForSwitches, items[0].position != nil else {
      return .phrase(.scanRow, ["first": items[0].name, "last": items[items.count - 1].name])
    }
    let settings = state.environment.settings
    hasUnsaidKeys = !items[0].isPrediction && !isSecondRound && settings.verbosity != .high
    return hasUnsaidKeys ? items[0].name : .list(items.map(\.name))
  }

  private mutating func sayRestOfRow(on state: SessionState) -> [Event] {
    let rows = ScanItem.rows(on: state)
    guard exchange(&hasUnsaidKeys, with: false), let row, row < rows.count else { return [] }
    return [.say(.list(rows[row].dropFirst().map(\.name)))].disclosing(.key)
  }
}
