import SpeakboardCore
import SpeakboardSystem

/// The user's braille display, held while the setting is on.
struct BrailleDisplay {
  /// Seconds by which braille waits, so that speech has the processor first.
  /// A display's pins take longer than this to move.
  private static let speechLead = 0.015
  /// Seconds that brltty gets to answer, before it counts as absent.
  private static let patience = 3.0

  /// What the user should be told, which the caller takes and announces.
  var notices: [Content] = []
  /// False while the terminal says that another window has the keys. That window then gets the display.
  var hasFocus: Bool = true
  private var link: DisplayLink?
  /// Nil while there is no display.
  private var view: BrailleView?
  private var shown: BrailleWindow?
  private var unshown: [Utterance] = []
  /// When what has changed is to be shown.
  private var dueTime: Double?
  /// When brltty counts as absent if it has not answered. Nil once it has answered.
  private var answerTime: Double?
  private var isToldAbsent = false
  /// The table in use when braille failed, as with a missing library. brltty then keeps the display, and shows the
  /// terminal, where the reason is. Only a change of table or setting tries again.
  private var failedTable: String?

  var newsWaiting: Descriptor? { link?.newsWaiting }
  var isConnected: Bool { view != nil }
  var deadline: Double? { [answerTime, dueTime, view?.deadline].compactMap(\.self).min() }

  mutating func say(_ utterances: [Utterance]) {
    unshown += utterances
  }

  mutating func noteKey() {
    unshown = []
    view?.noteKey()
  }

  /// Takes or leaves the display, as the settings say. `isSpeaking` puts the showing off for a moment.
  mutating func show(_ presentation: Presentation, isSpeaking: Bool) {
    let isOn = presentation.environment.settings.brailleDisplay == .on
    if !isOn || presentation.brailleTable != failedTable { failedTable = nil }
    guard isOn, failedTable == nil else { return switchOff() }
    guard hasFocus else {
      unshown = []
      return handBack()
    }
    do {
      if link == nil { try connect(loading: presentation.brailleTable) }
      if let answerTime, uptime() >= answerTime { noteAbsence() }
      // Announcements wait while the display first connects. Those made while it is away would be stale.
      if isToldAbsent { unshown = [] }
      guard isConnected else { return }
      if dueTime == nil, isSpeaking, !unshown.isEmpty { dueTime = uptime() + Self.speechLead }
      if let dueTime, uptime() < dueTime { return }
      try refresh(presentation)
    } catch {
      fail(error, in: presentation)
    }
  }

  /// Returns the keys that have been pressed.
  mutating func takeKeys() -> [DisplayKey] {
    var keys: [DisplayKey] = []
    for news in link?.takeNews() ?? [] {
      switch news {
      case .key(let key): keys.append(key)
      case .connected(let width):
        view = BrailleView(width: width, translator: Liblouis())
        answerTime = nil
        if exchange(&isToldAbsent, with: false) { notices.append(.phrase(.displayBack)) }
      case .absent: noteAbsence()
      }
    }
    return keys
  }

  mutating func answer(_ key: DisplayKey, over presentation: Presentation) -> BrailleView.Answer {
    // Announcements that are not on the display yet are dropped, since the key cannot be meant for them.
    unshown = []
    do {
      return try view?.handle(key, over: presentation) ?? .nothing
    } catch {
      fail(error, in: presentation)
      return .nothing
    }
  }

  /// Gives the display back to brltty, until `show` is next called.
  mutating func handBack() {
    link.take()?.close()
    forgetDisplay()
  }

  /// The table is loaded on the display's thread, since loading takes as long as handling several keys.
  private mutating func connect(loading table: String) throws(IOError) {
    link = try DisplayLink { try? Liblouis().load(table: table) }
    answerTime = uptime() + Self.patience
  }

  private mutating func noteAbsence() {
    forgetDisplay()
    if !exchange(&isToldAbsent, with: true) { notices.append(.phrase(.noDisplay)) }
  }

  private mutating func refresh(_ presentation: Presentation) throws(IOError) {
    dueTime = nil
    let window = try view?.show(exchange(&unshown, with: []), over: presentation, at: uptime())
    guard let window, exchange(&shown, with: window) != window else { return }
    link?.show(window)
  }

  private mutating func switchOff() {
    handBack()
    unshown = []
    isToldAbsent = false
  }

  private mutating func forgetDisplay() {
    view = nil
    shown = nil
    answerTime = nil
    dueTime = nil
  }

  private mutating func fail(_ failure: IOError, in presentation: Presentation) {
    let table = presentation.brailleTable
    notices.append(failure.content)
    if table != Settings().brailleTable, view?.missingTables.insert(table).inserted == true { return }
    failedTable = table
    switchOff()
  }
}
