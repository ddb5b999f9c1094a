import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Plays through PulseAudio or PipeWire, with libpulse's asynchronous API, which stops soonest.
final class PulseOutput: AudioOutput {
  private typealias Handle = OpaquePointer
  private typealias Poll = @convention(c) (UnsafeMutablePointer<pollfd>?, UInt, Int32, UnsafeMutableRawPointer) -> Int32
  private typealias Notify = @convention(c) (Handle, UnsafeMutableRawPointer) -> Void
  /// Its second argument is a `pa_server_info`, which starts with four strings. The last is the server's name.
  private typealias Describe =
    @convention(c) (Handle, UnsafePointer<UnsafePointer<CChar>?>?, UnsafeMutableRawPointer) -> Void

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
    let resize: @convention(c) (Handle, UnsafePointer<UInt32>, Handle?, Handle?) -> Handle?
    let describeServer: @convention(c) (Handle, Describe, UnsafeMutableRawPointer) -> Handle?
    let onUnderflow: @convention(c) (Handle, Notify, UnsafeMutableRawPointer) -> Void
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
      resize = try pulse.function("pa_stream_set_buffer_attr")
      describeServer = try pulse.function("pa_context_get_server_info")
      onUnderflow = try pulse.function("pa_stream_set_underflow_callback")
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

  private(set) var name: String = "PulseAudio"
  private let calls: Calls
  private let loop: Handle
  private let context: Handle
  private var buffer: BufferSize
  private var stream: Handle?
  private var guests: [pollfd] = []
  private var framesSinceFlush = 0
  private var hasRunDry = false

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

  /// A `pa_buffer_attr`, in bytes.
  private var bufferAttributes: [UInt32] {
    let mostToHold = UInt32.max
    let target = UInt32(2 * BufferSize.mostAhead)
    let enoughToStart: UInt32 = 2
    let request = UInt32(2 * buffer.device)
    let unused = UInt32.max
    return [mostToHold, target, enoughToStart, request, unused]
  }

  init?(buffer: BufferSize) {
    guard let calls = try? Calls() else { return nil }
    let loop = calls.newLoop()
    guard let context = calls.newContext(calls.loopAPI(loop), "Speakboard") else { return nil }
    self.calls = calls
    self.loop = loop
    self.context = context
    self.buffer = buffer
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

  func takeUnderrun() -> Bool { exchange(&hasRunDry, with: false) }

  func resize(to buffer: BufferSize) {
    self.buffer = buffer
    stream.flatMap { calls.resize($0, bufferAttributes, nil, nil) }.map(calls.freeOperation)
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
    // Answers come in order, so the name is known before the stream is ready.
    askForName()
    openStream()
  }

  private func askForName() {
    let noteName: Describe = { _, strings, output in
      guard let name = strings?[3], String(cString: name).contains("PipeWire") else { return }
      Unmanaged<PulseOutput>.fromOpaque(output).takeUnretainedValue().name = "PipeWire"
    }
    calls.describeServer(context, noteName, Unmanaged.passUnretained(self).toOpaque()).map(calls.freeOperation)
  }

  private func openStream() {
    let signed16LittleEndian: UInt32 = 3
    let channels: UInt32 = 1
    stream = calls.newStream(context, "Speech", [signed16LittleEndian, UInt32(Sound.sampleRate), channels], nil)
    guard let stream, calls.play(stream, nil, bufferAttributes, Self.earlyRequests, nil, nil) == 0 else {
      return calls.disconnect(context)
    }
    let noteUnderrun: Notify = { _, output in
      Unmanaged<PulseOutput>.fromOpaque(output).takeUnretainedValue().hasRunDry = true
    }
    calls.onUnderflow(stream, noteUnderrun, Unmanaged.passUnretained(self).toOpaque())
  }
}
