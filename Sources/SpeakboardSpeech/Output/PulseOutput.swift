import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Plays through PulseAudio or PipeWire, with libpulse's asynchronous API, which stops soonest.
final class PulseOutput: AudioOutput {
  private typealias Handle = OpaquePointer
  private typealias Poll = @convention(c) (UnsafeMutablePointer<pollfd>?, UInt, Int32, UnsafeMutableRawPointer) -> Int32

  private struct Calls {
    let newLoop: @convention(c) () -> Handle
    let loopAPI: @convention(c) (Handle) -> Handle
    let setPoll: @convention(c) (Handle, Poll, UnsafeMutableRawPointer) -> Void
    let prepare: @convention(c) (Handle, Int32) -> Int32
    let poll, dispatch, contextState, streamState: @convention(c) (Handle) -> Int32
    let newContext: @convention(c) (Handle, UnsafePointer<CChar>) -> Handle?
    let connect: @convention(c) (Handle, Handle?, Int32, Handle?) -> Int32
    let newStream: @convention(c) (Handle, UnsafePointer<CChar>, UnsafePointer<UInt32>, Handle?) -> Handle?
    let play: @convention(c) (Handle, Handle?, UnsafePointer<UInt32>, Int32, Handle?, Handle?) -> Int32
    let write: @convention(c) (Handle, UnsafeRawPointer?, Int, Handle?, Int64, Int32) -> Int32
    let flush, updateTiming: @convention(c) (Handle, Handle?, Handle?) -> Handle?
    let cork: @convention(c) (Handle, Int32, Handle?, Handle?) -> Handle?
    let timing: @convention(c) (Handle) -> UnsafeRawPointer?
    let freeOperation, freeStream, disconnect, freeContext, freeLoop: @convention(c) (Handle) -> Void

    init() throws(Refusal) {
      let pulse = try SharedLibrary("libpulse.so.0", package: "libpulse0")
      newLoop = try pulse.function("pa_mainloop_new")
      loopAPI = try pulse.function("pa_mainloop_get_api")
      setPoll = try pulse.function("pa_mainloop_set_poll_func")
      prepare = try pulse.function("pa_mainloop_prepare")
      poll = try pulse.function("pa_mainloop_poll")
      dispatch = try pulse.function("pa_mainloop_dispatch")
      contextState = try pulse.function("pa_context_get_state")
      streamState = try pulse.function("pa_stream_get_state")
      newContext = try pulse.function("pa_context_new")
      connect = try pulse.function("pa_context_connect")
      newStream = try pulse.function("pa_stream_new")
      play = try pulse.function("pa_stream_connect_playback")
      write = try pulse.function("pa_stream_write")
      flush = try pulse.function("pa_stream_flush")
      updateTiming = try pulse.function("pa_stream_update_timing_info")
      cork = try pulse.function("pa_stream_cork")
      timing = try pulse.function("pa_stream_get_timing_info")
      freeOperation = try pulse.function("pa_operation_unref")
      freeStream = try pulse.function("pa_stream_unref")
      disconnect = try pulse.function("pa_context_disconnect")
      freeContext = try pulse.function("pa_context_unref")
      freeLoop = try pulse.function("pa_mainloop_free")
    }
  }

  /// The start of `pa_timing_info`.
  private struct Timing {
    var timestamp: timeval
    var hasSynchronizedClocks: Int32
    var sinkMicroseconds, sourceMicroseconds, transportMicroseconds: UInt64
    var isPlaying, isWriteIndexCorrupt: Int32
    var writeIndex: Int64
    var isReadIndexCorrupt: Int32
    var readIndex: Int64
  }

  private static let (contextReady, streamReady): (Int32, Int32) = (4, 2)
  private static let noAutospawn: Int32 = 1
  /// Sets the device's buffer from our request size, and leaves the stream's own buffer long.
  private static let earlyRequests: Int32 = 0x4000

