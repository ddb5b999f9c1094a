import SpeakboardCore
import SpeakboardSystem

/// What a speaker and its speech thread hand each other: orders one way, and notices the other.
struct SpeechChannel: Sendable {
  struct Orders {
    var steps: [SpeechStep] = []
    /// The voice of the newest steps.
    var voice: Voice?
    /// Applies to what was queued before `steps`.
    var mustStop: Bool = false
    var mustClose: Bool = false
  }

  private struct State {
    var orders = Orders()
    var notices: [Speaker.Notice] = []
    var heardOffset: Int?
  }

  let ordersWaiting: Wakeup = Wakeup()
  let noticesWaiting: Wakeup = Wakeup()
  private let state = Locked(State())

  // MARK: The speaker's end

  func queue(_ steps: [SpeechStep], in voice: Voice? = nil) {
    changeOrders { state in
      state.orders.steps += steps
      if let voice { state.orders.voice = voice }
    }
  }

  /// Returns the document offset of the word that was being heard.
  func stop() -> Int? {
    changeOrders { state in
      state.orders.steps = []
      state.orders.mustStop = true
      state.notices.removeAll { if case .reachedWord = $0 { true } else { false } }
      return state.heardOffset.take()
    }
  }

  func close() {
    changeOrders { $0.orders.mustClose = true }
  }

  func takeNotices() -> [Speaker.Notice] {
    noticesWaiting.clear()
    return state.withLock { exchange(&$0.notices, with: []) }
  }

  private func changeOrders<Result>(_ change: (inout State) -> Result) -> Result {
    defer { ordersWaiting.signal() }
    return state.withLock { state in
      // These notices describe the queue before this order, so they are out of date.
      state.notices.removeAll { $0 == .finished || $0 == .runningLow }
      return change(&state)
    }
  }

  // MARK: The speech thread's end

  var hasStopWaiting: Bool { state.withLock { $0.orders.mustStop } }

  func takeOrders() -> Orders {
    state.withLock { exchange(&$0.orders, with: Orders()) }
  }

  /// `progress` and `heardOffset` are dropped if orders that are waiting have put them out of date.
  func publish(_ notices: [Speaker.Notice], progress: [Speaker.Notice], heardOffset: Int?) {
    let hasNews = state.withLock { state in
      state.notices += notices
      guard !state.orders.mustStop else { return !notices.isEmpty }
      if exchange(&state.heardOffset, with: heardOffset) != heardOffset, let heardOffset {
        state.notices.append(.reachedWord(heardOffset))
      }
      if state.orders.steps.isEmpty { state.notices += progress }
      return !state.notices.isEmpty
    }
    if hasNews { noticesWaiting.signal() }
  }
}
