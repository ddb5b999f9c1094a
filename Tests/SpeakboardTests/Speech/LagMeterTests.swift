import Testing

@testable import SpeakboardSpeech

struct LagMeterTests {
  /// Plays for ten minutes at `speed`, taking a cycle's frames at a time, and looks every 21 milliseconds.
  func fallsBehind(speed: Double, cycle: Int) -> Bool {
    var meter = LagMeter()
    return stride(from: 0, to: 600, by: 0.021).contains { time in
      let due = Int(time * speed * Double(Sound.sampleRate))
      return meter.hasFallenBehind(played: due - due % cycle, at: 100 + time)
    }
  }

  @Test(arguments: [118, 941, 4410], [0.9998, 1, 1.0002]) func steadyPlaybackIsNoUnderrun(cycle: Int, speed: Double) {
    #expect(!fallsBehind(speed: speed, cycle: cycle))
  }

  @Test(arguments: [118, 941, 4410]) func losingOneCycleInAHundredIs(cycle: Int) {
    #expect(fallsBehind(speed: 0.99, cycle: cycle))
  }
}
