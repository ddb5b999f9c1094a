import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem

/// What Speakboard adds to speech-dispatcher's own time to first sound, when it speaks through that server.
struct DispatcherBench {
  private static let goal = 1.1
  private static let letterCount = 104
  private static let sentenceCount = 100
  /// The volume is the bare client's, since a softer start is heard later. No cue may pass for the speech.
  private static let options = ["--voice", "speechd", "--set", "volume=200", "--set", "cue-volume=0"]

  let sandbox: Sandbox
  let audio: AudioServer

  func run() throws {
    for module in DispatcherServer.modules {
      Report.line("Through speech-dispatcher's \(module) module:")
      let bare = try Dispatcher(module: module, in: sandbox)
      let file = try sandbox.write("through-\(module).txt", SpeechBench.sentence + "\n")
      let editor = try EditorTalker(editing: file, options: Self.options, in: sandbox)
      try audio.waitForSound(since: uptime())
      try hush(editor)
      try compare(
        "Read on to first sound", trials: Self.sentenceCount,
        ours: { _ in try delay(of: editor.readOn) { try returnToStart(in: editor) } },
        bare: { _ in try delay(of: bare.saySentence) { try hush(bare) } })
      try compare(
        "Key to first sound", trials: Self.letterCount, ours: { try delay(ofLetter: $0, from: editor) },
        bare: { try delay(ofLetter: $0, from: bare) })
      guard !editor.terminal.output.contains("standard voice") else { throw HarnessError("espeak-ng took over") }
    }
  }

  /// The two take turns, in a changing order, so that a busy spell falls on both. The first trial pays for starting up.
  private func compare(_ measure: String, trials: Int, ours: (Int) throws -> Double, bare: (Int) throws -> Double)
    throws
  {
    let pairs = try (0...trials).map { trial in
      if trial.isMultiple(of: 2) { return (ours: try ours(trial), bare: try bare(trial)) }
      let first = try bare(trial)
      return (ours: try ours(trial), bare: first)
    }
    .dropFirst()
    Report.ratio(
      measure + ", mean", pairs.map(\.ours).mean, to: "a bare client", pairs.map(\.bare).mean, goal: Self.goal)
    let added = pairs.map { $0.ours - $0.bare }
    let mean = added.mean
    let error = (added.map { ($0 - mean) * ($0 - mean) }.mean / Double(trials - 1)).squareRoot()
    Report.line("Added: \(Report.milliseconds(mean)), with a standard error of \(Report.milliseconds(error)).")
  }

  private func delay(ofLetter index: Int, from talker: some Talker) throws -> Double {
    defer { talker.skipOutput() }
    return try audio.sound(of: SpeechBench.letters[index % SpeechBench.letters.count], from: talker).delay
  }

  private func delay(of start: () throws -> Void, then stop: () throws -> Void) throws -> Double {
    let time = uptime()
    try start()
    let delay = try audio.waitForSound(since: time) - time
    try stop()
    return delay
  }

  private func returnToStart(in editor: EditorTalker) throws {
    try editor.terminal.send(Keys.home + Keys.home)
    try hush(editor)
  }

  private func hush(_ talker: some Talker) throws {
    try talker.stop()
    try audio.waitForSilence(since: uptime())
    talker.skipOutput()
    Thread.sleep(forTimeInterval: AudioServer.nextPause())
  }
}
