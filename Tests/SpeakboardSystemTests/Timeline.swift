import SpeakboardCore
import SpeakboardSystem
import Testing

@testable import LinuxSupport
@testable import SpeakboardSession

/// Output at chosen times, with speech that takes a second for each twenty characters.
struct Timeline {
  var model: ScreenModel
  var session: Session
  var said: [String] = []
  var silence = 0.0
  var typing = TerminalScreen.Typing.echoed

  init(rows: Int = 24) throws {
    model = try ScreenModel(size: Size(width: 80, height: rows))
    session = Session(watching: model.screen, keyboard: nil, environment: systemEnvironment(), at: 0)
    session.start()
  }

  mutating func write(_ text: String, at time: Double) {
    pass(to: time)
    model.handle(Array(text.utf8))
    for step in model.takeSteps(typing: typing) { handle(step, at: time) }
  }

  mutating func press(_ name: String, showing text: String, at time: Double) throws {
    pass(to: time)
    said = session.handle(try #require(Keystroke(named: name)), at: time).phrases
    write(text, at: time)
    pass(to: time + 1)
  }

  /// A program that has hidden the cursor, reads each key, and has drawn `text`.
  static func drawing(_ text: String) throws -> Timeline {
    var timeline = try Timeline()
    timeline.typing = .raw
    timeline.write("\u{1B}[?25l" + text, at: 0)
    timeline.pass(to: 1)
    return timeline
  }

  mutating func pass(to time: Double) {
    while let due = session.settlingTime, due <= time { handle(.settle(isFinal: false), at: due) }
  }

  mutating func handle(_ step: TerminalStep, at time: Double) {
    var conditions = Conditions()
    conditions.isSpeaking = time < silence
    session.adapt(to: conditions)
    let response = session.watch(step, at: time)
    for case .hush in response.requests { silence = time }
    for phrase in response.phrases { silence = max(silence, time) + Double(phrase.count) / 20 }
    said += response.phrases
  }
}
