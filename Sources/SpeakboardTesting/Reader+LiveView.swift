import SpeakboardCore
import SpeakboardFormats

extension Reader {
  /// Works on the app's own view, which is read afresh at each verb. Use it only on the main actor.
  ///
  /// A tap activates the real element, and says what that has changed in `text`, which gives the text that the keys go
  /// to. Physical keys are refused, since they could not reach the view. Throws if the view has no elements.
  @MainActor
  public init(_ view: some LiveElement, locale: UserLocale = .english, text: (@MainActor () -> String?)? = nil)
    throws(InputError)
  {
    self.init(try Keyboard(view, locale: locale), locale: locale)
    liveView = LiveView(view, locale: locale, text: text)
  }

  /// Silently gives the session a live view's keys as they are now. The focus stays on its element, or else is lost.
  mutating func showLiveView() {
    guard let earlier = liveView else { return }
    let focused = session.focusedKey
    let now = MainActor.assumeIsolated { earlier.now }
    let successor = MainActor.assumeIsolated { focused.flatMap { now.successor(of: $0, in: earlier) } }
    liveView = now
    if focused != nil { _ = driver.session.run(.keyboard) }
    _ = driver.session.attach(MainActor.assumeIsolated { now.keyboard })
    if let successor { _ = driver.session.focus(keyNamed: successor.id) }
  }

  mutating func activate(_ key: Key, on liveView: LiveView) -> [String] {
    say(MainActor.assumeIsolated { liveView.activate(key) })
  }
}
