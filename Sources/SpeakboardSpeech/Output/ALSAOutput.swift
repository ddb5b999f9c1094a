import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Plays through ALSA's default device, where there is no sound server.
final class ALSAOutput: AudioOutput {
  private typealias Handle = OpaquePointer

  /// A flush empties it, so its length adds no delay. It only rides out a busy machine.
  private static let bufferMicroseconds: UInt32 = 200_000
  private static let (running, nonBlocking, signed16LittleEndian, interleaved): (Int32, Int32, Int32, Int32) = (
    3, 1, 2, 3
  )

  let name: String = "ALSA"
  let delay: Int = 0
  private(set) var state: AudioState = .ready
  private let device: Handle
  private let writeFrames: @convention(c) (Handle, UnsafeRawPointer?, UInt) -> Int
  private let pending: @convention(c) (Handle, UnsafeMutablePointer<Int>) -> Int32
  private let drop, prepare, start, close, deviceState: @convention(c) (Handle) -> Int32

  var unplayed: Int {
    var frames = 0
    return pending(device, &frames) == 0 && deviceState(device) == Self.running ? max(frames, 0) : 0
  }

  init() throws(Refusal) {
    let alsa = try SharedLibrary("libasound.so.2", package: "libasound2")
    let onError: @convention(c) (@convention(c) () -> Void) -> Int32 = try alsa.function("snd_lib_error_set_handler")
    let open: @convention(c) (UnsafeMutablePointer<Handle?>, UnsafePointer<CChar>, Int32, Int32) -> Int32 =
      try alsa.function("snd_pcm_open")
    let configure: @convention(c) (Handle, Int32, Int32, UInt32, UInt32, Int32, UInt32) -> Int32 = try alsa.function(
      "snd_pcm_set_params")
    writeFrames = try alsa.function("snd_pcm_writei")
    pending = try alsa.function("snd_pcm_delay")
    drop = try alsa.function("snd_pcm_drop")
    prepare = try alsa.function("snd_pcm_prepare")
    start = try alsa.function("snd_pcm_start")
    close = try alsa.function("snd_pcm_close")
    deviceState = try alsa.function("snd_pcm_state")
    // The library would print its complaints into the user's terminal.
    _ = onError {}
    var opened: Handle?
    guard open(&opened, "default", 0, Self.nonBlocking) == 0, let opened else { throw Refusal(.phrase(.noAudio)) }
    device = opened
    guard
      configure(
        device, Self.signed16LittleEndian, Self.interleaved, 1, UInt32(Sound.sampleRate), 1, Self.bufferMicroseconds)
        == 0
    else { throw Refusal(.phrase(.noAudio)) }
  }

  deinit { _ = close(device) }

  func write(_ samples: ArraySlice<Int16>) -> Int {
    let attempt = { samples.withUnsafeBytes { self.writeFrames(self.device, $0.baseAddress, UInt(samples.count)) } }
    var written = attempt()
    // The device ran dry after the last announcement, or the machine slept.
    if written == -EPIPE || written == -ESTRPIPE, prepare(device) == 0 { written = attempt() }
    if written < 0, written != -EAGAIN { state = .lost }
    if written > 0, deviceState(device) != Self.running { _ = start(device) }
    return max(written, 0)
  }

  func flush() {
    if drop(device) != 0 || prepare(device) != 0 { state = .lost }
  }

  func setPaused(_ isPaused: Bool) { if isPaused { flush() } }

  func refresh() {}

  func wait(for requests: inout [pollfd], milliseconds: Int32) { poll(&requests, nfds_t(requests.count), milliseconds) }
}
