import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSpeech
import SpeakboardSystem

/// From a key to sound and to silence, heard at a null sink's monitor.
struct SpeechBench {
  /// It has no stop consonant and no comma, so it has no gap that could pass for having stopped.
  static let sentence: String = "all our lion men will mourn a lonely moon while we were running on a narrow lane"
  private static let letters = Array("abcdefghijklmnopqrstuvwxyz")
  private static let paragraph =
    "The morning was mild. We walked along the river, and nobody was in a hurry. Then the rain came, and we ran."

  let sandbox: Sandbox
  let audio: AudioServer
  private let engine = Engine(executable: Sandbox.speakboard)
  private let vocabulary = Vocabulary(locale: .english)

  func run() throws {
    let dispatcher = try Dispatcher(in: sandbox)
    let (ours, theirs) = (try measure(EditorTalker(in: sandbox)), try measure(dispatcher))
    let playback = try measure(EnginePlayback(in: sandbox))
    Report.ratio("Key to first sound, mean", ours.starts.mean, to: dispatcher.name, theirs.starts.mean, goal: 0.15)
    Report.line(
      "Key to first sound, p95: \(Report.milliseconds(ours.starts.percentile(95))), against \(Report.milliseconds(theirs.starts.percentile(95)))."
    )
    Report.ratio("Stop to silence, mean", ours.stops.mean, to: dispatcher.name, theirs.stops.mean, goal: 0.1)
    let figures = [playback.starts.mean, playback.starts.percentile(95), playback.stops.mean].map(Report.milliseconds)
    Report.line(
      "libespeak-ng's own playback: \(figures[0]) to first sound, p95 \(figures[1]), and \(figures[2]) to silence.")
    let lost = try zip(ours.lengths, Self.letters + Self.letters).map {
      try lengths(of: .character($1), isEdit: true).lowerBound - $0
    }
    Report.line(
      "Most missing from any letter: \(Report.milliseconds(max(lost.max() ?? 0, 0))). \(Report.verdict(lost.allSatisfy { $0 < 0.005 }))"
    )
    try runWithBusyCore(against: dispatcher)
    try runIdle()
  }

  private func runWithBusyCore(against dispatcher: Dispatcher) throws {
    let load = try sandbox.start(["sh", "-c", "while :; do :; done"])
    defer { load.send(SIGKILL) }
    let (ours, theirs) = (try measure(EditorTalker(in: sandbox)), try measure(dispatcher))
    Report.ratio(
      "Key to first sound, one core busy", ours.starts.mean, to: dispatcher.name, theirs.starts.mean, goal: 0.15)
    Report.ratio("Stop to silence, one core busy", ours.stops.mean, to: dispatcher.name, theirs.stops.mean, goal: 0.1)
    let terminal = try PseudoTerminal(speakboard: sandbox.write("paragraph.txt", Self.paragraph), in: sandbox)
    try terminal.expect("for help")
    try silence { try terminal.send("\u{1B}") }
    let start = uptime()
    try terminal.send("\u{12}")
    // A gap would make the paragraph last longer than the engine's own samples do.
    let added = try audio.waitForSilence(since: start, quiet: 1).span - lengths(of: .text(Self.paragraph)).upperBound
    Report.line(
      "Gaps in a paragraph read on, one core busy: \(Report.milliseconds(max(added, 0))) in all. \(Report.verdict(added < 0.005))"
    )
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
    let isPaused = try sandbox.run(["pactl", "list", "sink-inputs"]).output.contains("Corked: yes")
    let start = uptime()
    try editor.say(letter: "t")
    let delay = try audio.waitForSound(since: start) - start
    let lost = max(
      try lengths(of: .character("t"), isEdit: true).lowerBound - audio.waitForSilence(since: start).span, 0)
    Report.line(
      "Idle: \(woken) wakings in 5 seconds, and the stream is \(isPaused ? "" : "not ")paused. The next key sounds in \(Report.milliseconds(delay)), less \(Report.milliseconds(lost)) of it. \(Report.verdict(woken == 0 && isPaused && lost < 0.005))"
    )
  }

  private func measure(_ talker: some Talker) throws -> (starts: [Double], lengths: [Double], stops: [Double]) {
    var (starts, lengths, stops): ([Double], [Double], [Double]) = ([], [], [])
    var random = SeededRandom(seed: 1)
    for trial in 0...20 {
      let start = uptime()
      try talker.saySentence()
      try audio.waitForSound(since: start)
      Thread.sleep(forTimeInterval: 0.3 + Double(random.number(below: 300)) / 1000)
      let delay = try silence(talker.stop)
      // The first trial pays for starting up.
      if trial > 0 { stops.append(delay) }
    }
    for letter in Self.letters + Self.letters {
      let start = uptime()
      try talker.say(letter: letter)
      starts.append(try audio.waitForSound(since: start) - start)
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

  /// How long the engine's own samples are loud for, which varies by about a pitch period from one time to the next.
  private func lengths(of content: Content, isEdit: Bool = false) throws -> ClosedRange<Double> {
    var utterance = Narrator(vocabulary).utterance(content)
    utterance.isEdit = isEdit
    let lengths = try (0..<30).map { _ in
      let loud = try engine.samples(of: utterance, in: Voice(vocabulary)).map { $0.magnitude > AudioServer.loudness }
      return Double((loud.lastIndex(of: true) ?? 0) - (loud.firstIndex(of: true) ?? 0)) / Double(Sound.sampleRate)
    }.sorted()
    return lengths[0]...lengths[lengths.count - 1]
  }
}
