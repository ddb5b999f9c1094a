/// How much sound is kept between us and the ear, in frames. It starts small, and doubles after each underrun.
struct BufferSize {
  static let mostAhead: Int = Sound.frames(milliseconds: 1000)
  private static let mostInDevice = Sound.frames(milliseconds: 200)

  /// What a server is asked to take at a time. It delays each key's sound.
  private(set) var device: Int
  /// What is written before it is due, to ride out a busy machine. A flush drops it all, so it adds no delay.
  private(set) var ahead: Int = Sound.frames(milliseconds: 500)
  /// What ALSA is asked to hold. It takes a quarter of it at a time.
  private(set) var card: Int = Sound.frames(milliseconds: 200)

  init(milliseconds: Int) {
    device = Sound.frames(milliseconds: milliseconds)
  }

  mutating func grow() {
    device = min(2 * device, Self.mostInDevice)
    card = min(2 * card, Self.mostAhead)
    ahead = min(2 * ahead, Self.mostAhead)
  }
}
