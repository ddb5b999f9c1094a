import Foundation
import SpeakboardHarness
import SpeakboardSystem

/// From starting a program to its first sound.
struct LaunchBench {
  let sandbox: Sandbox
  let audio: AudioServer

  func run() throws {
    try sandbox.write("hello", "hello\n")
    var ours: [Double] = []
    var theirs: [Double] = []
    for _ in 0..<15 {
      ours.append(try launch([Sandbox.speakboard, "edit", "hello"]))
      theirs.append(try launch(["espeak-ng", "hello"]))
    }
    Report.ratio("Launch to first sound, median", ours.median, to: "espeak-ng hello", theirs.median, goal: 2)
  }

  private func launch(_ arguments: [String]) throws -> Double {
    let start = uptime()
    let terminal = try PseudoTerminal(arguments, in: sandbox)
    let sound = try audio.waitForSound(since: start)
    terminal.child.send(SIGTERM)
    try terminal.finish()
    try audio.waitForSilence(since: start)
    return sound - start
  }
}
