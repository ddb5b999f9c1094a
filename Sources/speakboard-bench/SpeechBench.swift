import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSpeech
import SpeakboardSystem

/// From a key to sound and to silence, heard at a null sink's monitor.
struct SpeechBench {
  /// It has no stop consonant and no comma, so it has no gap that could pass for having stopped.
  static let sentence: String = "all our lion men will mourn a lonely moon while we were running on a narrow lane"
  /// Seconds that may be lost or added: a little over two fragments.
  private static let tolerance = 0.005
  private static let letters = Array("abcdefghijklmnopqrstuvwxyz")
  private static let paragraph =
    "The morning was mild. We walked along the river, and nobody was in a hurry. Then the rain came, and we ran."

  private let sandbox: Sandbox
  private let system: SoundSystem
  private let audio: AudioServer
  /// As fractions of speech-dispatcher's times.
  private let startGoal: Double
  private let stopGoal: Double
  private let engine = Engine(executable: Sandbox.speakboard)
  private let vocabulary = Vocabulary(locale: .english)

  init(on system: SoundSystem, startGoal: Double, stopGoal: Double, in sandbox: Sandbox) throws {
    self.sandbox = sandbox
    self.system = system
    self.startGoal = startGoal
    self.stopGoal = stopGoal
    audio = try AudioServer(system, in: sandbox)
  }

  func run() throws {
    Report.line(system == .pipeWire ? "On PipeWire:" : "On PulseAudio:")
    let dispatcher = try Dispatcher(in: sandbox)
    let (ours, theirs) = (try measure(EditorTalker(in: sandbox)), try measure(dispatcher))
    Report.ratio("Key to first sound, mean", ours.starts.mean, to: dispatcher.name, theirs.starts.mean, goal: startGoal)
    Report.line(
      "Key to first sound, p95: \(Report.milliseconds(ours.starts.percentile(95))), against \(Report.milliseconds(theirs.starts.percentile(95)))."
    )
    Report.ratio("Stop to silence, mean", ours.stops.mean, to: dispatcher.name, theirs.stops.mean, goal: stopGoal)
    // On PipeWire it sometimes falls silent for good.
    if system == .pulseAudio { try runEnginePlayback() }
    let lost = try zip(ours.lengths, Self.letters + Self.letters).map { length, letter in
      try expectedSound(of: .character(letter), isEdit: true).span.lowerBound - length
    }
    let mostLost = max(lost.max() ?? 0, 0)
    Report.goal("Most missing from any letter: \(Report.milliseconds(mostLost)).", isMet: mostLost < Self.tolerance)
    try runWithBusyCore(against: dispatcher)
    try runIdle()
  }

  private func runEnginePlayback() throws {
    let playback = try measure(EnginePlayback(in: sandbox))
    let figures = [playback.starts.mean, playback.starts.percentile(95), playback.stops.mean].map(Report.milliseconds)
    Report.line(
      "libespeak-ng's own playback: \(figures[0]) to first sound, p95 \(figures[1]), and \(figures[2]) to silence.")
  }

  private func runWithBusyCore(against dispatcher: Dispatcher) throws {
    let load = try sandbox.start(["sh", "-c", "while :; do :; done"])
    defer { load.send(SIGKILL) }
    let (ours, theirs) = (try measure(EditorTalker(in: sandbox)), try measure(dispatcher))
    Report.ratio(
      "Key to first sound, one core busy", ours.starts.mean, to: dispatcher.name, theirs.starts.mean, goal: startGoal)
    Report.ratio(
      "Stop to silence, one core busy", ours.stops.mean, to: dispatcher.name, theirs.stops.mean, goal: stopGoal)
    let terminal = try PseudoTerminal(speakboard: sandbox.write("paragraph.txt", Self.paragraph), in: sandbox)
    try terminal.expect("for help")
    try silence { try terminal.send("\u{1B}") }
    let start = uptime()
    try terminal.send("\u{12}")
    let heard = try audio.waitForSilence(since: start, quiet: 1)
    let expected = try expectedSound(of: .text(Self.paragraph))
    let added = expected.secondsAdded(to: heard)
    let missing = expected.secondsMissing(from: heard)
    Report.goal(
      "A paragraph read on, one core busy: \(Report.milliseconds(added)) of gaps, \(Report.milliseconds(missing)) missing.",
      isMet: added < Self.tolerance && missing < Self.tolerance)
  }

  private func runIdle() throws {
    let editor = try EditorTalker(in: sandbox)
    try silence(editor.stop)
    Thread.sleep(forTimeInterval: 12)
    func wakings() throws -> Int {
      let processes = [editor.terminal.child.id] + editor.terminal.children
      let threads = try processes.flatMap { try FileManager.default.contentsOfDirectory(atPath: "/proc/\($0)/task") }
        .compactMap { pid_t($0) }
      return threads.compactMap { PseudoTerminal.status(of: $0)["voluntary_ctxt_switches"].flatMap { Int($0) } }.reduce(
        0, +)
    }
    let before = try wakings()
    Thread.sleep(forTimeInterval: 5)
    let woken = try wakings() - before
    let isPaused = try audio.streams().contains("Corked: yes")
    let start = uptime()
    try editor.say(letter: "t")
    let delay = try audio.waitForSound(since: start) - start
    let shortest = try expectedSound(of: .character("t"), isEdit: true).span.lowerBound
    let lost = max(try shortest - audio.waitForSilence(since: start).span, 0)
    Report.goal(
      "Idle: \(woken) wakings in 5 seconds, and the stream is \(isPaused ? "" : "not ")paused. The next key sounds in \(Report.milliseconds(delay)), less \(Report.milliseconds(lost)) of it.",
      isMet: woken == 0 && isPaused && lost < Self.tolerance)
  }

  private func measure(_ talker: some Talker) throws -> (starts: [Double], lengths: [Double], stops: [Double]) {
    var (starts, lengths, stops): ([Double], [Double], [Double]) = ([], [], [])
    var random = SeededRandom(seed: 1)
    for trial in 0...20 {
      let start = uptime()
      try talker.saySentence()
      try audio.waitForSound(from: talker.name, since: start)
      Thread.sleep(forTimeInterval: 0.3 + Double(random.number(below: 300)) / 1000)
      let delay = try silence(talker.stop)
      // The first trial pays for starting up.
      if trial > 0 { stops.append(delay) }
    }
    for letter in Self.letters + Self.letters {
      let start = uptime()
      try talker.say(letter: letter)
      starts.append(try audio.waitForSound(from: talker.name, since: start) - start)
      lengths.append(try audio.waitForSilence(since: start, quiet: 0.4).span)
    }
    return (starts, lengths, stops)
  }

  /// Seconds from `stop` to the arrival of the last loud fragment.
  @discardableResult
  private func silence(_ stop: () throws -> Void) throws -> Double {
    let start = uptime()
    try stop()
    return (try audio.waitForSilence(since: start).last?.time ?? start) - start
  }

  private func expectedSound(of content: Content, isEdit: Bool = false) throws -> ExpectedSound {
    var utterance = Narrator(vocabulary).utterance(content)
    utterance.isEdit = isEdit
    return ExpectedSound(try (0..<30).map { _ in try engine.samples(of: utterance, in: Voice(vocabulary)) })
  }
}