  let name: String = "PulseAudio"
  private let calls: Calls
  private let loop: Handle
  private let context: Handle
  private let bufferFrames: Int
  private var stream: Handle?
  private var guests: [pollfd] = []
  private var framesSinceFlush = 0

  var state: AudioState {
    let streamState = stream.map(calls.streamState) ?? 0
    if calls.contextState(context) > Self.contextReady || streamState > Self.streamReady { return .lost }
    return streamState == Self.streamReady ? .ready : .connecting
  }

  var unplayed: Int {
    guard let timing, timing.isWriteIndexCorrupt == 0, timing.isReadIndexCorrupt == 0 else { return framesSinceFlush }
    return min(framesSinceFlush, max(0, Int(timing.writeIndex - timing.readIndex) / 2))
  }

  var delay: Int { Sound.frames(milliseconds: Int(min(timing?.sinkMicroseconds ?? 0, 2_000_000) / 1000)) }

  private var timing: Timing? { stream.flatMap(calls.timing)?.load(as: Timing.self) }

  init?(bufferFrames: Int) {
    guard let calls = try? Calls() else { return nil }
    let loop = calls.newLoop()
    guard let context = calls.newContext(calls.loopAPI(loop), "Speakboard") else { return nil }
    (self.calls, self.loop, self.context, self.bufferFrames) = (calls, loop, context, bufferFrames)
    let pollWithGuests: Poll = { own, count, timeout, output in
      let output = Unmanaged<PulseOutput>.fromOpaque(output).takeUnretainedValue()
      var all = Array(UnsafeBufferPointer(start: own, count: Int(count))) + output.guests
      let result = poll(&all, nfds_t(all.count), timeout)
      own?.update(from: all, count: Int(count))
      output.guests = all.suffix(output.guests.count)
      return max(result, 0)
    }
    calls.setPoll(loop, pollWithGuests, Unmanaged.passUnretained(self).toOpaque())
    guard calls.connect(context, nil, Self.noAutospawn, nil) >= 0 else { return nil }
  }

  deinit {
    calls.disconnect(context)
    stream.map(calls.freeStream)
    calls.freeContext(context)
    calls.freeLoop(loop)
  }

  func write(_ samples: ArraySlice<Int16>) -> Int {
    guard let stream, samples.withUnsafeBytes({ calls.write(stream, $0.baseAddress, $0.count, nil, 0, 0) }) >= 0 else {
      return 0
    }
    framesSinceFlush += samples.count
    return samples.count
  }

  func flush() {
    framesSinceFlush = 0
    stream.flatMap { calls.flush($0, nil, nil) }.map(calls.freeOperation)
  }

  func setPaused(_ isPaused: Bool) {
    stream.flatMap { calls.cork($0, isPaused ? 1 : 0, nil, nil) }.map(calls.freeOperation)
  }

  func refresh() { stream.flatMap { calls.updateTiming($0, nil, nil) }.map(calls.freeOperation) }

  func wait(for requests: inout [pollfd], milliseconds: Int32) {
    guests = requests
    _ =
      calls.prepare(loop, milliseconds < 0 ? -1 : milliseconds * 1000) >= 0 && calls.poll(loop) >= 0
      && calls.dispatch(loop) >= 0
    requests = guests
    guard stream == nil, calls.contextState(context) == Self.contextReady else { return }
    let (signed16LittleEndian, channels, unlimited): (UInt32, UInt32, UInt32) = (3, 1, .max)
    stream = calls.newStream(context, "Speech", [signed16LittleEndian, UInt32(Sound.sampleRate), channels], nil)
    // In bytes: the most to hold, the target, how much starts playback (one frame), the request size, and unused.
    let buffer = [unlimited, UInt32(2 * Sound.sampleRate), 2, UInt32(2 * bufferFrames), unlimited]
    if stream.map({ calls.play($0, nil, buffer, Self.earlyRequests, nil, nil) }) != 0 { calls.disconnect(context) }
  }
}
