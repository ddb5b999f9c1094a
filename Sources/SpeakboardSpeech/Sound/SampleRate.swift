/// How many frames make a second of sound. A frame is one 16-bit sample, since all our sound has one channel.
package struct SampleRate: Equatable, Sendable {
  static let bytesPerFrame: Int = MemoryLayout<Int16>.size

  package let hertz: Int

  package init(hertz: Int) {
    self.hertz = hertz
  }

  package func frames(milliseconds: Int) -> Int { hertz * milliseconds / 1000 }

  package func frames(seconds: Double) -> Int { Int(Double(hertz) * seconds) }

  package func seconds(frames: Int) -> Double { Double(frames) / Double(hertz) }
}
